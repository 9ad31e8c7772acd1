import { describe, expect, it, onTestFinished } from 'vitest';
import { readNetworks } from '../../src/api/client-address.ts';
import { householdsLane, strangersLane } from '../../src/managers/accounts/hashing-queue.ts';
import { accept } from '../../src/schema/refusals.ts';
import { pushStandIn } from '../channels/stand-ins/push.ts';
import { testServer } from '../support/server.ts';
import { browserAt, onLoopback } from './front.ts';
import { givePassword, PASSWORD } from './passwords.ts';
import { acrossServers, tally } from './two-servers.ts';

const NAMES = ['Ana', 'Ben', 'Pat', 'Sam'];

async function withAccounts(given = {}) {
  const server = await testServer({ trustProxy: readNetworks('loopback'), ...given });
  const home = await server.household();
  for (const name of NAMES) await givePassword(server.households, home.id, home.idOf(name), name);
  const url = await onLoopback(server);
  /** The address is only ever a header's text. */
  const from = (host: number, more = {}) => browserAt(url, { 'X-Forwarded-For': `192.0.2.${host}`, ...more });
  async function guess(browser: ReturnType<typeof from>, name: string, times: number) {
    const codes: string[] = [];
    while (codes.length < times) codes.push(await browser.signIn(name, 'guess'));
    return tally(codes);
  }
  return { server, home, from, guess };
}

describe('on one server', () => acrossServers());

describe('wrong passwords', () => {
  it('from one address, however long they go on, keep out no other', async () => {
    const { server, from, guess } = await withAccounts();
    for (let minute = 0; minute < 60; minute += 5) {
      await server.at(`2027-03-01T08:${String(minute).padStart(2, '0')}`);
      expect((await guess(from(1), 'Sam', minute ? 6 : 11)).too_many_attempts).toBe(1);
    }
    expect(await from(2).signIn('Sam')).toBe('in');
  });

  it('are counted for an address over all names, even if it signs in between', async () => {
    const { from, guess } = await withAccounts();
    for (const name of ['Ana', 'Ben', 'Pat']) {
      expect(await from(1).signIn('Sam')).toBe('in');
      expect(await guess(from(1), name, 10)).toEqual({ wrong_password: 10 });
    }
    expect(await guess(from(1), 'Sam', 1)).toEqual({ too_many_attempts: 1 });
  });

  it('are counted for a name over all addresses, but not against a browser that has signed in before', async () => {
    const { home, from, guess } = await withAccounts();
    const [family, stranger] = [from(1), from(1)];
    for (const name of ['Sam', 'Ana']) await family.signIn(name);
    await family.send('DELETE', 'session');
    await stranger.signIn('Ben');
    for (const host of [1, 2, 3, 4, 5]) expect(await guess(from(host), 'Sam', 10)).toEqual({ wrong_password: 10 });

    expect([await from(6).signIn('Sam'), await stranger.signIn('Sam')]).toEqual(Array(2).fill('too_many_attempts'));
    stranger.jar.set('pitchin_known', family.jar.get('pitchin_known')?.replace(/(^|~)./g, '$1!') ?? '');
    expect(await stranger.signIn('Sam')).toBe('too_many_attempts');
    expect([await family.signIn('Sam'), await from(6).signIn('Ana')]).toEqual(['in', 'in']);
    expect(await guess(family, 'Sam', 11)).toEqual({ wrong_password: 10, too_many_attempts: 1 });

    const link = { secret: await home.link('Sam'), username: 'Sam', password: 'a new password' };
    expect((await from(6).send('POST', 'links/join', link)).status).toBe(200);
  });

  it('outlast a restart, but not a clock that was wrongly ahead', async () => {
    const { server, from, guess } = await withAccounts();
    await guess(from(1), 'Sam', 10);
    const again = async (given = {}) => {
      const next = await testServer({ store: server.store, trustProxy: readNetworks('loopback'), ...given });
      return browserAt(await onLoopback(next), { 'X-Forwarded-For': '192.0.2.1' }).signIn('Sam');
    };
    expect(await again()).toBe('too_many_attempts');
    await server.store.db
      .updateTable('guesses')
      .set({ empty_at: Date.parse('2030-01-01') })
      .execute();
    expect(await again()).toBe('in');
  });

  it('hold up nobody whom the household knows, and wait in a queue that has an end', async () => {
    const { from } = await withAccounts();
    const family = from(1);
    await family.signIn('Sam');
    let release = () => {};
    const held = new Promise<void>((resolve) => {
      release = resolve;
    });
    onTestFinished(release);
    const running: string[] = [];
    const hash = (caller: string) =>
      strangersLane.run(caller, async () => {
        running.push(caller);
        return accept(await held);
      });
    const queued = ['a', 'b', 'c', 'd'].flatMap((caller) => Array.from({ length: 13 }, () => hash(caller)));

    expect([await from(2).signIn('Sam'), await family.signIn('Sam'), running]).toEqual(['passwords_busy', 'in', ['a']]);
    release();
    const answers = (await Promise.all(queued)).map((answer) => (answer.ok ? 'hashed' : answer.refusal.code));
    expect([tally(answers), running.join('')]).toEqual([{ hashed: 48, passwords_busy: 4 }, 'abcd'.repeat(12)]);
    expect(await from(2).signIn('Sam')).toBe('in');
  });

  it('cost no hash for a PIN that may not be set', async () => {
    const { home } = await withAccounts();
    const refused = await householdsLane.run('another', async () =>
      accept(await home.ana.send('PUT', 'members/Pat/pin', { pin: '1234' })),
    );
    expect(refused).toMatchObject({ result: { body: { code: 'not_admin' } } });
  });
});

