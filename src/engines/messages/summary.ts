import type { Instant } from '../../schema/basics.ts';
import type { Post } from '../../schema/messages.ts';
import type { Household, Member } from '../../schema/records.ts';
import { waitingClaimsOf } from '../chores/words.ts';
import { hasRole } from '../household/access.ts';
import { HOUR, midnightAfter, startOfDay } from '../time/zone.ts';
import { timeOnDay } from './holds.ts';
import { mailboxOf, raise, withMailbox } from './post.ts';
import type { OpenShare } from './shares.ts';

/** Switching it on in the evening, or a server that was down all morning, does not bring a "good morning" at night. */
const WORTH_SAYING_FOR = 3 * HOUR;

/** Raises the member's summary once a day, at their time, unless there is nothing to say. */
export function raiseSummary(
  post: Post,
  household: Household,
  member: Member,
  shares: OpenShare[],
  now: Instant,
): Post {
  const time = member.messaging.morning_summary;
  if (time === null) return post;
  const zone = household.settings.time_zone;
  const [day, from] = [startOfDay(zone, now), timeOnDay(zone, now, time)];
  if (now < from || now >= from + WORTH_SAYING_FOR || mailboxOf(post, member.id).summarised_day === day) return post;

  const midnight = midnightAfter(zone, now);
  const today = shares
    .map(({ about }) => about)
    .filter(({ responsible, due }) => responsible === member.id && (due?.at ?? now) <= midnight);
  const queue = hasRole(member, 'approver') ? waitingClaimsOf(household.chores) : [];
  const noted = withMailbox(post, member.id, { summarised_day: day });
  if (member.pause || today.length + queue.length === 0) return noted;

  const inOrder = today.sort((a, b) => (a.due?.at ?? midnight) - (b.due?.at ?? midnight));
  const subject = { of: 'day', shares: inOrder, waiting_claims: queue.length } as const;
  return raise(noted, { member: member.id, kind: 'morning_summary', raised_at: now, subject });
}

export function nextSummary({ settings }: Household, { messaging }: Member, now: Instant): Instant | undefined {
  const time = messaging.morning_summary;
  return time === null
    ? undefined
    : [0, 1].map((day) => timeOnDay(settings.time_zone, now, time, day)).find((at) => at > now);
}
