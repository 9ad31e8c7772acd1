import type { Instant, TimeZone } from '../../schema/basics.ts';
import type { Hold } from '../../schema/inbox.ts';
import type { Member } from '../../schema/records.ts';
import { DAY, dateOf, HOUR, MINUTE, midnightAfter, toInstant, toWall } from '../time/zone.ts';
import type { OpenShare } from './shares.ts';

/** `HH:MM` on the day `daysOn` from today. */
export function timeOnDay(zone: TimeZone, now: Instant, time: string, daysOn = 0): Instant {
  const sinceMidnight = Number(time.slice(0, 2)) * HOUR + Number(time.slice(3, 5)) * MINUTE;
  return toInstant(zone, dateOf(toWall(zone, now)) + daysOn * DAY + sinceMidnight);
}

function quietUntil(zone: TimeZone, now: Instant, quietHours: string | null): Instant | undefined {
  const [start, end] = quietHours?.split('-') ?? [];
  if (!start || !end) return undefined;
  for (const day of [-1, 0]) {
    const until = timeOnDay(zone, now, end, end < start ? day + 1 : day);
    if (timeOnDay(zone, now, start, day) <= now && now < until) return until;
  }
  return undefined;
}

/** The distinct instants, later today, at which this member is to be reminded. */
function remindersAhead(member: Member, shares: OpenShare[], now: Instant, midnight: Instant): number {
  if (member.messaging.muted.includes('reminder')) return 0;
  const own = shares.filter(({ about }) => about.responsible === member.id).flatMap(({ reminder }) => reminder ?? []);
  return new Set(own.filter((at) => at > now && at < midnight)).size;
}

export interface Held {
  hold: Hold;
  /** When this hold ends at the latest. Another may then take its place. */
  until: Instant;
}

/** The focus block or quiet hours that this member is in now. */
export function quietFor(
  { focus_until, home_focus_until, messaging }: Member,
  zone: TimeZone,
  now: Instant,
): Held | undefined {
  if (focus_until !== null && now < focus_until) return { hold: 'focus', until: focus_until };
  if (home_focus_until !== null && now < home_focus_until) return { hold: 'home_focus', until: home_focus_until };
  const until = quietUntil(zone, now, messaging.quiet_hours);
  return until === undefined ? undefined : { hold: 'quiet_hours', until };
}

/** What keeps any message that is not urgent from this member now. */
export function holdOn(
  member: Member,
  used: number,
  shares: OpenShare[],
  zone: TimeZone,
  now: Instant,
): Held | undefined {
  const quiet = quietFor(member, zone, now);
  if (quiet) return quiet;

  const { interruptions_per_day } = member.messaging;
  const midnight = midnightAfter(zone, now);
  if (used >= interruptions_per_day) return { hold: 'budget', until: midnight };
  const isSetAside = used + remindersAhead(member, shares, now, midnight) >= interruptions_per_day;
  return isSetAside ? { hold: 'reserved', until: midnight } : undefined;
}
