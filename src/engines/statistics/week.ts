import type { Day, Id } from '../../schema/basics.ts';
import type { Household } from '../../schema/records.ts';
import type { WeekSummary } from '../../schema/statistics.ts';
import { groupBy } from '../group.ts';
import { figuresOf, sumOf } from './figures.ts';
import { addDays } from './periods.ts';
import { ANY_CHORE, type CountRow } from './rows.ts';

/** `rows` are by the day, and cover the seven days from `from` and the seven before. */
export function summariseWeek(household: Household, member: Id | null, from: Day, rows: CountRow[]): WeekSummary {
  const to = addDays(from, 6);
  const between = (first: Day, last: Day): CountRow[] =>
    rows.filter(
      (row) =>
        row.span === 'day' && row.period >= first && row.period <= last && row.member_id === (member ?? row.member_id),
    );
  const isTotal = ({ chore_id }: CountRow): boolean => chore_id === ANY_CHORE;
  const week = between(from, to);
  const totals = groupBy(week.filter(isTotal), ({ member_id }) => member_id);

  const members = household.members
    .filter(({ id }) => totals.has(id))
    .map(({ id }) => {
      const { approved, on_time, missed, effort, points } = figuresOf(household, id, totals.get(id) ?? [], []);
      const { earned = 0, spent = 0, rewards = 0, goals = 0 } = points ?? {};
      return { member: id, approved, on_time, missed, effort, earned, spent, rewards, goals };
    })
    .filter(({ approved, missed, earned, spent, rewards, goals }) =>
      [approved, missed, earned, spent, rewards, goals].some((figure) => figure > 0),
    );

  const byChore = groupBy(week, ({ chore_id }) => chore_id);
  const [worst] = household.chores
    .map(({ id, settings: { name } }) => {
      const own = byChore.get(id) ?? [];
      return { name, times: sumOf(own, 'approved') - sumOf(own, 'on_time') + sumOf(own, 'missed') };
    })
    .sort((a, b) => b.times - a.times);
  const before = sumOf(between(addDays(from, -7), addDays(from, -1)).filter(isTotal), 'approved');
  return { from, to, member, before, members, trouble: worst && worst.times > 1 ? worst : null };
}
