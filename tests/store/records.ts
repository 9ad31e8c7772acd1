import { expect, it } from 'vitest';
import { householdsToWake, listHouseholds, loadHousehold, nextWakeAfter } from '../../src/store/households.ts';
import { foundHome, liveALittle, type NewPlace, open, START, visit } from './home.ts';

const names = (count: number, prefix: string) => Array.from({ length: count }, (_, index) => `${prefix} ${index}`);

export function recordTests(newPlace: NewPlace) {
  it('gives back after a restart what was in memory', async () => {
    const place = await newPlace();
    const home = await foundHome(await open(place));
    await liveALittle(home);
    const inMemory = await home.inMemory();
    await home.store.close();

    expect(inMemory.chores[0]?.claims).toHaveLength(2);
    expect(await visit(await open(place), home.id).stored()).toEqual(inMemory);
  });

  it('keeps members and chores in order through edits and removals', async () => {
    const home = await foundHome(await open(await newPlace()));
    for (const name of ['Zip', 'Mop', 'Air']) await home.must('add_chore', { name });
    for (const chore of ['Dishes', 'Tidy', 'Mop']) await home.must('remove_chore', { chore });
    await home.must('add_chore', { name: 'Bins' });
    await home.must('edit', { chore: 'Zip', points: 2 });
    await home.must('remove_member', { member: 'Ana' });
    await home.must('add_member', { name: 'Abe' });
    await home.must('edit_member', { member: 'Pat', colour: 'pink' });

    const stored = await home.stored();
    expect(stored.chores.map(({ settings }) => settings.name)).toEqual(['Zip', 'Air', 'Bins']);
    expect(stored.members.map(({ name }) => name)).toEqual(['Pat', 'Ana', 'Ben', 'Abe']);
    expect(stored).toEqual(await home.inMemory());
  });

  it('gives a setting that an older version did not store its default', async () => {
    const home = await foundHome(await open(await newPlace()));
    const [{ db }, whole] = [home.store, await home.stored()];
    const { quick_amounts: _, ...older } = whole.settings;
    await db
      .updateTable('households')
      .set({ settings: JSON.stringify(older) })
      .execute();
    for (const chore of whole.chores) {
      const record = JSON.stringify({ ...chore, settings: { ...chore.settings, photo_proof: undefined } });
      await db.updateTable('chores').set({ record }).where('id', '=', chore.id).execute();
    }
    expect(await home.stored()).toEqual(whole);
  });

  it('stores more chores than fit in one statement', async () => {
    const chores = names(450, 'Chore').map((name) => ({ name }));
    const home = await foundHome(await open(await newPlace()), 'home', { chores });
    expect((await home.stored()).chores.map(({ settings }) => settings.name)).toEqual(names(450, 'Chore'));
  });

  it('keeps awkward text exactly', async () => {
    const name = `Zoë's "👩‍👩‍👧" \\ ; -- $1 ? %`;
    const note = `${name} before\u0000after\r\n\ud83d`;
    const home = await foundHome(await open(await newPlace()));
    await home.must('edit', { chore: 'Tidy', name, description: note });
    await home.must('complete', { chore: name, member: 'Ana' });
    await home.must('claim', { chore: 'Dishes', member: 'Ana' });
    await home.must('disapprove', { chore: 'Dishes', member: 'Ana', note });

    const { household, history, ledger } = await home.archive();
    expect(household.chores[1]?.settings).toMatchObject({ name, description: note });
    expect(history.at(-1)?.signal).toMatchObject({ type: 'claim_disapproved', note });
    expect(ledger.at(-1)?.cause).toBe(name);
  });

  it('pays for a chore whose name ends in half an emoji', async () => {
    const home = await foundHome(await open(await newPlace()));
    const { chore } = await home.must('edit', { chore: 'Tidy', name: 'Tidy \ud83d' });
    await home.must('complete', { chore, member: 'Ana' });
    expect((await home.archive()).ledger.at(-1)).toMatchObject({ amount: 0.1, cause: expect.stringMatching(/^Tidy /) });
  });

  it('keeps amounts exact, small and large', async () => {
    const members = [
      { name: 'Pat', admin: true, points: -999_999_999.99 },
      { name: 'Ana' },
      { name: 'Ben', points: 1.15 },
    ];
    const home = await foundHome(await open(await newPlace()), 'home', { members });
    for (let times = 0; times < 3; times += 1) await home.must('complete', { chore: 'Tidy', member: 'Ana' });

    const { household, ledger } = await home.archive();
    expect(ledger.map(({ amount }) => amount)).toEqual([-999_999_999.99, 1.15, 0.1, 0.1, 0.1]);
    expect(household.members.map(({ points }) => points)).toEqual([-999_999_999.99, 0.3, 1.15]);
  });

  it('knows which households are due to wake', async () => {
    const store = await open(await newPlace());
    await foundHome(store, 'busy');
    await foundHome(store, 'idle', { chores: [] });
    const wake = Number(await nextWakeAfter(store, START));

    expect(wake).toBeGreaterThan(START);
    expect(await householdsToWake(store, wake - 1)).toEqual([]);
    expect(await householdsToWake(store, wake)).toEqual(['busy']);
    expect(await nextWakeAfter(store, wake)).toBeNull();
    expect((await listHouseholds(store, 10)).map(({ id }) => id)).toEqual(['busy', 'idle']);
    expect(await loadHousehold(store, 'nowhere')).toBeUndefined();
  });
}
