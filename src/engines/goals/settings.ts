import { type Id, type Instant, nameKey } from '../../schema/basics.ts';
import { GOAL_DEFAULTS } from '../../schema/defaults.ts';
import type { Flaw } from '../../schema/flaws.ts';
import type { Goal } from '../../schema/goal-records.ts';
import { DAY_METRICS, type GoalChanges, type GoalSettings, isRank, POINT_METRICS } from '../../schema/goals.ts';
import type { Household } from '../../schema/records.ts';
import { type Answer, accept, type Refusal, refuse } from '../../schema/refusals.ts';
import type { PresetKind } from '../../schema/shop.ts';
import { currentMembers, withChanges } from '../household/lookup.ts';
import { writeDate } from '../time/local-time.ts';
import { sourcesOf } from './ranks.ts';
import { followsCalendar, longestWindow, naturalStart, nearestWindow } from './windows.ts';

type Named = { id: Id; name: string };
type Unknown = Extract<Refusal['code'], `unknown_${'member' | 'chore' | 'reward' | 'preset' | 'goal'}`>;

function named(records: { id: Id; settings: { name: string } }[]): Named[] {
  return records.map(({ id, settings }) => ({ id, name: settings.name }));
}

function idAmong(records: Named[], ref: string): Id | undefined {
  return (records.find(({ id }) => id === ref) ?? records.find(({ name }) => nameKey(name) === nameKey(ref)))?.id;
}

/** By id or by name. */
export function findGoal({ goals }: Household, ref: string): Goal | undefined {
  const id = idAmong(named(goals.list), ref);
  return goals.list.find((goal) => goal.id === id);
}

/** Names become ids. What the goal named before may stay, even if it has been deleted since. */
function withIds(household: Household, settings: GoalSettings, before?: GoalSettings): Answer<GoalSettings> {
  const { shop, chores, goals } = household;
  const unknown: Refusal[] = [];
  const ids = (code: Unknown, records: Named[], refs: string[], known?: string[] | null): Id[] =>
    refs.map((ref) => {
      const id = idAmong(records, ref) ?? known?.find((old) => old === ref);
      if (id === undefined) unknown.push({ code, name: ref });
      return id ?? ref;
    });
  const presets = (kind: PresetKind): Named[] => shop.presets.filter((preset) => preset.kind === kind);

  const { members, of_goal } = settings;
  const prize = { ...settings.prize };
  if (prize.rewards) prize.rewards = ids('unknown_reward', named(shop.rewards), prize.rewards, before?.prize.rewards);
  if (prize.bonuses) prize.bonuses = ids('unknown_preset', presets('bonus'), prize.bonuses, before?.prize.bonuses);
  if (prize.penalties)
    prize.penalties = ids('unknown_preset', presets('penalty'), prize.penalties, before?.prize.penalties);
  const resolved = {
    ...settings,
    prize,
    members: members && [...new Set(ids('unknown_member', currentMembers(household), members, before?.members))],
    chores: settings.chores && [...new Set(ids('unknown_chore', named(chores), settings.chores, before?.chores))],
    of_goal: of_goal && (ids('unknown_goal', named(goals.list), [of_goal])[0] ?? null),
  };
  return unknown[0] ? refuse(unknown[0]) : accept(resolved);
}

function metricFlaw(settings: GoalSettings): Flaw | undefined {
  const { metric, good_day, of_goal, chores, threshold } = settings;
  const notFor = (setting: string): Flaw => ({ setting, reason: 'not_for_metric', value: metric });
  if (good_day && !DAY_METRICS.includes(metric)) return notFor('good_day');
  if (good_day?.at_least && good_day.percent)
    return { setting: 'good_day.at_least', reason: 'not_with', value: 'percent' };
  if (chores && (good_day?.at_least ?? 0) > chores.length) {
    return { setting: 'good_day.at_least', reason: 'more_chores_than_chosen', limit: String(chores.length) };
  }
  if (of_goal && metric !== 'awards') return notFor('of_goal');
  if (!of_goal && metric === 'awards') return { setting: 'of_goal', reason: 'missing' };
  if (chores && (metric === 'points' || metric === 'awards')) return notFor('chores');
  if (!POINT_METRICS.includes(metric) && !Number.isInteger(threshold)) {
    return { setting: 'threshold', reason: 'wrong_type', limit: 'int' };
  }
  if (settings.prize.multiplier !== undefined && !isRank(settings))
    return { setting: 'prize.multiplier', reason: 'needs_rank' };
  return settings.upkeep && !isRank(settings) ? { setting: 'upkeep', reason: 'needs_rank' } : undefined;
}

function windowFlaw(settings: GoalSettings): Flaw | undefined {
  const { metric, every, yearly_on, first_day_only, from, until } = settings;
  if (every && yearly_on) return { setting: 'yearly_on', reason: 'not_with', value: 'every' };
  if (first_day_only && !every) return { setting: 'first_day_only', reason: 'needs_setting', value: 'every' };
  if (from && until && until < from) return { setting: 'until', reason: 'ends_before_start', value: until };
  if (from && !nearestWindow(settings, from)) return { setting: 'until', reason: 'never_open' };
  if (DAY_METRICS.includes(metric) && settings.threshold > longestWindow(settings)) {
    return { setting: 'threshold', reason: 'more_days_than_window', limit: String(longestWindow(settings)) };
  }
  return metric === 'perfect' && !(every ?? yearly_on ?? until) ? { setting: 'every', reason: 'needs_end' } : undefined;
}

function neighbourFlaw({ goals }: Household, { name, of_goal }: GoalSettings, id?: Id): Flaw | undefined {
  if (goals.list.some((other) => other.id !== id && nameKey(other.settings.name) === nameKey(name))) {
    return { setting: 'name', reason: 'name_taken', value: name };
  }
  const sources = sourcesOf(goals, of_goal);
  const isCircle = sources.some((source) => source.id === id);
  return isCircle ? { setting: 'of_goal', reason: 'goal_circle', value: sources[0]?.settings.name } : undefined;
}

/** A goal's settings after these changes, or a new goal's; refused unless they can work together. */
export function validGoal(household: Household, now: Instant, changes: GoalChanges, goal?: Goal): Answer<GoalSettings> {
  const changed = withChanges(goal?.settings ?? { name: '', ...GOAL_DEFAULTS }, changes);
  const resolved = withIds(household, changed, goal?.settings);
  if (!resolved.ok) return resolved;
  const settings = resolved.result;
  if (settings.every && !followsCalendar(settings.every)) {
    settings.from ??= naturalStart(settings.every, writeDate(household.settings.time_zone, now));
  }
  const flaw = neighbourFlaw(household, settings, goal?.id) ?? metricFlaw(settings) ?? windowFlaw(settings);
  return flaw ? refuse({ code: 'invalid_settings', ...flaw }) : accept(settings);
}
