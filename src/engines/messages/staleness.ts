import { dequal } from 'dequal/lite';
import type { Instant } from '../../schema/basics.ts';
import type { Message } from '../../schema/messages.ts';
import type { Household } from '../../schema/records.ts';
import { isWaiting } from '../chores/words.ts';
import { heldAt } from '../home/calls.ts';
import { owedSetback } from '../home/thermostats.ts';
import { findMember } from '../household/lookup.ts';
import { isHiddenFrom } from '../points/players.ts';
import { DAY, startOfDay } from '../time/zone.ts';
import { isRetracted } from './retraction.ts';
import { type Notice, noticeKey, noticesAt, openSharesOf } from './shares.ts';

/** Tells whether a message is still worth saying now. */
export function freshnessAt(
  household: Household,
  now: Instant,
  notices: Map<string, Notice> = noticesAt(household, openSharesOf(household, now), now),
): (message: Message) => boolean {
  const stands = standingAt(household, now, notices);
  return (message) => message.raised_at <= now && now < message.raised_at + DAY && stands(message);
}

/** Tells whether what a message says still holds, however old it is. */
export function standingAt(
  household: Household,
  now: Instant,
  notices: Map<string, Notice> = noticesAt(household, openSharesOf(household, now), now),
): (message: Message) => boolean {
  return (message) => {
    const { kind, member, raised_at, subject } = message;
    if (!findMember(household, member) || isRetracted(household.post, message)) return false;
    if (subject.of === 'share') return notices.has(noticeKey({ kind, member, share: subject.share }));
    if (subject.of === 'day') return raised_at >= startOfDay(household.settings.time_zone, now);
    if (subject.of === 'week') return true;

    const { signal } = subject;
    if (signal.type === 'calls_held')
      return heldAt(household.home, now).some(({ question }) => question === signal.question);
    if (signal.type === 'call_ended' && signal.retry) return owedSetback(household.home, signal.call) !== undefined;
    if (isHiddenFrom(household, member, signal)) return false;
    if (signal.type === 'goal_won')
      return household.goals.awards.some(({ id, taken_away }) => id === signal.award && !taken_away);
    if (signal.type === 'reward_requested') return household.shop.requests.some(({ id }) => id === signal.request);
    if (signal.type === 'claim_made') {
      const chore = household.chores.find(({ id }) => id === signal.chore);
      return chore?.claims.some((claim) => claim.id === signal.claim && isWaiting(claim)) ?? false;
    }
    if (signal.type === 'swap_offered') {
      const swaps = household.chores.find(({ id }) => id === signal.chore)?.swaps ?? [];
      return swaps.some(({ occurrence, asked }) => occurrence.at === signal.occurrence.at && asked === signal.asked);
    }
    if (signal.type !== 'pause_requested') return true;
    const request = findMember(household, signal.member)?.pause_request;
    return request?.at === raised_at && request.from === signal.from && dequal(request.until, signal.until);
  };
}
