// Badges, achievements and challenges, each as one goal that the household will accept.
import { longestWindow, nearestWindow } from '../../engines/goals/windows.ts';
import { addDays } from '../../engines/statistics/periods.ts';
import { LIMITS } from '../../schema/basics.ts';
import { GOAL_DEFAULTS } from '../../schema/defaults.ts';
import { DAY_METRICS, type GoalSettings, isRank, POINT_METRICS, type Prize } from '../../schema/goals.ts';
import type { Fields } from '../values.ts';
import type { Context, Entry } from './entry.ts';
import { type Rule, readRule } from './goal-rules.ts';
import type { Person } from './people.ts';
import {
  assigneeIds,
  type NamedRecord,
  namedRecords,
  peopleNamed,
  readAmount,
  readLooks,
  reportLabels,
} from './records.ts';
import type { ReadShop } from './shop.ts';

export const GOAL_SECTIONS = ['badges', 'achievements', 'challenges'];

export interface ReadGoal extends NamedRecord {
  settings: GoalSettings;
}

interface Surroundings {
  people: Person[];
  /** Names by id. */
  chores: Map<string, string>;
  meanChore: number;
  shop: ReadShop;
}

const MOST_EXTRAS = 20;

/** Each comes after the one whose awards it counts. */
export function readGoals(payload: Fields, around: Surroundings, context: Context): ReadGoal[] {
  const read: ReadGoal[] = [];
  const isReady = ({ of_goal }: Rule): boolean => !of_goal || read.some(({ id }) => id === of_goal);
  let waiting = namedRecords(payload, GOAL_SECTIONS, context).map((record) => ({
    record,
    rule: readRule(record, around.meanChore, context),
  }));
  while (waiting.length > 0) {
    const ready = waiting.filter(({ rule }) => isReady(rule));
    // What is left counts the awards of something deleted, or of itself.
    const next = ready.length > 0 ? ready : waiting;
    for (const { record, rule } of next) {
      const of_goal = read.find(({ id }) => id === rule.of_goal)?.settings.name ?? null;
      read.push({ ...record, settings: settingsOf(record.entry, { ...rule, of_goal }, around, context) });
    }
    waiting = waiting.filter((one) => !next.includes(one));
  }
  return read;
}

function settingsOf(entry: Entry, read: Rule, around: Surroundings, context: Context): GoalSettings {
  const { approximate, unwinnable, ...rule } = read;
  const given = Object.fromEntries(Object.entries(rule).filter(([, value]) => value !== undefined));
  const ids = assigneeIds(entry, 'assigned_to');
  const members = peopleNamed(ids, around.people, entry, context).map(({ member }) => member.name);
  const chores = [...new Set(rule.chores?.flatMap((id) => around.chores.get(id) ?? []))];
  const wanted: GoalSettings = {
    ...GOAL_DEFAULTS,
    ...readLooks(entry, context),
    ...given,
    members: members.length > 0 ? members : null,
    chores: chores.length > 0 && rule.metric !== 'points' ? chores : null,
  };
  const hasLost =
    (ids.length > 0 && !wanted.members) ||
    (rule.chores && chores.length === 0) ||
    (wanted.metric === 'awards' && !wanted.of_goal);
  const fitted = withinLimits(wanted);
  const isOver = unwinnable || hasLost || !nearestWindow(fitted, fitted.from ?? context.today);
  const settings = isOver ? ended(fitted, context) : fitted;

  reportLabels(entry, context);
  if (isOver) context.report.add('goal_ended', entry.name);
  else if (approximate || fitted.threshold !== rule.threshold || fitted.chores !== wanted.chores)
    context.report.add('goal_approximated', entry.name);
  return { ...settings, prize: readPrize(entry, isRank(settings), around.shop, context) };
}

function withinLimits(settings: GoalSettings): GoalSettings {
  const { metric, chores, good_day } = settings;
  const positive = settings.threshold > 0 ? Math.min(settings.threshold, LIMITS.points) : 1;
  const most = DAY_METRICS.includes(metric) ? Math.max(1, longestWindow(settings)) : LIMITS.points;
  const at_least = good_day?.at_least && Math.min(good_day.at_least, LIMITS.chores);
  return {
    ...settings,
    threshold: POINT_METRICS.includes(metric) ? positive : Math.min(Math.ceil(positive), most),
    good_day: at_least ? { at_least } : good_day,
    // A day is judged by different chores, so there must be enough of them.
    chores: chores && (at_least ?? 0) > chores.length ? null : chores,
  };
}

/** It is kept for the sake of those who won it. */
function ended(settings: GoalSettings, { today }: Context): GoalSettings {
  const metric = settings.metric === 'awards' && !settings.of_goal ? 'completions' : settings.metric;
  const timing = { every: null, yearly_on: null, first_day_only: false, from: null, until: addDays(today, -1) };
  return withinLimits({ ...settings, ...timing, metric, upkeep: null });
}

/** Where a badge lists its prizes, the other fields are leftovers of the form. */
function readPrize(entry: Entry, ofRank: boolean, shop: ReadShop, { report }: Context): Prize {
  const awards = entry.isSet('awards') ? entry.child('awards') : entry;
  const items = awards.ids('award_items');
  const gives = (item: string): boolean => !awards.isSet('award_items') || items.includes(item);
  const prize: Prize = {};
  const points = readAmount(entry, 'reward_points') ?? (gives('points') ? readAmount(awards, 'award_points') : 0);
  if (points) prize.points = points;
  const multiplier = (gives('multiplier') && awards.number('points_multiplier', 0.01, 100)) || 1;
  if (multiplier !== 1 && ofRank) prize.multiplier = multiplier;
  if (multiplier !== 1 && !ofRank) report.add('multiplier_dropped', entry.name);

  const older = awards.isSet('award_items') && !items.includes('reward') ? [] : awards.ids('award_reward');
  for (const [kind, prefix] of [
    ['rewards', 'reward:'],
    ['bonuses', 'bonus:'],
    ['penalties', 'penalty:'],
  ] as const) {
    const listed = items.filter((item) => item.startsWith(prefix)).map((item) => item.slice(prefix.length));
    const ids = [...new Set(kind === 'rewards' ? [...listed, ...older] : listed)];
    const names = ids.flatMap((id) => shop[kind].get(id)?.name ?? []).slice(0, MOST_EXTRAS);
    if (names.length < ids.length) report.add('prize_gone', entry.name);
    if (names.length > 0) prize[kind] = names;
  }
  return prize;
}
