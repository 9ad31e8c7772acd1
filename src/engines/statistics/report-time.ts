import type { Day, Instant } from '../../schema/basics.ts';
import type { Household, Member } from '../../schema/records.ts';
import { mailboxOf } from '../messages/post.ts';
import { writeWall } from '../time/local-time.ts';
import { DAY, dateOf, HOUR, mondayOfWall, toInstant, toWall } from '../time/zone.ts';

/** Where quiet hours last longer, the gate holds it until they end. */
const TIME_OF_DAY = 8 * HOUR;

export function nextReport({ settings }: Household, { messaging }: Member, now: Instant): Instant | undefined {
  if (!messaging.weekly_report) return undefined;
  const zone = settings.time_zone;
  const morning = mondayOfWall(toWall(zone, now)) + TIME_OF_DAY;
  const thisWeek = toInstant(zone, morning);
  return thisWeek > now ? thisWeek : toInstant(zone, morning + 7 * DAY);
}

/** The first day of the week on which the member is now owed a report. After Monday it is no longer news. */
export function weekToReport({ settings, post }: Household, { id, messaging }: Member, now: Instant): Day | undefined {
  if (!messaging.weekly_report) return undefined;
  const zone = settings.time_zone;
  const wall = toWall(zone, now);
  const monday = mondayOfWall(wall);
  if (dateOf(wall) !== monday || now < toInstant(zone, monday + TIME_OF_DAY)) return undefined;
  const week = writeWall({ wall: monday - 7 * DAY, dateOnly: true });
  return mailboxOf(post, id).reported_week === week ? undefined : week;
}
