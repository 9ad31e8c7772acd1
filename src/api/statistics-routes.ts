import { findChore } from '../engines/household/lookup.ts';
import { usesPoints } from '../engines/points/players.ts';
import { figuresOf } from '../engines/statistics/figures.ts';
import { addDays, periodOf, periodsOver } from '../engines/statistics/periods.ts';
import { ANY_CHORE } from '../engines/statistics/rows.ts';
import { readInstant, writeDate } from '../engines/time/local-time.ts';
import { languageFor } from '../locales/translate.ts';
import { rebuildStatistics } from '../managers/recount.ts';
import type { Day } from '../schema/basics.ts';
import { type Answer, accept, refuse } from '../schema/refusals.ts';
import {
  PART_SPANS,
  type Period,
  type ReportView,
  type StatisticsQuery,
  type StatisticsView,
  type statisticsOperations,
} from '../schema/statistics.ts';
import { ledgerRows } from '../store/ledger.ts';
import { historyBefore, stretchOfTime } from '../store/past.ts';
import { firstYear, loadCounts, loadSeries, loadWeek, type Scope } from '../store/statistics.ts';
import type { Store } from '../store/tables.ts';
import { ledgerView } from '../views/ledger.ts';
import { breakdown } from '../views/statistics/statistics.ts';
import { sayWeek } from '../views/statistics/week-words.ts';
import { type Reader, showsPoints } from '../views/wording.ts';
import type { Routes } from './context.ts';
import { look, ofMember } from './look.ts';

const today = ({ household, now }: Reader): Day => writeDate(household.settings.time_zone, now);

/** To someone who uses no points, the household uses none. */
function asSeenBy(reader: Reader): Reader {
  const { household } = reader;
  return { ...reader, household: { ...household, settings: { ...household.settings, points: showsPoints(reader) } } };
}

/** A deleted chore is still known by its id. */
async function inScope<Result>(
  store: Store,
  reader: Reader,
  asked: { member?: string; chore?: string },
  view: (scope: Scope) => Promise<Result>,
): Promise<Answer<Result>> {
  const household = reader.household.id;
  const current = asked.chore && findChore(reader.household, asked.chore)?.id;
  const chore = current ?? asked.chore;
  if (chore && !current && (await historyBefore(store, household, { chore, limit: 1 })).length === 0)
    return refuse({ code: 'unknown_chore', name: chore });
  if (asked.member === undefined) return accept(await view({ household, chore }));
  return ofMember(reader, asked.member, async ({ id }) => accept(await view({ household, chore, member: id })));
}

function statistics(store: Store, reader: Reader, scope: Scope, query: StatisticsQuery): Promise<StatisticsView> {
  const { span = 'week', date = today(reader), by = PART_SPANS[span][0] ?? 'day' } = query;
  return store.snapshot(async (db) => {
    const period: Period = periodOf(span, date);
    if (span === 'all') {
      const thisYear = periodOf('year', today(reader));
      const first = `${(await firstYear({ db }, scope.household)) ?? thisYear.period}-01-01`;
      Object.assign(period, { from: first < thisYear.from ? first : thisYear.from, to: thisYear.to });
    }
    const whole = await loadSeries({ db }, scope, [period], 'chores');
    const parts = await loadSeries({ db }, scope, periodsOver(by, period), 'totals');
    return { ...period, ...breakdown(reader, scope, whole, parts) };
  });
}

async function report(store: Store, reader: Reader, scope: Scope, from: Day): Promise<Omit<ReportView, 'text'>> {
  const { household } = reader;
  const to = addDays(from, 6);
  const days = await loadSeries(store, scope, periodsOver('day', { from, to }), 'chores');
  const totals = { ...days, counts: days.counts.filter(({ chore_id }) => chore_id === ANY_CHORE) };
  const earlierDays = periodsOver('day', { from: addDays(from, -7), to: addDays(from, -1) });
  const earlier = await loadCounts(store, { ...scope, chore: ANY_CHORE }, earlierDays);

  const since = readInstant(household.settings.time_zone, from);
  const until = readInstant(household.settings.time_zone, addDays(to, 1));
  const stretch = await stretchOfTime(store, household.id, since, until);
  const members = household.members
    .map(({ id }) => id)
    .filter((id) => id === (scope.member ?? id) && usesPoints(household, id));
  const posted = stretch
    ? await ledgerRows(store, household.id, { members, after: stretch.first - 1, before: stretch.last + 1 })
    : [];
  return {
    from,
    to,
    ...breakdown(reader, scope, days, totals),
    before: { ...figuresOf(household, scope.member, earlier, []), streaks: null },
    ledger: posted.filter(({ at }) => at >= since && at < until).map((row) => ledgerView(reader, row)),
  };
}

export const statisticsRoutes: Routes<typeof statisticsOperations> = {
  get_statistics(call): Promise<Answer<StatisticsView>> {
    const { households, query } = call;
    const view = (reader: Reader): Promise<Answer<StatisticsView>> =>
      inScope(households.store, reader, query, (scope) => statistics(households.store, asSeenBy(reader), scope, query));
    return look(call, view, { chore: query.chore });
  },

  get_report: (call) =>
    look(call, (reader) =>
      inScope(call.households.store, reader, call.query, async (scope) => {
        const { store } = call.households;
        const { date = today(reader), days, language } = call.query;
        const from = days === 'ending' ? addDays(date, -6) : periodOf('week', date).from;
        const summary = await loadWeek(store, reader.household, scope.member ?? null, from);
        const listener = language ? { ...reader, language: languageFor(language) } : reader;
        return {
          ...(await report(store, asSeenBy(reader), scope, from)),
          text: sayWeek(listener, call.actor.member, summary),
        };
      }),
    ),

  rebuild_statistics: ({ households, actor }) => rebuildStatistics(households, actor),
};
