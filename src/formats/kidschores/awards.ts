// What one person has won, and how far they have come with the rest.
import { addDays } from '../../engines/statistics/periods.ts';
import { type Day, nameKey } from '../../schema/basics.ts';
import type { Carried, CarriedGoal } from '../../schema/carried.ts';
import { type GoalSettings, isRank, type Metric } from '../../schema/goals.ts';
import { type Context, type Entry, recordsOf } from './entry.ts';
import type { ReadGoal } from './goals.ts';
import type { Person } from './people.ts';
import { allTime, ownRecord, readAmount, readCount } from './records.ts';

type Won = CarriedGoal['won'];
type Standing = Required<Pick<Carried, 'account' | 'tallies' | 'totals'>> & { written: Day };

const CYCLE_COUNTS: Partial<Record<Metric, string>> = {
  points: 'points_cycle_count',
  chore_points: 'points_cycle_count',
  completions: 'chores_cycle_count',
  good_days: 'days_cycle_count',
  good_day_run: 'days_cycle_count',
};

/** What a badge of 0.3 was tested against. */
const RUNNING_COUNTS: Record<string, string> = {
  day: 'completed_chores_today',
  week: 'completed_chores_weekly',
  month: 'completed_chores_monthly',
};

function repeats({ every, yearly_on }: GoalSettings): boolean {
  return every !== null || yearly_on !== null;
}

function isEntrant({ members }: GoalSettings, { member }: Person): boolean {
  return member.uses_points !== false && (members?.includes(member.name) ?? true);
}

/** Whoever won a goal that can be won only once stays one of its members, so that it is still shown as theirs. */
export function withWinners(goal: ReadGoal, people: Person[]): ReadGoal {
  const { settings } = goal;
  if (!settings.members || repeats(settings)) return goal;
  const winners = people.filter((person) => readWon(goal, person)).map(({ member }) => member.name);
  return { ...goal, settings: { ...settings, members: [...new Set([...settings.members, ...winners])] } };
}

export function readAwards(person: Person, goals: ReadGoal[], standing: Standing, context: Context): CarriedGoal[] {
  const carried: CarriedGoal[] = [];
  for (const goal of goals) {
    const { settings } = goal;
    const sourceWins = carried.find((other) => other.goal === settings.of_goal)?.won?.times ?? 0;
    const reached = isRank(settings) ? standing.account.earned : sourceWins;
    let won = readWon(goal, person);
    // It would be won at once, and an import pays nothing.
    if (!won && isEntrant(settings, person) && reached >= settings.threshold) {
      won = { times: 1, day: undefined };
      context.report.add('goal_granted', `${person.member.name} (${settings.name})`);
    }
    const isOpen = isEntrant(settings, person) && !isRank(settings) && (!won || repeats(settings));
    const progress = isOpen ? readProgress(goal, person, standing, sourceWins, context) : [];
    // A win with no date, and a cycle that has met its target: that cycle is the one that was paid.
    if (won) won.day ??= progress.find(({ count }) => count >= settings.threshold)?.day;
    if (won || progress.length > 0) carried.push({ goal: settings.name, won, progress });
  }
  reportRanks(person, goals, carried, context);
  reportDeleted(person, goals, context);
  return carried;
}

function ownProgress({ entry }: ReadGoal, { ids }: Person): Entry {
  const table = entry.table('progress');
  return table.child(ids.find((id) => table.isSet(id)) ?? '');
}

function readWon(goal: ReadGoal, person: Person): Won {
  const { id, section, entry } = goal;
  if (section !== 'badges') {
    const own = ownProgress(goal, person);
    return own.flag('awarded')
      ? { times: 1, day: own.day('last_date') ?? goal.settings.until ?? undefined }
      : undefined;
  }
  const earned = ownRecord(person, 'badges_earned', id);
  const progress = ownRecord(person, 'badge_progress', id);
  const isEarnedNow = progress.text('status') === 'earned';
  const isListed =
    entry.ids('earned_by').some((other) => person.ids.includes(other)) ||
    person.entries.some((own) => own.ids('badges').some((name) => nameKey(name) === nameKey(entry.name)));
  if (!isListed && !isEarnedNow && Object.keys(earned.fields).length === 0) return undefined;
  const day = earned.day('last_awarded_date') ?? (isEarnedNow ? progress.day('last_update_day') : undefined);
  return { times: Math.max(1, readCount(earned, 'award_count'), readCount(allTime(earned), 'award_count')), day };
}