describe('sign-ins', () => {
  it('take their push notifications with them when they end', async () => {
    const push = await pushStandIn();
    const { home, from } = await withAccounts({ outside: { allowHost: [`127.0.0.1:${push.port}`] } });
    await home.sam.send('PUT', 'channels/push', { contact: 'sam@chores.example' });
    const [path, browsers] = [`households/${home.id}/members/Ben`, [from(1), from(1), from(1), from(1)]];
    for (const [index, { signIn, send }] of browsers.entries()) {
      await signIn('Ben');
      await send('POST', `${path}/push_devices`, { ...push.browser().device, name: String(index) });
    }
    const reached = async () =>
      (await home.sam.get('members/Ben/channels')).push.devices.map(({ name }) => name).sort();
    await browsers[3].send('DELETE', 'session');
    expect(await reached()).toEqual(['0', '1', '2']);
    const { id } = (await browsers[2].send('GET', `${path}/sign_ins`)).body.find(({ current }) => current);
    await home.sam.send('DELETE', `members/Ben/sign_ins/${id}`);
    expect(await reached()).toEqual(['0', '1']);
    await browsers[0].send('PUT', 'session/password', { current_password: PASSWORD, password: 'another password' });
    expect(await reached()).toEqual(['0']);

    const token = await home.token({ member: 'Ben', scope: 'full' });
    await token.post('members/Ben/push_devices', { ...push.browser().device, name: 'By a token' });
    expect(await reached()).toEqual(['0', 'By a token']);
    await home.sam.send('DELETE', `tokens/${token.id}`);
    expect(await reached()).toEqual(['0']);
  });

  it('run out after 400 days, however lately they were used', async () => {
    const { server, from } = await withAccounts();
    await server.at('2027-03-02T08:00');
    const browser = from(1);
    await browser.signIn('Ben');
    const statusAt = async (time: string) => {
      await server.at(time);
      return (await browser.send('GET', 'session')).status;
    };
    expect([await statusAt('2028-04-05T06:00'), await statusAt('2028-04-05T10:00')]).toEqual([200, 401]);
  });

  it('are listed, newest first, and ended one by one or all but this one', async () => {
    const { server, home, from } = await withAccounts();
    const browsers = ['Phone', 'Laptop', 'Library'].map((name) => from(1, { 'User-Agent': name }));
    const [phone, , library] = browsers;
    for (const [index, browser] of browsers.entries()) {
      await server.at(`2027-03-01T09:0${index}`);
      await browser.signIn('Ben');
    }
    const path = `households/${home.id}/members/Ben/sign_ins`;
    const whoIsIn = () => Promise.all(browsers.map(async ({ send }) => (await send('GET', 'session')).status === 200));
    const listed = (await phone.send('GET', path)).body;
    expect(listed.slice(0, 3)).toEqual([
      { id: expect.any(String), user_agent: 'Library', created_at: '2027-03-01T08:02:00.000Z', current: false },
      expect.objectContaining({ user_agent: 'Laptop', current: false }),
      expect.objectContaining({ user_agent: 'Phone', current: true }),
    ]);

    // Through her own address, Ana cannot reach one of Ben's.
    expect((await home.ana.send('DELETE', `members/Ana/sign_ins/${listed[0].id}`)).status).toBe(404);
    await phone.send('DELETE', `${path}/${listed[0].id}`);
    expect(await whoIsIn()).toEqual([true, true, false]);
    await phone.send('DELETE', path);
    expect(await whoIsIn()).toEqual([true, false, false]);
    await library.signIn('Ben');
    await home.sam.send('DELETE', 'members/Ben/sign_ins');
    expect(await whoIsIn()).toEqual([false, false, false]);
    expect((await home.ana.get('history?limit=3')).entries.map(({ sentence }) => sentence)).toEqual([
      'Sam ended 2 of Ben’s sign-ins.',
      'Ben ended 2 of Ben’s sign-ins.',
      'Ben ended one of Ben’s sign-ins.',
    ]);
  });
});
