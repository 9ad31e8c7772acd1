import { expect, it } from 'vitest';
import { DAY } from '../../src/engines/time/zone.ts';
import { selectGoalPages } from '../../src/store/goals.ts';
import { historyOfTypes } from '../../src/store/past.ts';
import { foundHome, liveALittle, type NewPlace, open, START } from './home.ts';

export function goalTests(newPlace: NewPlace) {
  it('keeps only the open days of each household’s goals, and none once the goals are gone', async () => {
    const store = await open(await newPlace());
    const goals = [{ name: 'Run', metric: 'good_day_run' as const, threshold: 9 }];
    const [home, other] = [await foundHome(store, 'home', { goals }), await foundHome(store, 'other', { goals })];
    const days = async (id: string) => (await selectGoalPages(store.db, id)).map(({ day }) => day);
    await home.clock.advanceTo(START + 40 * DAY);
    await home.must('complete', { chore: 'Dishes', member: 'Ana' });

    expect(await days(home.id)).toEqual(['2027-04-09', '2027-04-10']);
    expect(await home.stored()).toEqual(await home.inMemory());
    await home.must('remove_goal', { goal: 'Run' });
    expect([await days(home.id), await days(other.id)]).toEqual([[], ['2027-03-01']]);
  });

  it('finds history by type, whatever a name says', async () => {
    const home = await foundHome(await open(await newPlace()));
    await home.must('add_chore', { name: '"type":"claim_made"' });
    await liveALittle(home);
    const { history } = await home.archive();
    const wanted = history.filter(({ signal }) => ['claim_made', 'claim_revoked'].includes(signal.type)).slice(1, -1);
    const stretch = { first: wanted[0]?.sequence ?? 0, last: wanted.at(-1)?.sequence ?? 0 };

    expect(wanted).toHaveLength(4);
    expect(await historyOfTypes(home.store, home.id, ['claim_made', 'claim_revoked'], stretch)).toEqual(wanted);
    expect(await historyOfTypes(home.store, 'other', ['claim_made'], stretch)).toEqual([]);
  });
}
