import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { runCli } from '../../src/cli/program.ts';
import { systemClock } from '../../src/runtime/clock.ts';
import { pitchin, scratch, scratchFile } from '../support/cli.ts';

const HOME = `household: { time_zone: Europe/Berlin, missed_penalty: 2 }
members: [{ name: Ana, points: 7.5 }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, assignees: [Ana], due: 2020-03-01T18:00, repeat: FREQ=DAILY, overdue: clear_and_mark_missed }
`;
const DAY = 86_400_000;

async function imported(text = HOME, now = Date.now()) {
  const data = join(scratch(), 'data');
  const result = await pitchin(['import', scratchFile('home.yaml', text), '--data', data], { now });
  return { data, ...result };
}

async function serving(...flags: string[]) {
  const stop = new AbortController();
  const errors: string[] = [];
  let exited = Promise.resolve(0);
  const out = await new Promise<string>((resolve, reject) => {
    const stopped = async () => void (await once(stop.signal, 'abort'));
    exited = runCli(['serve', '--port', '0', ...flags], {
      out: resolve,
      err: (line) => errors.push(line),
      clock: systemClock,
      stopped,
    });
    void exited.then(() => reject(new Error(errors.join('\n'))));
  });
  const close = async () => {
    stop.abort();
    await exited;
  };
  onTestFinished(close);
  const url = /http:\S+/.exec(out)?.[0].replace('localhost', '127.0.0.1');
  const post = (path: string, body: object) =>
    fetch(`${url}/api/v1/${path}`, { method: 'POST', body: JSON.stringify(body) });
  return { out, errors, url, post, close };
}

const secretIn = (text: string) => /#\/link\/(\S+)/.exec(text)?.[1];

function expectOneSentence({ code, out, err }: Awaited<ReturnType<typeof pitchin>>, cause: string) {
  expect([code, out]).toEqual([2, '']);
  expect(err).toMatch(/^[^\n]+$/);
  expect(err).toContain(cause);
}

describe('bad input gets one sentence and changes nothing', () => {
  it.each([
    ['a malformed file', 'members: [{ name: Ana', 'home.yaml'],
    [
      'an impossible chore',
      HOME.replace('FREQ=DAILY', 'FREQ=DAILY, reset: manual'),
      '“overdue” cannot be clear_and_mark_missed',
    ],
    ['an unknown assignee', HOME.replace('[Ana],', '[Anna],'), 'no member “Anna”'],
    ['an unknown time zone', HOME.replace('Berlin', 'Atlantis'), '“Europe/Atlantis” is not a known time zone'],
  ])('%s', async (_, text, cause) => {
    const result = await imported(text);
    expectOneSentence(result, cause);
    expect(existsSync(result.data)).toBe(false);
  });

  it('a port in use', async () => {
    const taken = createServer().listen(0, '127.0.0.1');
    await once(taken, 'listening');
    onTestFinished(() => void taken.close());
    const data = join(scratch(), 'data');
    expectOneSentence(
      await pitchin(['serve', '--data', data, '--port', String(taken.address().port)]),
      'already in use',
    );
    expect(existsSync(data)).toBe(false);
  });

  it('a folder that cannot be written, holds no data, or holds something else', async () => {
    const inFile = join(scratchFile('file', ''), 'data');
    expectOneSentence(
      await pitchin(['serve', '--data', inFile, '--port', '0']),
      `Cannot write to the data folder ${inFile}`,
    );
    const data = scratch();
    expectOneSentence(await pitchin(['export', '--data', data]), 'no Pitchin data');
    writeFileSync(join(data, 'pitchin.db'), 'This is a shopping list, and long enough to be looked at.');
    expectOneSentence(await pitchin(['serve', '--data', data, '--port', '0']), 'not a database');
  });

  it('a bad flag or a missing file', async () => {
    expectOneSentence(await pitchin(['serve', '--port', 'eighty']), 'not “eighty”');
    expectOneSentence(await pitchin(['serve', '--public-url', 'home.example']), 'must begin with http');
    expectOneSentence(await pitchin(['import', 'nowhere.json']), 'no such file');
  });
});

