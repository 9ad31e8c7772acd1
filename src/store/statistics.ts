// Every query seeks the periods that it is asked for, so none reads more as the years pass.
import type { Standing } from '../engines/statistics/figures.ts';
import { addDays, periodsOver } from '../engines/statistics/periods.ts';
import { ANY_CHORE, type CountRow, type StreakRow } from '../engines/statistics/rows.ts';
import { summariseWeek } from '../engines/statistics/week.ts';
import type { Day, Id } from '../schema/basics.ts';
import type { Household } from '../schema/records.ts';
import type { Period, WeekSummary } from '../schema/statistics.ts';
import type { Store } from './tables.ts';

type Source = Pick<Store, 'db'>;

export interface Scope {
  household: Id;
  member?: Id;
  chore?: Id;
}

/** Some consecutive periods of one span, with where the streaks stood when the first began. */
export interface Series {
  periods: Period[];
  counts: CountRow[];
  streaks: StreakRow[];
  before: Standing[];
}

function keysOf(periods: Period[]): { span: Period['span']; names: string[] } {
  return { span: periods[0]?.span ?? 'day', names: periods.map(({ period }) => period) };
}

/** Without a chore, each chore's rows and those of `ANY_CHORE` too. */
export function loadCounts(
  { db }: Source,
  { household, member, chore }: Scope,
  periods: Period[],
): Promise<CountRow[]> {
  const { span, names } = keysOf(periods);
  let query = db.selectFrom('statistics').selectAll().where('household_id', '=', household);
  query = query.where('span', '=', span).where('period', 'in', names);
  if (member !== undefined) query = query.where('member_id', '=', member);
  if (chore !== undefined) query = query.where('chore_id', '=', chore);
  return query.execute();
}

function loadStreaks({ db }: Source, { household, member, chore }: Scope, periods: Period[]): Promise<StreakRow[]> {
  const { span, names } = keysOf(periods);
  let query = db.selectFrom('streaks').selectAll().where('household_id', '=', household);
  query = query.where('span', '=', span).where('period', 'in', names);
  if (member !== undefined) query = query.where('member_id', '=', member);
  if (chore !== undefined) query = query.where('chore_id', '=', chore);
  return query.execute();
}

/** One step back in an index for each member at each chore. */
function standingBefore({ db }: Source, { household, member, chore }: Scope, day: Day): Promise<Standing[]> {
  let pairs = db.selectFrom('streaks as pair').where('pair.household_id', '=', household);
  pairs = pairs.where('pair.span', '=', 'all').where('pair.period', '=', 'all');
  if (member !== undefined) pairs = pairs.where('pair.member_id', '=', member);
  if (chore !== undefined) pairs = pairs.where('pair.chore_id', '=', chore);
  return pairs
    .select(({ selectFrom }) => {
      const latest = selectFrom('streaks')
        .whereRef('streaks.household_id', '=', 'pair.household_id')
        .whereRef('streaks.chore_id', '=', 'pair.chore_id')
        .whereRef('streaks.member_id', '=', 'pair.member_id')
        .where('streaks.span', '=', 'day')
        .where('streaks.period', '<', day)
        .where('streaks.streak', 'is not', null)
        .orderBy('streaks.period', 'desc')
        .limit(1);
      return [
        'pair.chore_id',
        'pair.member_id',
        latest.select('streaks.streak').as('streak'),
        latest.select('streaks.missed_streak').as('missed_streak'),
      ];
    })
    .execute();
}

/** `totals` leaves out each chore's own counts, unless the scope is one chore. */
export async function loadSeries(
  source: Source,
  scope: Scope,
  periods: Period[],
  detail: 'totals' | 'chores',
): Promise<Series> {
  const chore = scope.chore ?? (detail === 'totals' ? ANY_CHORE : undefined);
  return {
    periods,
    counts: await loadCounts(source, { ...scope, chore }, periods),
    streaks: await loadStreaks(source, scope, periods),
    before: periods[0] ? await standingBefore(source, scope, periods[0].from) : [],
  };
}

/** The earliest year in which anything was counted. */
export async function firstYear({ db }: Source, household: Id): Promise<string | undefined> {
  const years = db.selectFrom('statistics').select('period').where('household_id', '=', household);
  return (await years.where('span', '=', 'year').orderBy('period').limit(1).executeTakeFirst())?.period;
}

/** The seven days from `from`, for a member or (with null) the household. `unstored` is what is not committed yet. */
export async function loadWeek(
  source: Source,
  household: Household,
  member: Id | null,
  from: Day,
  unstored: CountRow[] = [],
): Promise<WeekSummary> {
  const days = periodsOver('day', { from: addDays(from, -7), to: addDays(from, 6) });
  const stored = await loadCounts(source, { household: household.id, member: member ?? undefined }, days);
  return summariseWeek(household, member, from, [...stored, ...unstored]);
}
