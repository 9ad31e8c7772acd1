import type { Id } from '../../schema/basics.ts';
import type { Duty, Page, Work } from '../../schema/goal-records.ts';
import type { DayRule, GoalSettings } from '../../schema/goals.ts';
import { sameShare } from './pages.ts';

/** `waiting` will be good if its claims are approved. `unfinished` is today, while it may still become good. */
export type Verdict = 'good' | 'waiting' | 'bad' | 'unfinished' | 'neutral';

interface Job {
  chore: Id;
  status: Work['status'] | 'undone';
  due: boolean;
  late: boolean;
  /** Not asked of them, so it can make a free day good but cannot hold up a good one. */
  extra: boolean;
  imported: boolean;
}

export function inScope({ chores }: GoalSettings, { chore }: { chore: Id }): boolean {
  return chores === null || chores.includes(chore);
}

function statusOf(work: Work[]): Job['status'] {
  const inOrder = ['approved', 'waiting', 'cleared'] as const;
  return inOrder.find((status) => work.some((item) => item.status === status)) ?? 'undone';
}

function jobsOf({ good_day, together }: GoalSettings, duties: Duty[], work: Work[], isOver: boolean): Job[] {
  const { due_only = true, at_least } = good_day ?? {};
  const anyTime = new Set(duties.filter(({ kind }) => kind === 'any_time').map(({ chore }) => chore));
  const due = duties.filter(({ kind }) => kind !== 'any_time');
  const jobs: Job[] = due.map((duty) => {
    const { chore, kind, late, member, owner, imported = false } = duty;
    const own = kind === 'coming' ? [] : work.filter((item) => sameShare(item, duty));
    const status = imported ? 'approved' : statusOf(own);
    const hasFailed = late || (isOver && status === 'undone');
    return { chore, status, due: true, late, extra: member !== owner && !together && !hasFailed, imported };
  });
  // Work done ahead of its due day counts on the day it is done. A chore for any time counts once.
  const rest = work.filter((item) => !due.some((duty) => sameShare(item, duty)));
  for (const chore of new Set([...anyTime, ...rest.map((item) => item.chore)])) {
    if (due_only && at_least === undefined && anyTime.has(chore)) continue;
    const imported = duties.some((duty) => duty.imported && duty.chore === chore);
    const status = imported ? 'approved' : statusOf(rest.filter((item) => item.chore === chore));
    jobs.push({ chore, status, due: false, late: false, extra: !anyTime.has(chore), imported });
  }
  return jobs.filter(({ status }) => status !== 'cleared');
}

function meets({ at_least, percent = 100, none_late }: DayRule, jobs: Job[], isDone: (job: Job) => boolean): boolean {
  const owed = jobs.filter(({ extra }) => !extra);
  if (none_late && owed.some((job) => job.late || (job.due && !isDone(job)))) return false;
  if (at_least !== undefined) return new Set(jobs.filter(isDone).map(({ chore }) => chore)).size >= at_least;
  return owed.length === 0 ? jobs.some(isDone) : owed.filter(isDone).length * 100 >= owed.length * percent;
}

function verdictFor(settings: GoalSettings, page: Page, member: Id, isOver: boolean): Verdict {
  const rule = settings.good_day ?? {};
  const isTheirs = (item: Duty | Work): boolean => item.member === member && inScope(settings, item);
  const duties = page.duties.filter((duty) => isTheirs(duty) && !(isOver && duty.kind === 'coming'));
  const jobs = jobsOf(settings, duties, page.work.filter(isTheirs), isOver);
  const wasAway = page.away.includes(member);
  if (jobs.length === 0 || (wasAway && duties.length === 0)) return 'neutral';

  // The other program has counted this day already.
  if (jobs.some(({ imported }) => imported) && meets(rule, jobs, ({ imported }) => imported)) return 'neutral';
  if (meets(rule, jobs, ({ status }) => status === 'approved')) return 'good';
  // Doing something on a free day, or on one that a pause cut short, never makes it worse than doing nothing.
  const owedNothing = jobs.every(({ extra, due }) => extra || (!due && rule.due_only !== false));
  if (wasAway || owedNothing) return 'neutral';
  if (meets(rule, jobs, ({ status }) => status !== 'undone')) return 'waiting';
  return isOver ? 'bad' : 'unfinished';
}

/** A team's day is as good as its worst member's. */
export function verdictOn(
  settings: GoalSettings,
  page: Page,
  counts: (member: Id) => boolean,
  isOver: boolean,
): Verdict {
  const members = new Set([...page.duties, ...page.work].map(({ member }) => member).filter(counts));
  const verdicts = [...members].map((member) => verdictFor(settings, page, member, isOver));
  return (['bad', 'unfinished', 'waiting', 'good'] as const).find((verdict) => verdicts.includes(verdict)) ?? 'neutral';
}
