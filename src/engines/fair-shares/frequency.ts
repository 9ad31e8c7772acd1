import type { Instant, TimeZone } from '../../schema/basics.ts';
import type { Reset } from '../../schema/settings.ts';
import { endsAtMidnight, type Schedule, seriesFor } from '../chores/schedule.ts';
import { readSpan, type Span } from '../time/duration.ts';
import { memo } from '../time/memo.ts';
import type { Series } from '../time/series.ts';
import { DAY, startOfDay, toWall } from '../time/zone.ts';

const DAYS_IN: Record<Span['unit'], number> = { m: 1 / 1440, h: 1 / 24, d: 1, w: 7, mo: 365.25 / 12 };
/** Whole weeks, so that a rule which names weekdays comes out exactly. */
export const DAYS_SAMPLED = 28;
const frequencies = memo<string, number>(5000);

/** How often a schedule comes round. A one-off, and a chore that is done whenever it is needed, give 0. */
export function timesADay(schedule: Schedule, reset: Reset, zone: TimeZone, now: Instant): number {
  const series = seriesFor(schedule, zone);
  if (series) {
    const today = startOfDay(zone, now);
    return frequencies(`${zone}|${schedule.due}|${schedule.repeat}|${today}`, () => sample(series, zone, today));
  }
  if (!schedule.repeat_after) return endsAtMidnight(reset) ? 1 : 0;
  const { count, unit } = readSpan(schedule.repeat_after);
  return 1 / (count * DAYS_IN[unit]);
}

/** From the next occurrence to the first that is four weeks after it, or more. */
function sample(series: Series, zone: TimeZone, today: Instant): number {
  const first = series.after(today);
  if (!first) return 0;
  let last = first;
  for (let count = 1; ; count += 1) {
    const next = series.after(last.at);
    if (!next) return count / Math.max(DAYS_SAMPLED, (last.at - today) / DAY);
    const days = (toWall(zone, next.at) - toWall(zone, first.at)) / DAY;
    if (days >= DAYS_SAMPLED) return count / days;
    last = next;
  }
}