describe('the operator', () => {
  it('gets a set-up link on a first run, which the next start replaces', async () => {
    const data = scratch();
    const earlier = await pitchin(['serve', '--data', data, '--port', '0']);
    const server = await serving('--data', data);
    const read = async (text: string) => (await server.post('links/read', { secret: secretIn(text) })).status;
    expect([await read(earlier.out), await read(server.out)]).toEqual([410, 200]);
  });

  it('resets a password, adds a household and exports beside a running server, which alone owns the folder', async () => {
    const { data } = await imported();
    const server = await serving('--data', data);
    expect(secretIn(server.out)).toBeUndefined();
    const { out } = await pitchin(['reset-password', 'pat', '--data', data]);
    const joined = await server.post('links/join', {
      secret: secretIn(out),
      username: 'pat',
      password: 'a new password',
    });
    expect((await joined.json()).role).toBe('admin');

    const another = await pitchin(['new-household', '--data', data]);
    expect(await (await server.post('links/read', { secret: secretIn(another.out) })).json()).toEqual({
      kind: 'set_up',
    });
    const exported = (await pitchin(['export', '--data', data])).out;
    expect(JSON.parse(exported).members[0]).toMatchObject({ name: 'Ana', points: 7.5 });
    expect(exported).not.toContain('scrypt');

    expectOneSentence(await pitchin(['reset-password', 'Zed', '--data', data]), 'only Ana and Pat');
    expectOneSentence(await pitchin(['serve', '--data', data, '--port', '0']), 'Another Pitchin');
  });

  it('must say which household, once there are two', async () => {
    const { data, out } = await imported();
    await pitchin(['import', scratchFile('other.yaml', HOME), '--data', data]);
    expectOneSentence(await pitchin(['export', '--data', data]), '--household');
    const id = /id is (\w+)/.exec(out)?.[1] ?? '';
    expect(JSON.parse((await pitchin(['export', '--data', data, '--household', id])).out).household.name).toBe('home');
  });

  it('imports a late chore without a message about it', async () => {
    const { data } = await imported(HOME.replace(', repeat: FREQ=DAILY, overdue: clear_and_mark_missed', ''));
    const { household, messages } = JSON.parse((await pitchin(['export', '--data', data])).out).state;
    expect([household.chores[0].rounds[0].shares[0].overdue, household.post.waiting, messages]).toEqual([true, [], []]);
  });

  it('stores nothing on a dry run', async () => {
    const data = join(scratch(), 'data');
    const { code, out } = await pitchin(['import', scratchFile('home.yaml', HOME), '--data', data, '--dry-run']);
    expect([code, existsSync(data), secretIn(out)]).toEqual([0, false, undefined]);
    expect(out).toContain('2 members, 1 chore');
  });

  it('imports an old export without blaming anyone for the time it lay in a drawer', async () => {
    const old = await imported(HOME, Date.now() - 30 * DAY);
    const { data } = await imported((await pitchin(['export', '--data', old.data])).out);
    const { members, state } = JSON.parse((await pitchin(['export', '--data', data])).out);
    expect([members[0].points, state.household.members[0].missed]).toEqual([7.5, 0]);
    expect(state.household.chores[0].rounds[0].due.at).toBeGreaterThan(Date.now() - DAY);
  });

  it('is told when the clock was far ahead, and can bring the household back', async () => {
    const { data } = await imported(HOME, Date.now() + 400 * DAY);
    const ahead = await serving('--data', data);
    expect(ahead.errors.join()).toContain('pitchin rewind-clock');
    expect(await (await fetch(`${ahead.url}/healthz`)).json()).toEqual({ status: 'clock_behind' });
    await ahead.close();

    expect((await pitchin(['rewind-clock', '--data', data])).code).toBe(0);
    const { household } = JSON.parse((await pitchin(['export', '--data', data])).out).state;
    expect(household.chores[0].rounds[0].due.at).toBeLessThan(Date.now() + 2 * DAY);
    expect(await (await fetch(`${(await serving('--data', data)).url}/healthz`)).json()).toEqual({ status: 'ok' });
  });

  it('gets a lived-in household to sign in to with --demo', async () => {
    const server = await serving('--demo');
    const [, username, password] = /name “(.+?)”, password “(.+?)”/.exec(server.out) ?? [];
    const signedIn = await server.post('session', { username, password });
    const headers = { Cookie: signedIn.headers.get('Set-Cookie')?.split(';')[0] ?? '' };
    const board = await (await fetch(`${server.url}/api/v1/households/demo/board`, { headers })).json();
    expect(board.claims.length).toBeGreaterThan(0);
    expect(board.requests).toMatchObject([{ reward_name: 'Ice cream', cost: 10 }]);
    expect(board.members.filter(({ saving_for }) => saving_for)).toHaveLength(2);
    expect(board.members.every(({ points }) => points > 0)).toBe(true);
    const signIns = await fetch(`${server.url}/api/v1/households/demo/members/Sam/sign_ins`, { headers });
    expect(await signIns.json()).toMatchObject([{ current: true }]);
    expect(server.errors).toEqual([]);
  });
});
