// What each kind of badge, achievement and challenge asks for.
import { daysBetween } from '../../engines/goals/windows.ts';
import type { DayRule, GoalChanges } from '../../schema/goals.ts';
import type { Context, Entry } from './entry.ts';
import { named, occasionTiming, questTiming, readCycle } from './goal-timing.ts';
import { type NamedRecord, readAmount } from './records.ts';

/** `chores` and `of_goal` are still the file's ids. */
export type Rule = GoalChanges & { approximate?: boolean; unwinnable?: boolean };

type Target = Pick<GoalChanges, 'metric' | 'good_day'>;

const DAY_RULES: Record<string, DayRule> = {
  all_chores: { due_only: false },
  '80pct_chores': { due_only: false, percent: 80 },
  all_chores_no_overdue: { due_only: false, none_late: true },
  all_due_chores: {},
  '80pct_due_chores': { percent: 80 },
  all_due_chores_no_overdue: { none_late: true },
  min_3_chores: { at_least: 3 },
  min_5_chores: { at_least: 5 },
  min_7_chores: { at_least: 7 },
};

const TARGETS: Record<string, Target> = {
  points: { metric: 'chore_points' },
  points_chores: { metric: 'chore_points' },
  points_all_time: { metric: 'points' },
  chore_count: { metric: 'completions' },
  ...Object.fromEntries(
    Object.entries(DAY_RULES).flatMap(([name, good_day]): [string, Target][] => [
      [`days_${name}`, { metric: 'good_days', good_day }],
      [`streak_${name}`, { metric: 'good_day_run', good_day }],
    ]),
  ),
};

function oneOf<Choice extends string>(entry: Entry, key: string, choices: Choice[]): Choice | undefined {
  return entry.choice(key, Object.fromEntries(choices.map((choice) => [choice, choice])));
}

/** `meanChore` is what a chore pays on average. */
export function readRule({ section, entry }: NamedRecord, meanChore: number, context: Context): Rule {
  if (section === 'achievements') return achievement(entry);
  if (section === 'challenges') return challenge(entry, context);
  return entry.isSet('badge_type') || entry.isSet('target') ? badge(entry) : flatBadge(entry, meanChore);
}

/** Of 0.3. As in later generations, one that counts chores becomes a rank if it must, to keep its multiplier. */
function flatBadge(entry: Entry, meanChore: number): Rule {
  const threshold = readAmount(entry, 'threshold_value');
  if (oneOf(entry, 'threshold_type', ['points', 'chore_count']) !== 'chore_count')
    return { metric: 'points', threshold };
  const every = entry.choice('chore_count_type', { daily: 'day', weekly: 'week', monthly: 'month', total: null });
  if (every || (readAmount(entry, 'points_multiplier') ?? 1) === 1) return { metric: 'completions', threshold, every };
  return { metric: 'points', threshold: Math.round((threshold ?? 1) * meanChore), approximate: true };
}

function badge(entry: Entry): Rule {
  const [target, schedule] = [entry.child('target'), entry.child('reset_schedule')];
  const threshold = readAmount(target, 'threshold_value') ?? readAmount(entry, 'threshold_value');
  const chosen = entry.child('tracked_chores').ids('selected_chores');
  const chores = chosen.length > 0 ? chosen : null;
  const counted = (): Rule => {
    const known = target.choice('target_type', TARGETS);
    return { ...(known ?? { metric: 'completions', approximate: true }), threshold, chores };
  };
  const kinds = ['cumulative', 'daily', 'periodic', 'special_occasion', 'achievement_linked', 'challenge_linked'];
  switch (oneOf(entry, 'badge_type', kinds)) {
    case 'daily':
      return { ...counted(), every: 'day' };
    case 'periodic':
      return { ...counted(), ...questTiming(schedule) };
    case 'special_occasion': {
      const timing = occasionTiming(schedule);
      return { metric: 'completions', threshold: 1, chores, ...timing, unwinnable: !timing };
    }
    case 'achievement_linked':
      return { metric: 'awards', threshold: 1, of_goal: entry.text('associated_achievement') };
    case 'challenge_linked':
      return { metric: 'awards', threshold: 1, of_goal: entry.text('associated_challenge') };
    default: {
      const [points, every] = [readAmount(target, 'maintenance_rules'), readCycle(schedule)];
      const grace_days = Math.floor(schedule.number('grace_period_days', 0, 365) ?? 0);
      return {
        metric: 'points',
        threshold,
        upkeep: points && every ? { points, every: named(every), grace_days } : null,
      };
    }
  }
}

function chosenChore(entry: Entry): string[] | null {
  const id = entry.text('selected_chore_id');
  return id === undefined ? null : [id];
}

function achievement(entry: Entry): Rule {
  const [threshold, chores] = [readAmount(entry, 'target_value'), chosenChore(entry)];
  const type = oneOf(entry, 'type', ['chore_streak', 'chore_total', 'daily_minimum']);
  if (type === 'chore_streak') return { metric: 'chore_streak', threshold, chores };
  if (type === 'daily_minimum')
    return { metric: 'good_days', threshold: 1, chores, good_day: { at_least: Math.ceil(threshold || 1) } };
  const of_goal = entry.text('source_badge_id');
  return of_goal ? { metric: 'awards', threshold, of_goal } : { threshold, chores, approximate: !type };
}

function challenge(entry: Entry, context: Context): Rule {
  const [threshold, chores] = [readAmount(entry, 'target_value'), chosenChore(entry)];
  const from = entry.day('start_date');
  // It is over at that instant, so one at midnight ends with the day before.
  const until = entry.day('end_date', -1);
  const type = oneOf(entry, 'type', ['total_within_window', 'daily_minimum']);
  if (type !== 'daily_minimum') return { threshold, chores, from, until, approximate: !type };
  const at_least = Math.ceil(readAmount(entry, 'required_daily') || threshold || 1);
  const days = until ? daysBetween(from ?? context.today, until) + 1 : 1;
  return { metric: 'good_days', good_day: { at_least }, threshold: days, chores, from, until, approximate: !until };
}
