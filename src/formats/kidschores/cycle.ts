import { endsAtDueTime, endsAtMidnight, seriesFor } from '../../engines/chores/schedule.ts';
import { midnightAfter, midnightFrom, startOfDay } from '../../engines/time/zone.ts';
import type { Due, Instant } from '../../schema/basics.ts';
import type { Reset } from '../../schema/settings.ts';
import type { Context } from './entry.ts';
import type { Plan } from './plan.ts';
import type { Standing } from './standing.ts';

/** How the first round begins. `continues` is whether it is the cycle that the file was in, with that cycle's claims. */
export interface Cycle {
  continues: boolean;
  /** Set where it is not the first occurrence still to come. */
  due?: Due;
}

/** When anyone last claimed or was approved in the file's cycle. */
export function latestActivity(standings: Standing[]): Instant | undefined {
  const times = standings.flatMap(({ done, waiting, claimedInCycle }) => [
    ...(done ? [done.approved_at] : []),
    ...(claimedInCycle ? waiting.slice(-1) : []),
  ]);
  return times.length > 0 ? Math.max(...times) : undefined;
}

/** Never begins a round whose end has passed: it would close at once, with misses and with its claims cleared or paid. */
export function cycleOf(plan: Plan, reset: Reset, activity: Instant | undefined, context: Context): Cycle {
  const { zone, now } = context;
  const { cycleDue } = plan;
  const series = seriesFor(plan.schedule, zone);
  const today = activity !== undefined && activity >= startOfDay(zone, now);
  if (!series || !cycleDue) return { continues: cycleDue !== undefined || !endsAtMidnight(reset) || today };

  const dueAt = (due: Due): Cycle => ({ continues: true, due: due.at === series.after(now)?.at ? undefined : due });
  if (cycleDue.at > now) return dueAt(cycleDue);
  if (activity === undefined || endsAtDueTime(reset)) return { continues: false };
  if (!endsAtMidnight(reset) || midnightFrom(zone, cycleDue.at) > now) return dueAt(cycleDue);

  // Late work done today held the chore until midnight, so today's occurrence must not be earned again.
  const todays = series.after(startOfDay(zone, now));
  return today && todays && todays.at <= midnightAfter(zone, now) ? dueAt(todays) : { continues: false };
}
