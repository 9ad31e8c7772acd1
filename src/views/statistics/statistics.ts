import { groupBy } from '../../engines/group.ts';
import { fromHundredths } from '../../engines/points/amounts.ts';
import { usesPoints } from '../../engines/points/players.ts';
import { figuresOf, type Run, runsOver, sumOf } from '../../engines/statistics/figures.ts';
import { ANY_CHORE, type CountRow } from '../../engines/statistics/rows.ts';
import { writeDate } from '../../engines/time/local-time.ts';
import type { Id } from '../../schema/basics.ts';
import type { Household } from '../../schema/records.ts';
import type { Period, StatisticsView } from '../../schema/statistics.ts';
import type { Scope, Series } from '../../store/statistics.ts';
import type { Reader } from '../wording.ts';

type Breakdown = Omit<StatisticsView, keyof Period>;

const byMember = <Row extends { member_id: Id }>(rows: Row[]): Map<Id, Row[]> => groupBy(rows, (row) => row.member_id);
const byChore = <Row extends { chore_id: Id }>(rows: Row[]): Map<Id, Row[]> => groupBy(rows, (row) => row.chore_id);

/** The runs of several periods taken as one: they stand where the last left them. */
function runsOfWhole(household: Household, { periods, before, streaks }: Series): Run[] {
  const each = runsOver(household, periods, before, streaks);
  const earlier = each.slice(0, -1).flatMap((runs) => runs.map((run) => ({ ...run, streak: 0, missed_streak: 0 })));
  return [...earlier, ...(each.at(-1) ?? [])];
}

function partsOf({ household, now }: Reader, { member }: Scope, series: Series): Breakdown['parts'] {
  const today = writeDate(household.settings.time_zone, now);
  const counts = groupBy(series.counts, ({ period }) => period);
  const runs = runsOver(household, series.periods, series.before, series.streaks);
  return series.periods.map((period, index) => {
    const rows = counts.get(period.period) ?? [];
    const own = byMember(rows);
    return {
      ...period,
      figures: figuresOf(household, member, rows, period.from > today ? [] : (runs[index] ?? [])),
      members: household.members.flatMap(({ id }) => {
        const theirs = own.get(id);
        if (!theirs) return [];
        const earned = usesPoints(household, id) ? fromHundredths(sumOf(theirs, 'earned')) : null;
        return { member: id, approved: sumOf(theirs, 'approved'), effort: sumOf(theirs, 'effort'), earned };
      }),
    };
  });
}

function choresOf(household: Household, { member }: Scope, rows: CountRow[], runs: Run[]): Breakdown['chores'] {
  const names = new Map(household.chores.map(({ id, settings }) => [id, settings.name]));
  const runsOf = byChore(runs);
  return [...byChore(rows.toSorted((a, b) => (a.period < b.period ? -1 : 1)))]
    .filter(([chore]) => chore !== ANY_CHORE)
    .map(([chore, own]) => ({
      chore,
      name: names.get(chore) ?? own.at(-1)?.chore_name ?? '',
      removed: !names.has(chore),
      figures: figuresOf(household, member, own, runsOf.get(chore) ?? []),
    }))
    .sort((a, b) => a.name.localeCompare(b.name) || (a.chore < b.chore ? -1 : 1));
}

/** `whole` is summed, and has each chore's rows; `parts` is listed period by period. */
export function breakdown(reader: Reader, scope: Scope, whole: Series, parts: Series): Breakdown {
  const { household } = reader;
  const runs = runsOfWhole(household, whole);
  const totals = whole.counts.filter(({ chore_id }) => chore_id === (scope.chore ?? ANY_CHORE));
  const [rowsOf, runsOf] = [byMember(totals), byMember(runs)];
  const hasBalance = whole.periods[0]?.span === 'all' && scope.chore === undefined;

  const members = household.members
    .filter(({ id, removed_at }) => (scope.member ? id === scope.member : removed_at === null || rowsOf.has(id)))
    .map(({ id }) => {
      const rows = rowsOf.get(id) ?? [];
      return {
        member: id,
        figures: figuresOf(household, id, rows, runsOf.get(id) ?? []),
        highest_balance: hasBalance && usesPoints(household, id) ? fromHundredths(rows[0]?.peak ?? 0) : null,
      };
    });
  return {
    figures: figuresOf(household, scope.member, totals, runs),
    members,
    chores: choresOf(household, scope, whole.counts, runs),
    parts: partsOf(reader, scope, parts),
  };
}
