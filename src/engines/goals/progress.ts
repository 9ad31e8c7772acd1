import type { Day, Id } from '../../schema/basics.ts';
import type { Goal, Goals, HeadStart, Page, Progress, Window } from '../../schema/goal-records.ts';
import { addAmounts } from '../points/amounts.ts';
import { inScope, verdictOn } from './days.ts';
import { contains, windowOn } from './windows.ts';

/** One member's part in a goal; or, with null, the team's. */
export interface Pursuit {
  goals: Goals;
  goal: Goal;
  member: Id | null;
  today: Day;
}

export function noProgress(window: Window): Progress {
  return { window, count: 0, bad_days: 0, waiting_days: 0, streaks: {}, met_on: null };
}

function isOfPursuit({ goal, member }: Pursuit, other: Id): boolean {
  return member === null ? (goal.settings.members?.includes(other) ?? true) : other === member;
}

function afterDay(pursuit: Pursuit, progress: Progress, page: Page): Partial<Progress> {
  const { goal, today } = pursuit;
  if (page.day < goal.made_on) return {};
  const verdict = verdictOn(goal.settings, page, (member) => isOfPursuit(pursuit, member), page.day < today);
  const { metric, threshold } = goal.settings;
  const { count, bad_days, waiting_days, window } = progress;
  if (verdict === 'waiting') return { waiting_days: waiting_days + 1 };
  // A file may not hold all that was done on the day of its import.
  if (verdict === 'bad' && headStartsOf(pursuit, page).length > 0) return {};
  if (verdict === 'bad') return { bad_days: bad_days + 1, count: metric === 'good_day_run' ? 0 : count };
  if (verdict !== 'good') return {};
  const isPerfect = page.day === window.until && bad_days + waiting_days === 0 && count + 1 >= threshold;
  return metric === 'perfect' && isPerfect ? { count: count + 1, met_on: page.day } : { count: count + 1 };
}

/** As a chore's own streak, but a revoked claim is missing from it however old it is. */
function afterStreaks(pursuit: Pursuit, progress: Progress, page: Page): Partial<Progress> {
  const { settings } = pursuit.goal;
  const done = page.work.filter(({ status, pays, owner }) => status === 'approved' && pays === owner);
  const events = [
    ...done.map((work) => ({ ...work, member: work.owner })),
    ...page.lost_streaks.map((loss) => ({ ...loss, round: null })),
  ]
    .filter((event) => isOfPursuit(pursuit, event.member) && inScope(settings, event))
    .sort((a, b) => a.sequence - b.sequence);
  const streaks = { ...progress.streaks };
  let { met_on } = progress;
  for (const event of events) {
    const key = `${event.member}/${event.chore}`;
    if (event.round === null) delete streaks[key];
    else if (streaks[key]?.round !== event.round)
      streaks[key] = { length: (streaks[key]?.length ?? 0) + 1, round: event.round };
    if ((streaks[key]?.length ?? 0) >= settings.threshold) met_on ??= page.day;
  }
  return { streaks, met_on, count: Math.max(0, ...Object.values(streaks).map(({ length }) => length)) };
}

function afterPage(pursuit: Pursuit, progress: Progress, page: Page): Partial<Progress> {
  const { settings } = pursuit.goal;
  const done = page.work.filter((work) => work.status === 'approved' && inScope(settings, work));
  switch (settings.metric) {
    case 'completions':
      return { count: progress.count + done.filter(({ member }) => isOfPursuit(pursuit, member)).length };
    case 'points':
    case 'chore_points': {
      const pay = done.filter(({ pays }) => isOfPursuit(pursuit, pays));
      const gifts = settings.metric === 'points' ? page.gifts.filter(({ member }) => isOfPursuit(pursuit, member)) : [];
      return { count: [...pay, ...gifts].reduce((sum, { points }) => addAmounts(sum, points), progress.count) };
    }
    case 'awards': {
      const won = pursuit.goals.awards.filter(
        ({ goal, day, member, taken_away, imported }) =>
          day === page.day && goal === settings.of_goal && !taken_away && !imported && isOfPursuit(pursuit, member),
      );
      // A team's win is one win, though each of them has an award for it.
      const isTeams = pursuit.goals.list.some(({ id, settings: { together } }) => id === settings.of_goal && together);
      return { count: progress.count + (isTeams ? Math.min(won.length, 1) : won.length) };
    }
    case 'chore_streak':
      return afterStreaks(pursuit, progress, page);
    default:
      return afterDay(pursuit, progress, page);
  }
}

function headStartsOf(pursuit: Pursuit, { head_starts = [] }: Page): HeadStart[] {
  const { id, settings } = pursuit.goal;
  return head_starts.filter(
    ({ goal, metric, member }) => goal === id && metric === settings.metric && isOfPursuit(pursuit, member),
  );
}

function withHeadStarts(pursuit: Pursuit, progress: Progress, page: Page): Progress {
  const own = headStartsOf(pursuit, page);
  if (own.length === 0) return progress;
  const begun = { ...progress, streaks: { ...progress.streaks } };
  for (const { member, on_chore, count } of own) {
    if (on_chore === null) begun.count = addAmounts(begun.count, count);
    else begun.streaks[`${member}/${on_chore}`] = { length: count, round: -1 };
  }
  return begun;
}

/** Oldest first: the progress in each window that the folded past or these pages reach. */
export function trace(pursuit: Pursuit, pages: Page[] = pursuit.goals.pages): Progress[] {
  const { goals, goal, member } = pursuit;
  const { metric, threshold } = goal.settings;
  const folded = goals.standings.find((standing) => standing.goal === goal.id && standing.member === member);
  const windows = folded ? [folded.progress] : [];
  for (const page of pages) {
    const last = windows.at(-1);
    const window = last && contains(last.window, page.day) ? last.window : windowOn(goal.settings, page.day);
    if (!window) continue;
    const before = withHeadStarts(pursuit, (window === last?.window && windows.pop()) || noProgress(window), page);
    const after = { ...before, ...afterPage(pursuit, before, page) };
    if (metric !== 'perfect' && after.count >= threshold) after.met_on ??= page.day;
    windows.push(after);
  }
  return windows;
}

/** The day on which it was met, if it was. A perfect window that ends on a free day is met once it is over. */
export function metOn({ goal, today }: Pursuit, progress: Progress): Day | null {
  const { window, count, bad_days, waiting_days, met_on } = progress;
  const { metric, threshold } = goal.settings;
  const endedWell = metric === 'perfect' && window.until < today && bad_days + waiting_days === 0 && count >= threshold;
  return endedWell ? window.until : met_on;
}
