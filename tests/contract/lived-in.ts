// The demo family on the built server, with one of everything that an operation can name.
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished } from 'vitest';
import { DAY } from '../../src/engines/time/zone.ts';
import { serving } from '../support/serving.ts';

const PROGRAM = 'bin/pitchin.js';
const PHOTO = join(process.cwd(), 'web/public/icon.png');
const PIN = '2468';

/** Stands in for every outside service, and turns every caller away. */
async function standIn() {
  const server = createServer((_, response) => response.writeHead(401).end('{}'));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return `127.0.0.1:${(server.address() as AddressInfo).port}`;
}

const ids = (list: { id: string }[]) => list.map(({ id }) => id);
const each = <Value>(operations: string, value: Value) =>
  Object.fromEntries(operations.split(' ').map((operation) => [operation, value]));
const inDays = (days: number) => new Date(Date.now() + days * DAY).toISOString().slice(0, 10);

export async function livedIn(folder: string, seed: number) {
  const outside = await standIn();
  const data = ['--data', join(folder, 'data')];
  const { url, output } = await serving(PROGRAM, [
    ...['--demo', ...data, '--rate-limit', '100000000'],
    ...['--twilio-url', `http://${outside}`, '--telegram-url', `http://${outside}`, '--allow-host', '127.0.0.1'],
  ]);
  const run = async (command: string) =>
    (await promisify(execFile)(process.execPath, [PROGRAM, command, ...data])).stdout;

  async function send(method: string, path: string, body?: unknown, cookie = '') {
    const response = await fetch(`${url}/api/v1/${path}`, {
      method,
      headers: { Cookie: cookie },
      body: body instanceof Uint8Array ? body : JSON.stringify(body),
    });
    const answer = await response.json();
    expect(response.status, `${path}: ${answer.detail}`).toBe(200);
    return { answer, cookie: response.headers.get('Set-Cookie')?.split(';')[0] ?? '' };
  }
  const [first, second] = [...output.matchAll(/name “(.+)”, password “(.+)”/g)];
  const signIn = ([, username, password]: string[] = []) => send('POST', 'session', { username, password });
  const { answer: session, cookie: admin } = await signIn(first);
  const ask = async (method: string, path: string, body?: unknown) =>
    (await send(method, `households/${session.household}/${path}`, body, admin)).answer;
  const get = (path: string) => ask('GET', path);
  const post = (path: string, body: unknown = {}) => ask('POST', path, body);

  const members = ids(await get('members')).filter((id) => id !== session.member);
  const chores = ids(await get('chores'));
  const spareMember = async (name: string) => (await post('members', { name })).member;
  const spareChore = (await post('chores', { name: 'Spare', assignees: members, checklist: ['Step'] })).chore;
  const goal = async (name: string) => (await post('goals', { name, metric: 'points', threshold: 1 })).goal;
  const webhook = async () =>
    (await post('webhooks', { name: 'Hook', url: `http://${outside}`, events: ['claim_made'] })).id;
  const photo = async () => (await post('photos', readFileSync(PHOTO))).id;
  async function tablet() {
    const { code, tablet: id } = await post('tablets', { name: 'Kitchen' });
    return { id, cookie: (await send('POST', 'wall/pair', { code })).cookie };
  }
  const [wall, spareWall] = [await tablet(), await tablet()];
  await ask('PUT', `members/${session.member}/pin`, { pin: PIN });
  const [shop, board, feed] = [await get('shop'), await get('board'), await post('calendar_links')];
  const link = /link\/(\S+)/.exec(await run('new-household'))?.[1];
  const household = join(folder, 'household.json');
  writeFileSync(household, JSON.stringify({ members: [{ name: 'Ana' }] }));

  const days = [-1, 0, 1, 2, 7].map(inDays);
  const facts = {
    seed,
    household: session.household,
    admin,
    // By the name of a parameter or field. The admin is not among them, and so stays an admin.
    real: {
      ...each('member members assignees for taker', members),
      ...each('chore chores for_chore', chores),
      ...each('due from until to date at occurrence for_occurrence', days),
      claim: ids(board.claims),
      reward: ids(shop.rewards),
      preset: ids(shop.presets),
      goal: [await goal('Kept')],
      entry: (await get('ledger')).entries.map(({ key }: { key: string }) => key),
      photo: [await photo()],
      token: [(await post('tokens', { name: 'Tag', member: members[0], scope: 'full' })).id],
      webhook: [await webhook()],
      tablet: [wall.id],
      link: [(await post('calendar_links')).id],
      key: [feed.path.split('=')[1]],
      channel: ['whatsapp', 'telegram', 'push', 'companion'],
      secret: [link],
      url: [`http://${outside}`, `mqtt://${outside}`],
      endpoint: [`https://${outside}`],
      time_zone: ['Europe/Berlin', 'Pacific/Chatham'],
      repeat: ['FREQ=DAILY', 'FREQ=MONTHLY;BYDAY=-1FR'],
      repeat_after: ['3d'],
      text: ['done dishes', 'what is left today?', 'Hoover every other Saturday at 10'],
    },
    // Whatever removes something gets a spare, so that the operations after it still have their household.
    instead: {
      ...each('takeover exchange hand_back', { from: members }),
      remove_member: { member: [await spareMember('Removed')] },
      erase_member: { member: [await spareMember('Erased')] },
      remove_chore: { chore: [spareChore] },
      remove_goal: { goal: [await goal('Spare')] },
      remove_reward: { reward: [(await post('rewards', { name: 'Spare', cost: 1 })).reward] },
      remove_webhook: { webhook: [await webhook()] },
      delete_photo: { photo: [await photo()] },
      revoke_tablet: { tablet: [(await tablet()).id] },
      pair_tablet: { code: [(await post('tablets', { name: 'Hall' })).code] },
      wall_unlock: { member: [session.member], pin: [PIN] },
      sign_in: { username: [second?.[1]], password: [second?.[2]] },
      join: { secret: [(await post(`members/${await spareMember('Invited')}/invite`)).secret] },
    },
    wall: wall.cookie,
    cookies: { wall_lock: spareWall.cookie, ...each('sign_out change_password', (await signIn(second)).cookie) },
    headers: each('preview_import import_household', { 'Pitchin-Link': link }),
    files: { ...each('upload_photo wall_upload_photo', PHOTO), ...each('preview_import import_household', household) },
  };
  // Last, so that restoring it takes none of the above away.
  await run('backup');
  return { url, get, facts: { ...facts, real: { ...facts.real, backup: ids(await get('backups')) } } };
}
