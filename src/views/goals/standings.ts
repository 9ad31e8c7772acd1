import { awardsIn, awardsOf, winnings } from '../../engines/goals/awards.ts';
import { metOn, noProgress, type Pursuit, trace } from '../../engines/goals/progress.ts';
import { earnedToward } from '../../engines/goals/ranks.ts';
import { daysBetween, later, sameWindow } from '../../engines/goals/windows.ts';
import type { Id } from '../../schema/basics.ts';
import type { Goal, Page, Progress, Window } from '../../schema/goal-records.ts';
import type { StandingView } from '../../schema/goal-views.ts';
import { isRank } from '../../schema/goals.ts';
import { sayAmount } from '../amounts.ts';
import type { Reader } from '../wording.ts';
import { sayDay, todayOf } from './words.ts';

function progressIn(pursuit: Pursuit, window: Window, pages?: Page[]): Progress {
  return trace(pursuit, pages).find((progress) => sameWindow(window, progress.window)) ?? noProgress(window);
}

/** The most good days that a perfect window can still have. */
function daysWithinReach(pursuit: Pursuit, window: Window): number {
  const { goals, today } = pursuit;
  const past = goals.pages.filter(({ day }) => day < today);
  const { count, waiting_days } = progressIn(pursuit, window, past);
  return count + waiting_days + Math.max(0, daysBetween(later(today, window.from), window.until) + 1);
}

function stateOf(pursuit: Pursuit, progress: Progress): StandingView['state'] {
  const { goals, goal, member, today } = pursuit;
  const { window, bad_days } = progress;
  const awards = awardsIn(awardsOf(goals, goal.id, member), window, metOn(pursuit, progress));
  if (awards.length > 0) return awards.every(({ taken_away }) => taken_away) ? 'taken_away' : 'won';
  if (window.from > today) return 'not_begun';
  if (window.until < today) return 'over';
  return goal.settings.metric === 'perfect' && bad_days > 0 ? 'spoilt' : 'open';
}

function sayStanding(
  reader: Reader,
  { settings: { metric } }: Goal,
  window: Window,
  { state, progress, threshold }: Pick<StandingView, 'state' | 'progress' | 'threshold'>,
): string {
  const { t } = reader.language;
  if (state !== 'open') {
    return t(`goals.progress.${state}`, { day: sayDay(reader, state === 'over' ? window.until : window.from) });
  }
  return metric === 'points' || metric === 'chore_points'
    ? t('goals.progress.amount', { progress, amount: sayAmount(reader, threshold) })
    : t(`goals.progress.${metric}`, { progress, threshold });
}

/** A null member is the team of `players`. */
export function standingView(
  reader: Reader,
  goal: Goal,
  window: Window,
  member: Id | null,
  players: Id[],
): StandingView {
  const { goals, members } = reader.household;
  const { settings } = goal;
  const pursuit = { goals, goal, member, today: todayOf(reader) };
  const climber = isRank(settings) ? members.find(({ id }) => id === member) : undefined;
  const reached = climber
    ? { ...noProgress(window), count: earnedToward(goals, goal, climber) }
    : progressIn(pursuit, window);
  const state = stateOf(pursuit, reached);
  const won = state === 'won';
  const withinReach = settings.metric === 'perfect' ? (won ? reached.count : daysWithinReach(pursuit, window)) : 0;
  const threshold = Math.max(settings.threshold, withinReach);
  // A run that has broken since it won still shows a full bar.
  const standing = { state, threshold, progress: won ? Math.max(reached.count, threshold) : reached.count };
  const times = (member === null ? players : [member]).map((id) => winnings(goals, goal.id, id).times);
  return {
    ...standing,
    member,
    won,
    sentence: sayStanding(reader, goal, window, standing),
    times_won: Math.max(0, ...times),
  };
}
