// What several servers rest on, one mechanism at a time, with stores of this process.
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { DAY, MINUTE } from '../../../src/engines/time/zone.ts';
import { english } from '../../../src/locales/translate.ts';
import { keepTold, setUpConnection } from '../../../src/managers/home/connections.ts';
import { restoreHousehold, withUnpacked } from '../../../src/managers/restore.ts';
import { takeLeases } from '../../../src/managers/work/leases.ts';
import { SimulatedClock } from '../../../src/runtime/clock.ts';
import { logTo } from '../../../src/runtime/log.ts';
import { backUpNightly } from '../../../src/runtime/nightly-backup.ts';
import { findConnection } from '../../../src/store/connections.ts';
import { Shelf } from '../../../src/store/shelf.ts';
import type { RowWrite } from '../../../src/store/write/change.ts';
import { foundHome, type Home, open, present, START, visit } from '../../store/home.ts';
import { scratch } from '../../support/cli.ts';
import { withPostgres } from '../../support/postgres.ts';

const postgres = withPostgres();
const TIDY = { chore: 'Tidy', member: 'Ana' };

async function twoServers() {
  const place = { folder: scratch(), databaseUrl: await postgres.newSchema() };
  const [first, second] = await Promise.all([open(place), open(place)]);
  const one = await foundHome(first);
  return [one, visit(second, one.id, one.clock)] as const;
}

function gate() {
  let open = () => {};
  const opened = new Promise<void>((resolve) => (open = resolve));
  onTestFinished(() => open());
  return { open, opened };
}

/** Keeps the household's lock until the returned function is called. */
async function hold({ households, id }: Home) {
  const [entered, released] = [gate(), gate()];
  const holding = households.asStored(id, () => Promise.resolve(entered.open()).then(() => released.opened));
  await entered.opened;
  return () => Promise.resolve(released.open()).then(() => holding);
}

describe('a household that one server has locked', () => {
  it('is passed over by another’s timer, and can still be read there', async () => {
    const [one, two] = await twoServers();
    const release = await hold(one);
    await one.clock.advanceTo(START + DAY);
    await two.households.wake(two.id);
    expect(two.households.cachedCount).toBe(0);
    const waiting = two.must('complete', TIDY);
    expect((await two.inMemory()).members[1]).toMatchObject({ name: 'Ana', completed: 0 });

    await release();
    await waiting;
    expect(await one.member('Ben')).toMatchObject({ missed: 1 });
  });

  it('takes the command that waited while it was restored', async () => {
    const [one, two] = await twoServers();
    const shelf = new Shelf(scratch());
    const { file } = await shelf.add({ at: START, reason: 'manual' }, one.store.backUp);
    await two.must('complete', TIDY);
    let waiting: Promise<unknown> | undefined;
    // The backup of what is replaced is taken under the lock.
    const add = shelf.add.bind(shelf);
    shelf.add = (...args) => {
      waiting = two.must('complete', { chore: 'Tidy', member: 'Ben' });
      return add(...args);
    };
    await withUnpacked(shelf, file, one.id, (from) =>
      restoreHousehold(one.households, shelf, from, { id: one.id, admin: null }),
    );
    await waiting;
    expect((await one.inMemory()).members.map(({ completed }) => completed)).toEqual([0, 0, 1]);
  });
});

it('runs more commands at once than there are connections, though each needs two', async () => {
  const [{ store, households, admin }] = await twoServers();
  const homes = await Promise.all(Array.from({ length: 24 }, (_, index) => foundHome(store, `home${index}`)));
  const tidy = ({ id }: Home) => households.run({ ...admin, household: id }, { type: 'complete', args: TIDY }, 'tap');
  expect((await Promise.all(homes.map(tidy))).filter(({ ok }) => ok)).toHaveLength(24);
});

it('stores both of two writes that deadlock, once each', async () => {
  const servers = await twoServers();
  const arrived = [gate(), gate()];
  const raise =
    (table: 'households' | 'members'): RowWrite =>
    (db) =>
      table === 'households'
        ? db
            .updateTable(table)
            .set(({ eb }) => ({ version: eb('version', '+', 10) }))
            .execute()
        : db
            .updateTable(table)
            .set(({ eb }) => ({ position: eb('position', '+', 10) }))
            .execute();
  const meet = (index: number) =>
    vi.fn(() => Promise.resolve(arrived[index].open()).then(() => arrived[1 - index].opened));
  const meetings = [meet(0), meet(1)];
  await Promise.all([
    servers[0].households.writeRows([raise('households'), meetings[0], raise('members')]),
    servers[1].households.writeRows([raise('members'), meetings[1], raise('households')]),
  ]);
  expect(meetings.map(({ mock }) => mock.calls.length).sort()).toEqual([1, 2]);
  expect(await servers[0].store.db.selectFrom('households').select('version').execute()).toEqual([{ version: 21 }]);
});

it('drops what a server notes of a connection that has become another’s', async () => {
  const [one, two] = await twoServers();
  const [former, next] = [one, two].map(({ store }) => present(store.shared || undefined));
  const told = async () => (await findConnection(one.store, one.id, 'mqtt'))?.told;
  await setUpConnection(one.households, one.admin, 'mqtt', {});
  await Promise.all([former.peers.join(), next.peers.join()]);
  await takeLeases(one.households, former.server);
  await takeLeases(two.households, next.server);
  await keepTold(one.households, one.id, 'mqtt', 5);
  expect(await told()).toBe(5);

  await former.peers.leave();
  await takeLeases(two.households, next.server);
  await keepTold(two.households, two.id, 'mqtt', 9);
  await keepTold(one.households, one.id, 'mqtt', 6);
  expect(await told()).toBe(9);
});

it('makes one nightly backup in a folder that two servers share', async () => {
  const shelf = new Shelf(scratch());
  const clocks = (await twoServers()).map(({ households }) => {
    const clock = new SimulatedClock(START);
    onTestFinished(backUpNightly({ households, log: logTo(expect.fail, english) }, shelf, clock, '03:00'));
    return clock;
  });
  for (const minutes of [5, 10]) await Promise.all(clocks.map((clock) => clock.advanceTo(START + minutes * MINUTE)));
  expect(await shelf.list()).toHaveLength(1);
});
