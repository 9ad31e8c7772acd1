import { expect, it } from 'vitest';
import { periodOf, periodsOver } from '../../src/engines/statistics/periods.ts';
import { ANY_CHORE } from '../../src/engines/statistics/rows.ts';
import { rebuildStatistics } from '../../src/managers/recount.ts';
import { firstTimeZone, ledgerCausedBy, stretchOfTime } from '../../src/store/past.ts';
import { firstYear, loadCounts, loadSeries, loadWeek } from '../../src/store/statistics.ts';
import { storedStatistics } from '../support/statistics.ts';
import { foundHome, liveALittle, type NewPlace, open, START } from './home.ts';

export function statisticsTests(newPlace: NewPlace) {
  it('adds to the figures at each commit, and reads them by period, member and chore', async () => {
    const store = await open(await newPlace());
    await liveALittle(await foundHome(store, 'other'));
    const home = await foundHome(store);
    await liveALittle(home);
    const household = await home.stored();
    const ben = { household: home.id, member: (await home.member('Ben')).id };

    // Ben opened with 10, had 0.10 for a while, and paid 1 for his fifth miss.
    expect(await loadCounts(store, { ...ben, chore: ANY_CHORE }, [periodOf('all', '2027-03-01')])).toMatchObject([
      { claimed: 2, disapproved: 1, approved: 0, overdue: 5, missed: 5, earned: 0, spent: 100, net: 900, peak: 1010 },
    ]);
    const days = periodsOver('day', { from: '2027-03-03', to: '2027-03-04' });
    const series = await loadSeries(store, { ...ben, chore: household.chores[0].id }, days, 'totals');
    expect(series.before).toMatchObject([{ streak: 0, missed_streak: 2 }]);
    expect(series.streaks.map(({ missed_streak }) => missed_streak).sort()).toEqual([3, 4]);
    expect(series.counts).toMatchObject([{ missed: 1 }, { missed: 1 }]);
    expect(await loadWeek(store, household, null, '2027-03-01')).toMatchObject({
      members: [
        { approved: 1, missed: 4, earned: 5 },
        { approved: 0, missed: 5, spent: 1 },
      ],
      trouble: { name: 'Dishes', times: 9 },
    });
    expect([await firstYear(store, home.id), await firstYear(store, 'nobody')]).toEqual(['2027', undefined]);
  });

  it('rebuilds one household’s statistics, each entry in the time zone of its own day', async () => {
    const store = await open(await newPlace());
    const [home, other] = [await foundHome(store), await foundHome(store, 'other')];
    await other.must('configure', { time_zone: 'Asia/Tokyo' });
    expect(await firstTimeZone(store, home.id)).toBeUndefined();
    await home.must('adjust', { member: 'Ana', points: 1 });
    await home.must('configure', { time_zone: 'Pacific/Honolulu' });
    await home.must('adjust', { member: 'Ana', points: 2 });
    await liveALittle(home);
    const kept = [await storedStatistics(store, home.id), await storedStatistics(store, other.id)];
    const { id } = await home.member('Ana');
    expect(['03-01', '02-28'].map((day) => kept[0].counts[`day 2027-${day}  ${id}`].from_manual)).toEqual([100, 200]);

    await store.db.updateTable('statistics').set({ approved: 99 }).where('household_id', '=', home.id).execute();
    expect(await rebuildStatistics(home.households, home.admin)).toMatchObject({ ok: true });
    expect([await storedStatistics(store, home.id), await storedStatistics(store, other.id)]).toEqual(kept);
  });

  it('finds the history of a stretch of time, and the ledger rows that it caused', async () => {
    const home = await foundHome(await open(await newPlace()));
    await liveALittle(home);
    const { history, ledger } = await home.archive();
    const [from, until] = [Date.parse('2027-03-03'), Date.parse('2027-03-06')];
    const within = history.filter(({ at }) => at >= from && at < until).map(({ sequence }) => sequence);
    expect(await stretchOfTime(home.store, home.id, from, until)).toEqual({ first: within[0], last: within.at(-1) });
    expect(await stretchOfTime(home.store, home.id, 0, START)).toBeUndefined();
    const caused = await ledgerCausedBy(home.store, home.id, history);
    expect(caused.sort((a, b) => a.sequence - b.sequence)).toEqual(ledger);
  });
}
