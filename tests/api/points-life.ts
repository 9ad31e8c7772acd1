// A family that uses everything there is about points, and a reader of all that the API then says.
import { expect } from 'vitest';
import type { FileMember } from '../../src/schema/household-file.ts';
import type { HouseholdSettings } from '../../src/schema/settings.ts';
import { DISHES, testServer } from '../support/server.ts';

type Server = Awaited<ReturnType<typeof testServer>>;
export type Home = Awaited<ReturnType<Server['household']>>;
type Client = Home['ana'];

const CHORES = [
  { ...DISHES, assignees: ['Ana', 'Ben'] },
  { ...DISHES, name: 'Bins', points: 1, assignees: ['Ana', 'Ben'], overdue: 'clear_and_mark_missed' as const },
];

export async function must(client: Client, path: string, body: object, method = 'POST') {
  const answer = await client.send(method, path, body);
  expect([path, answer.status, answer.body.detail]).toEqual([path, 200, undefined]);
  return answer.body;
}

export async function family(settings: Partial<HouseholdSettings> = {}, ana: Partial<FileMember> = {}) {
  const server = await testServer();
  const talkative = { weekly_report: true, morning_summary: '07:30', interruptions_per_day: 100 };
  const members = [
    { name: 'Ana', points: 40, ...talkative, ...ana },
    { name: 'Ben', points: 40, ...talkative },
    { name: 'Pat', approver: true, ...talkative },
    { name: 'Sam', admin: true },
  ];
  const pocket_money = { rate: 0.1, currency: 'EUR' };
  const home = await server.household(CHORES, { missed_penalty: 2, pocket_money, ...settings }, members);
  return { server, home };
}

/** Every command of the shop, for Ana. One request is left waiting. */
export async function shop({ ana, pat }: Home) {
  await must(pat, 'rewards', { name: 'Kite', cost: 3, stock: 9, members: ['Ana', 'Ben'], costs: { Ben: 2 } });
  await must(pat, 'rewards', { name: 'Yoyo', cost: 1 });
  await must(pat, 'goals', { name: 'Champ', threshold: 1, members: ['Ana'], prize: { points: 2 } });
  await must(pat, 'presets', { kind: 'bonus', name: 'Kindness', points: 1 });
  await must(pat, 'presets', { kind: 'penalty', name: 'Rudeness', points: 2.5 });
  for (const preset of ['Kindness', 'Rudeness']) await must(pat, 'members/Ana/apply', { preset });
  const { entry } = await must(pat, 'members/Ana/adjust', { points: 1000 });
  await must(pat, 'ledger/reverse', { entry });
  await must(pat, 'members/Ana/pay_out', { points: 12.5 });
  for (const reward of ['Kite', 'Kite', 'Kite', 'Yoyo']) await must(ana, `rewards/${reward}/redeem`, { member: 'Ana' });
  await must(pat, 'rewards/Kite/approve', { member: 'Ana' });
  await must(pat, 'rewards/Kite/disapprove', { member: 'Ana' });
  await must(pat, 'rewards/Kite/grant', { member: 'Ana' });
  await must(pat, 'rewards/Yoyo', {}, 'DELETE');
  await must(ana, 'members/Ana/save_for', { reward: 'Kite' });
}

/** From a Monday to the next: approvals, a revoke, help, and misses enough for a penalty. */
export async function liveWeek(server: Server, { ana, ben, pat }: Home, monday: number) {
  const day = (later: number) => `2027-03-${String(monday + later).padStart(2, '0')}`;
  await server.at(`${day(0)}T09:00`);
  for (const chore of ['Dishes', 'Bins']) {
    await must(ana, `chores/${chore}/claim`, { member: 'Ana' });
    await must(pat, `chores/${chore}/approve`, { member: 'Ana' });
  }
  await must(pat, 'chores/Dishes/revoke', { member: 'Ana' });
  await server.at(`${day(1)}T09:00`);
  await must(ana, 'chores/Bins/takeover', { member: 'Ana', from: 'Ben' });
  await must(ana, 'chores/Bins/claim', { member: 'Ana', for: 'Ben' });
  await must(pat, 'chores/Bins/approve', { member: 'Ana' });
  await must(ben, 'chores/Bins/takeover', { member: 'Ben', from: 'Ana' });
  await server.at(`${day(7)}T08:30`);
}

function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return value && typeof value === 'object' ? Object.values(value).flatMap(textsIn) : [];
}

/** Sentences and names from every view in the published document, so that a new one cannot be forgotten. */
export async function allThatIsSaid(server: Server, client: Client, member: string) {
  const { paths } = await server.client().get('/api/openapi.json');
  const views = Object.keys(paths)
    .filter((path) => paths[path].get && path.includes('{household}/') && !/\/(events|export)$/.test(path))
    .map((path) =>
      path
        .replace(/.*\{household\}\//, '')
        .replace('{member}', member)
        .replace('{chore}', 'Bins'),
    );
  const longer = ['history?detail=all&limit=200', `members/${member}/inbox?limit=200`];
  const said: string[] = [];
  for (const path of [...views, ...longer]) {
    const response = await client.open('GET', path);
    if (longer.includes(path)) expect([path, response.status]).toEqual([path, 200]);
    // Some are for admins, or need a connection that this household does not have.
    if (!response.ok) continue;
    const isJson = response.headers.get('Content-Type')?.includes('json');
    said.push(...(isJson ? textsIn(await response.json()) : (await response.text()).split('\n')));
  }
  // What is left out are codes, such as a row's `source`.
  return said.filter((text) => !/^[a-z_]+$/.test(text));
}
