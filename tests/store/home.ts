import { expect, onTestFinished } from 'vitest';
import { found } from '../../src/managers/work/founding.ts';
import { SimulatedClock } from '../../src/runtime/clock.ts';
import { householdsOn } from '../../src/runtime/core.ts';
import type { Actor } from '../../src/schema/accounts.ts';
import type { CommandType } from '../../src/schema/commands.ts';
import type { Founding } from '../../src/schema/household-file.ts';
import { HOUSEHOLD_DEFAULTS } from '../../src/schema/settings.ts';
import { loadHousehold } from '../../src/store/households.ts';
import { openStore, type StoreOptions } from '../../src/store/open.ts';
import { loadArchive } from '../../src/store/past.ts';
import type { Store } from '../../src/store/tables.ts';

export const START = Date.parse('2027-03-01T08:00Z');

/** Where an empty database of one test's own is: a folder, or a PostgreSQL address. */
export type Place = Pick<StoreOptions, 'folder' | 'databaseUrl'>;
export type NewPlace = () => Promise<Place>;

/** The store is closed when the test ends, unless the test has closed it. */
export async function open(place: Place, options: Partial<StoreOptions> = {}): Promise<Store> {
  const store = await openStore({ ...place, access: 'owner', create: true, ...options });
  let closing: Promise<void> | undefined;
  const close = () => (closing ??= store.close());
  onTestFinished(close);
  return { ...store, close };
}

export function present<Value>(value: Value | null | undefined): Value {
  if (value === undefined || value === null) throw new Error('Expected a value');
  return value;
}

const FAMILY: Founding = {
  settings: { ...HOUSEHOLD_DEFAULTS, name: 'Home', time_zone: 'UTC', missed_penalty: 1 },
  members: [{ name: 'Pat', admin: true }, { name: 'Ana' }, { name: 'Ben', points: 10 }],
  chores: [
    {
      name: 'Dishes',
      points: 5,
      assignees: ['Ana', 'Ben'],
      due: '2027-03-01T18:00',
      repeat: 'FREQ=DAILY',
      overdue: 'clear_and_mark_missed',
    },
    { name: 'Tidy', points: 0.1, assignees: ['Ana', 'Ben'], reset: 'upon_completion' },
  ],
};

/** One server's view of a household. */
export function visit(store: Store, id: string, clock = new SimulatedClock(START)) {
  const households = householdsOn(store, clock);
  const admin: Actor = { household: id, member: 'Pat', scope: 'full', chore: null };
  const send = (type: CommandType, args: Record<string, unknown>, requestId?: string) =>
    households.run(admin, { type, args }, requestId);
  const stored = async () => present(await loadHousehold(store, id)).household;
  return {
    id,
    store,
    clock,
    households,
    admin,
    send,
    stored,
    async must(type: CommandType, args: Record<string, unknown>) {
      const answer = await send(type, args);
      return answer.ok ? answer.result : expect.fail(`${type} was refused: ${JSON.stringify(answer.refusal)}`);
    },
    inMemory: async () => present(await households.read(id)).household,
    archive: async () => present(await loadArchive(store, id)),
    member: async (name: string) => present((await stored()).members.find((member) => member.name === name)),
  };
}
export type Home = ReturnType<typeof visit>;

/** Pat is the admin. Ana and Ben each have Dishes daily, and Tidy as often as they like. */
export async function foundHome(store: Store, id = 'home', changes: Partial<Founding> = {}) {
  const home = visit(store, id);
  const founded = await found(home.households, { ...FAMILY, ...changes }, { id });
  if (!founded.ok) throw new Error(JSON.stringify(founded.refusal));
  await home.households.create(founded.work);
  return home;
}

/** Leaves claims of most statuses, misses, a penalty, a pause and a member who has left. */
export async function liveALittle({ must, clock, households, id }: Home) {
  await must('complete', { chore: 'Dishes', member: 'Ana' });
  await must('claim', { chore: 'Dishes', member: 'Ben' });
  await must('disapprove', { chore: 'Dishes', member: 'Ben', note: 'Still greasy' });
  await must('complete', { chore: 'Tidy', member: 'Ben' });
  await must('revoke', { chore: 'Tidy', member: 'Ben' });
  await clock.advanceTo(Date.parse('2027-03-06T09:00Z'));
  await households.wake(id);
  await must('claim', { chore: 'Dishes', member: 'Ben' });
  await must('claim', { chore: 'Dishes', member: 'Ana' });
  await must('add_member', { name: 'Guest' });
  await must('remove_member', { member: 'Guest' });
  await must('pause', { member: 'Ana', until: '2027-03-10' });
}
