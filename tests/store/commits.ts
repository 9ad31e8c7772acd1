import { expect, it, vi } from 'vitest';
import { loadHousehold } from '../../src/store/households.ts';
import type { Store } from '../../src/store/tables.ts';
import type { Change } from '../../src/store/write/change.ts';
import { Writer } from '../../src/store/write/writer.ts';
import { foundHome, type NewPlace, open, present, START, visit } from './home.ts';

async function renaming(store: Store, id: string): Promise<Change> {
  const before = present(await loadHousehold(store, id));
  const sequence = before.household.sequence + 1;
  const after = { ...before.household, sequence, settings: { ...before.household.settings, name: 'Renamed' } };
  const signal = { type: 'household_configured' as const, changed: ['name'] };
  const history = [{ sequence, at: START, actor: null, signal }];
  return { household: { before, after, history, wake_at: null, retired: [], ledger: [], messages: [] }, access: [] };
}

export function commitTests(newPlace: NewPlace) {
  it('refuses a change that was built on an older version', async () => {
    const home = await foundHome(await open(await newPlace()));
    const stale = await renaming(home.store, home.id);
    await home.must('complete', { chore: 'Tidy', member: 'Ana' });
    const before = await home.archive();

    await expect(new Writer(home.store).write(stale)).rejects.toMatchObject({ over: 'version' });
    expect(await home.archive()).toEqual(before);
  });

  it('commits changes that arrive together in one transaction', async () => {
    const store = await open(await newPlace());
    const homes = [await foundHome(store, 'a'), await foundHome(store, 'b')];
    const changes = await Promise.all(homes.map(({ id }) => renaming(store, id)));
    const transactions = vi.spyOn(store.db, 'transaction');
    const writer = new Writer(store);
    await Promise.all(changes.map((change) => writer.write(change)));

    expect(transactions).toHaveBeenCalledOnce();
    for (const home of homes) expect((await home.stored()).settings.name).toBe('Renamed');
  });

  it('leaves nothing of a bad change, and stores the others that shared its commit', async () => {
    const store = await open(await newPlace());
    const [first, bad, last] = [await foundHome(store, 'a'), await foundHome(store, 'b'), await foundHome(store, 'c')];
    await bad.must('complete', { chore: 'Tidy', member: 'Ana' });
    const before = await bad.archive();
    const changes = await Promise.all([first, bad, last].map(({ id }) => renaming(store, id)));
    // The database refuses to pay twice, but only after the change's other rows are written.
    present(changes[1]?.household).ledger.push(...before.ledger);
    const writer = new Writer(store);
    const results = await Promise.allSettled(changes.map((change) => writer.write(change)));

    expect(results.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
    expect(await bad.archive()).toEqual(before);
    for (const home of [first, last]) expect((await home.stored()).settings.name).toBe('Renamed');
  });

  it('does not repeat the changes of a commit that failed, which may have been stored all the same', async () => {
    const store = await open(await newPlace());
    const real = store.db.transaction();
    const execute = (task: never) => real.execute(task).then(() => Promise.reject(new Error('The answer was lost')));
    vi.spyOn(store.db, 'transaction').mockReturnValueOnce({ execute } as never);
    const writer = new Writer(store);
    const rows = [vi.fn(async () => {}), vi.fn(async () => {})];
    const results = await Promise.allSettled(rows.map((write) => writer.write({ access: [], rows: [write] })));

    expect(results.map(({ status }) => status)).toEqual(['rejected', 'rejected']);
    for (const write of rows) expect(write).toHaveBeenCalledOnce();
  });

  it('publishes nothing of a commit that failed, and carries on', async () => {
    const home = await foundHome(await open(await newPlace()));
    const before = await home.inMemory();
    const published = vi.fn();
    home.households.onCommit(published);
    await home.store.db.schema.alterTable('ledger').renameTo('away').execute();

    await expect(home.send('complete', { chore: 'Dishes', member: 'Ana' }, 'tap')).rejects.toThrow();
    expect(published).not.toHaveBeenCalled();
    expect(await home.inMemory()).toEqual(before);

    await home.store.db.schema.alterTable('away').renameTo('ledger').execute();
    await home.send('complete', { chore: 'Dishes', member: 'Ana' }, 'tap');
    expect((await home.member('Ana')).points).toBe(5);
  });

  it('decides afresh when someone else has written since it last looked', async () => {
    const home = await foundHome(await open(await newPlace()));
    await visit(home.store, home.id).must('complete', { chore: 'Dishes', member: 'Ana' });

    expect(await home.send('complete', { chore: 'Dishes', member: 'Ana' })).toMatchObject({ ok: false });
    expect(await home.member('Ana')).toMatchObject({ completed: 1, points: 5 });
  });
}
