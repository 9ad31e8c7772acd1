import { hasRole } from '../engines/household/access.ts';
import { currentMembers } from '../engines/household/lookup.ts';
import { raise, withMailbox } from '../engines/messages/post.ts';
import { count, zoneBefore } from '../engines/statistics/count.ts';
import { weekToReport } from '../engines/statistics/report-time.ts';
import { loadWeek } from '../store/statistics.ts';
import type { Store } from '../store/tables.ts';
import type { UnitOfWork } from './work/unit-of-work.ts';

/** Runs when the timer has caught a household up to the real now, just before the message gate. */
export async function raiseReports(work: UnitOfWork, store: Store): Promise<void> {
  const { household, history, ledger, now } = work;
  for (const member of currentMembers(household)) {
    const week = weekToReport(household, member, now);
    if (week === undefined) continue;
    // After an outage, Sunday's misses are in this very unit of work.
    const unstored = count(history, ledger, zoneBefore(history, household.settings.time_zone)).counts;
    const summary = await loadWeek(store, household, hasRole(member, 'approver') ? null : member.id, week, unstored);
    const noted = withMailbox(work.household.post, member.id, { reported_week: week });
    const message = { member: member.id, kind: 'weekly_report', raised_at: now } as const;
    const hasNews = summary.members.length > 0;
    work.change({ post: hasNews ? raise(noted, { ...message, subject: { of: 'week', summary } }) : noted });
  }
}
