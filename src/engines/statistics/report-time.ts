import type { Day, Instant, TimeZone } from '../../schema/basics.ts';
import type { Household, Member } from '../../schema/records.ts';
import { mailboxOf } from '../messages/post.ts';
import { writeDate } from '../time/local-time.ts';
import { DAY, HOUR, toInstant } from '../time/zone.ts';
import { addDays, periodOf } from './periods.ts';

/** Where quiet hours last longer, the gate holds it until they end. */
const TIME_OF_DAY = 8 * HOUR;

function mondayOf(zone: TimeZone, now: Instant): Day {
  return periodOf('week', writeDate(zone, now)).from;
}

export function nextReport({ settings }: Household, { messaging }: Member, now: Instant): Instant | undefined {
  if (!messaging.weekly_report) return undefined;
  const morning = Date.parse(mondayOf(settings.time_zone, now)) + TIME_OF_DAY;
  return [morning, morning + 7 * DAY].map((wall) => toInstant(settings.time_zone, wall)).find((at) => at > now);
}

/** The first day of the week on which the member is now owed a report. After Monday it is no longer news. */
export function weekToReport({ settings, post }: Household, { id, messaging }: Member, now: Instant): Day | undefined {
  if (!messaging.weekly_report) return undefined;
  const zone = settings.time_zone;
  const monday = mondayOf(zone, now);
  const week = addDays(monday, -7);
  const isTime = writeDate(zone, now) === monday && now >= toInstant(zone, Date.parse(monday) + TIME_OF_DAY);
  return isTime && mailboxOf(post, id).reported_week !== week ? week : undefined;
}
