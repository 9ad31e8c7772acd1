// Webhooks, photos and channels are taken to their limits in tests/feeds, tests/photos and tests/channels.
import { describe, expect, it } from 'vitest';
import { DAY } from '../../src/engines/time/zone.ts';
import { languageFor } from '../../src/locales/translate.ts';
import { newSession } from '../../src/managers/accounts/sessions.ts';
import { decide } from '../../src/managers/work/pipeline.ts';
import { LIMITS } from '../../src/schema/basics.ts';
import { MOST_CALENDAR_LINKS } from '../../src/schema/calendars.ts';
import { CHAT_LIMITS } from '../../src/schema/chat.ts';
import type { Command } from '../../src/schema/commands.ts';
import { LANGUAGES } from '../../src/schema/languages.ts';
import { limitReached } from '../../src/schema/limits.ts';
import { refuse } from '../../src/schema/refusals.ts';
import { MOST_LABELS, MOST_STEPS } from '../../src/schema/sizes.ts';
import { sayRefusal } from '../../src/views/wording.ts';
import { berlin, testServer } from '../support/server.ts';
import { pair } from '../support/wall.ts';

const day = (later: number) => new Date(berlin('2027-03-10T12:00') + later * DAY).toISOString().slice(0, 10);
const words = (count: number) => Array.from({ length: count }, (_, index) => `Word ${index}`);
const command = (type: string, args: object) => ({ type, args }) as Command;

interface List {
  of: Parameters<typeof limitReached>[0];
  /** What the test household has already. */
  has?: number;
  first?: Command[];
  add(index: number): Command;
  after?(index: number): Command;
}

const member = (index: number) => command('add_member', { name: `M${index}`, uses_points: false });
const LISTS: List[] = [
  { of: 'members', has: 4, add: member },
  { of: 'membersEver', has: 4, add: member, after: (index) => command('remove_member', { member: `M${index}` }) },
  { of: 'chores', has: 1, add: (index) => command('add_chore', { name: `C${index}`, assignees: ['Ana'] }) },
  { of: 'rewards', add: (index) => command('add_reward', { name: `R${index}`, cost: 1 }) },
  { of: 'presets', add: (index) => command('add_preset', { kind: 'bonus', name: `P${index}`, points: 1 }) },
  { of: 'goals', add: (index) => command('add_goal', { name: `G${index}`, threshold: 9, members: ['Ana'] }) },
  {
    of: 'requests',
    first: [command('add_reward', { name: 'Hug', cost: 0 })],
    add: () => command('redeem', { member: 'Ana', reward: 'Hug' }),
  },
  { of: 'bookings', add: (index) => command('pause', { member: 'Ana', from: day(3 * index), until: day(3 * index) }) },
  {
    of: 'overrides',
    add: (index) =>
      command('override', { chore: 'Dishes', occurrence: `${day(index)}T18:00`, due: `${day(index)}T19:00` }),
  },
  {
    of: 'calls',
    add: () => command('ha_call', { service: 'switch.turn_on', entity: 'switch.fan' }),
  },
];

describe('a household', () => {
  it.each(LISTS)('takes $of up to the limit, and no more', async ({ of, has = 0, first = [], add, after }) => {
    const { households, store, household } = await testServer();
    const { id } = await household();
    // In one unit of work, which is never stored: a commit for each would take minutes.
    await households.transact(id, async (work) => {
      const send = (sent: Command) => decide(work, null, sent, store);
      for (const sent of first) await send(sent);
      for (let index = has; index < LIMITS[of]; index += 1) {
        const answer = await send(add(index));
        if (!answer.ok) throw new Error(`${index}: ${JSON.stringify(answer.refusal)}`);
        if (after) await send(after(index));
      }
      expect(await send(add(LIMITS[of]))).toEqual(refuse({ code: 'limit_reached', of, limit: LIMITS[of] }));
      return refuse({ code: 'not_found' });
    });
  });

  it.each([
    ['tokens', LIMITS.tokens, { name: 'Tag', member: 'Ana', scope: 'full' }, 'can have 200 tokens'],
    ['calendar_links', MOST_CALENDAR_LINKS, {}, 'can make 50 calendar links'],
  ])('takes %s up to the limit, and no more', async (path, limit, body, detail) => {
    const { sam } = await (await testServer()).household();
    for (let count = 0; count < limit; count += 1) expect((await sam.post(path, body)).status).toBe(200);
    expect(await sam.post(path, body)).toMatchObject({
      status: 409,
      body: { detail: expect.stringContaining(detail) },
    });
  });

  it('pairs wall tablets up to the limit, and no more', async () => {
    const server = await testServer();
    const { sam } = await server.household();
    for (let count = 0; count < LIMITS.tablets; count += 1) await pair(server, sam);
    expect(await sam.get('tablets')).toHaveLength(LIMITS.tablets);
    expect((await sam.post('tablets', { name: 'Hall' })).body.detail).toContain('can have 50 wall tablets');
  });

  it('ends a member’s oldest sign-in to make room for one too many', async () => {
    const server = await testServer();
    const home = await server.household();
    await server.at('2027-03-01T08:01');
    const signIn = () =>
      server.households.writeAccess([
        { write: 'add_credential', credential: newSession(server.households, home.id, home.idOf('Ana')).credential },
      ]);
    const statuses = () =>
      Promise.all([home.ana, home.ben].map(async (who) => (await who.send('GET', 'board')).status));
    for (let count = 1; count < LIMITS.signIns; count += 1) await signIn();
    expect(await statuses()).toEqual([200, 200]);
    await signIn();
    expect(await statuses()).toEqual([401, 200]);
  });

  const chore = (more: object) => ({ name: 'New', assignees: ['Ana'], ...more });
  const withData = (size: number) => ({
    service: 'light.turn_on',
    entity: 'light.hall',
    data: { a: 'x'.repeat(size - 8) },
  });
  it.each<[string, string, number, (size: number) => object]>([
    ['a name', 'chores', LIMITS.name, (size) => chore({ name: 'x'.repeat(size) })],
    ['a description', 'chores', LIMITS.note, (size) => chore({ description: 'x'.repeat(size) })],
    ['labels', 'chores', MOST_LABELS, (size) => chore({ labels: words(size) })],
    ['steps', 'chores', MOST_STEPS, (size) => chore({ checklist: words(size) })],
    ['a call’s data', 'calls', LIMITS.callData, withData],
    ['a chat message', 'chat', CHAT_LIMITS.text, (size) => ({ text: 'x'.repeat(size) })],
    ['an amount', 'members/Ana/adjust', LIMITS.points, (points) => ({ points })],
    ['stock', 'rewards', LIMITS.stock, (stock) => ({ name: 'Kite', cost: 1, stock })],
  ])('takes %s at the limit, and names the limit beyond it', async (_, path, limit, body) => {
    const { sam } = await (await testServer()).household();
    expect(await sam.post(path, body(limit + 1))).toMatchObject({
      status: 422,
      body: { detail: expect.stringContaining(String(limit)) },
    });
    expect(await sam.post(path, body(limit))).toMatchObject({ status: 200 });
  });

  it.each(LANGUAGES)('is told in %s which list is full, and at what', (code) => {
    const lists = [...LISTS.map(({ of }) => of), 'tokens', 'tablets'] as const;
    const said = lists.map((of) => sayRefusal(languageFor(code), limitReached(of)));
    expect(said.map((sentence) => Number(sentence.replace(/\D/g, '')))).toEqual(lists.map((of) => LIMITS[of]));
    expect(new Set(said.map((sentence) => sentence.replace(/[^\p{L}]/gu, ''))).size).toBe(lists.length);
  });
});