function readProgress(
  goal: ReadGoal,
  person: Person,
  { tallies, totals, written }: Standing,
  sourceWins: number,
  { today }: Context,
): CarriedGoal['progress'] {
  const { metric, chores, good_day, every } = goal.settings;
  const some = (count: number, day: Day = today): CarriedGoal['progress'] => (count > 0 ? [{ count, day }] : []);
  if (metric === 'awards') return some(sourceWins);
  if (goal.section === 'badges') {
    if (goal.entry.isSet('threshold_type') && !goal.entry.isSet('badge_type') && !goal.entry.isSet('target')) {
      const counter = RUNNING_COUNTS[every ?? ''];
      const running = (key: string): number => person.entries.reduce((sum, own) => sum + readCount(own, key), 0);
      return counter ? some(running(counter), written) : some(totals.approved);
    }
    const progress = ownRecord(person, 'badge_progress', goal.id);
    return some(readAmount(progress, CYCLE_COUNTS[metric] ?? '') ?? 0, progress.day('last_update_day') ?? written);
  }
  const progress = ownProgress(goal, person);
  const counted = tallies.filter(({ chore }) => chores?.includes(chore) ?? true);
  if (metric === 'chore_streak') {
    // The achievement keeps a run of its own, over any of its chores. It goes on with the likeliest of them.
    const own = (progress.day('last_date') ?? '') >= addDays(written, -1) ? readCount(progress, 'current_streak') : 0;
    return counted
      .toSorted((a, b) => b.streak - a.streak)
      .map(({ chore, streak }, index) => ({ count: index === 0 ? Math.max(streak, own) : streak, chore, day: today }))
      .filter(({ count }) => count > 0);
  }
  if (metric === 'completions') {
    // `baseline` is the member's total when the achievement began, and `current_value` is not always kept up.
    const total = chores ? counted.reduce((sum, { approved }) => sum + approved, 0) : totals.approved;
    const since = progress.isSet('baseline') ? total - readCount(progress, 'baseline') : 0;
    return some(readCount(progress, 'count') || readCount(progress, 'current_value') || since);
  }
  const days = progress.table('daily_counts');
  const good = Object.keys(days.fields).filter((day) => readCount(days, day) >= (good_day?.at_least ?? 1));
  return goal.section === 'challenges' ? some(good.length) : [];
}

function reportRanks({ member, entries }: Person, goals: ReadGoal[], carried: CarriedGoal[], context: Context): void {
  const held = goals
    .map(({ settings }) => settings)
    .filter((settings) => isRank(settings) && carried.some(({ goal, won }) => won && goal === settings.name))
    .sort((a, b) => a.threshold - b.threshold);
  const multiplier = held.reduce((below, { prize }) => prize.multiplier ?? below, 1);
  const before = entries.map((entry) => readAmount(entry, 'points_multiplier')).find(Boolean) ?? 1;
  if (Math.abs(multiplier - before) >= 0.01) context.report.add('multiplier_changed', member.name);
  if (held.at(-1)?.upkeep) context.report.add('upkeep_restarted', member.name);
}

function reportDeleted({ member, entries }: Person, goals: ReadGoal[], { report }: Context): void {
  const [ids, names] = [goals.map(({ id }) => id), goals.map(({ entry }) => nameKey(entry.name))];
  const gone = entries.flatMap((entry) => [
    ...recordsOf(entry.fields.badges_earned)
      .filter(([id]) => !ids.includes(id))
      .map(([id]) => entry.table('badges_earned').child(id).text('badge_name') ?? id),
    ...entry.ids('badges').filter((name) => !names.includes(nameKey(name))),
  ]);
  for (const badge of gone) report.add('award_gone', `${member.name} (${badge})`);
}
