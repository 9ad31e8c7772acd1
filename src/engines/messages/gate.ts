import type { Instant } from '../../schema/basics.ts';
import type { Delivery, Message, PastMessage, Post } from '../../schema/messages.ts';
import type { Household } from '../../schema/records.ts';
import { MessageKind } from '../../schema/settings.ts';
import { currentMembers, findMember } from '../household/lookup.ts';
import { earliestAfter } from '../settle/wake.ts';
import { nextReport } from '../statistics/report-time.ts';
import { DAY, startOfDay } from '../time/zone.ts';
import { holdOn, quietFor } from './holds.ts';
import { raise, usedOn, withMailbox } from './post.ts';
import { type Notice, noticeKey, noticesAt, openSharesOf, stillRelevant } from './shares.ts';
import { freshnessAt } from './staleness.ts';
import { nextSummary, raiseSummary } from './summary.ts';

const KINDS = MessageKind.options;
const [URGENT, NORMAL, LOW] = [0, 1, 2];

export const URGENCY: Record<MessageKind, number> = {
  reminder: URGENT,
  due_window: LOW,
  overdue: NORMAL,
  claim_waiting: NORMAL,
  approved: LOW,
  disapproved: NORMAL,
  missed: NORMAL,
  needs_attention: NORMAL,
  takeover: NORMAL,
  handed_back: NORMAL,
  lights_off: LOW,
  appliance_done: LOW,
  confirm_call: LOW,
  call_failed: NORMAL,
  pause_request: NORMAL,
  pause_answered: NORMAL,
  reward_request: NORMAL,
  reward_answered: LOW,
  points_changed: LOW,
  goal_won: LOW,
  morning_summary: NORMAL,
  weekly_report: LOW,
};

export interface Gated {
  post: Post;
  deliveries: Delivery[];
  past: PastMessage[];
}

/**
 * The one gate, through which passes everything that is said unprompted. It runs after the household has settled, and
 * only at the real now. `silent` takes all that holds now as already said, and leaves nothing waiting.
 */
export function gate(household: Household, now: Instant, silent = false): Gated {
  const zone = household.settings.time_zone;
  const members = currentMembers(household);
  const shares = openSharesOf(household, now);
  const notices = noticesAt(household, shares, now);
  let post = raiseNotices(household, notices, now, silent);
  for (const member of members) post = raiseSummary(post, household, member, shares, now);

  const isFresh = freshnessAt(household, now, notices);
  const past: PastMessage[] = [];
  const fresh: Message[] = [];
  for (const message of post.waiting) {
    const isMuted = findMember(household, message.member)?.messaging.muted.includes(message.kind);
    if (isMuted || silent || !isFresh(message))
      past.push({ ...message, fate: isMuted ? 'muted' : 'stale', at: now, delivery: null });
    else fresh.push(message);
  }

  const day = startOfDay(zone, now);
  const deliveries: Delivery[] = [];
  const waiting: Message[] = [];
  const wakes: (Instant | undefined)[] = [];
  for (const { reminder, due_window, nags } of shares) {
    if (reminder || due_window || nags) wakes.push(reminder, due_window, nags?.next);
  }
  for (const member of members) {
    wakes.push(nextSummary(household, member, now), nextReport(household, member, now));
    for (const { kind, messages } of groupsOf(fresh.filter((message) => message.member === member.id))) {
      const used = usedOn(post, member.id, day);
      const held = URGENCY[kind] === URGENT ? undefined : holdOn(member, used, shares, zone, now);
      if (held) {
        waiting.push(...messages);
        wakes.push(held.until, ...messages.map(({ raised_at }) => raised_at + DAY));
        continue;
      }
      const delivery = {
        id: `delivery-${messages[0]?.number}`,
        member: member.id,
        channel: member.messaging.channel,
        kind,
        at: now,
        messages,
      };
      deliveries.push(delivery);
      past.push(
        ...messages.map((message): PastMessage => ({ ...message, fate: 'sent', at: now, delivery: delivery.id })),
      );
      post = withMailbox(post, member.id, { day, used: used + 1 });
    }
  }
  waiting.sort((a, b) => a.number - b.number);
  return { post: { ...post, waiting, wake_at: earliestAfter(now, wakes) }, deliveries, past };
}

/** A delivery that was held up after the gate, by an outage or a rate limit, must not arrive in the night instead. */
export function unwelcomeUntil(
  household: Household,
  { member: id, kind }: Delivery,
  now: Instant,
): Instant | undefined {
  const member = findMember(household, id);
  return member && URGENCY[kind] !== URGENT ? quietFor(member, household.settings.time_zone, now)?.until : undefined;
}

function raiseNotices(household: Household, notices: Map<string, Notice>, now: Instant, silent: boolean): Post {
  const raised = new Set(stillRelevant(household, household.post.raised));
  let { post } = household;
  for (const [key, { kind, member, share, nag }] of notices) {
    const said = nag ? `${key} #${nag}` : key;
    if (raised.has(said)) continue;
    if (nag) for (const old of raised) if (old.startsWith(`${key} #`)) raised.delete(old);
    if (!silent && !(nag && isStillWaiting(post, key, now)))
      post = raise(post, { member, kind, raised_at: now, subject: { of: 'share', share } });
    raised.add(key).add(said);
  }
  return { ...post, raised: [...raised] };
}

/** Nags that quiet hours hold back do not pile up. */
function isStillWaiting({ waiting }: Post, key: string, now: Instant): boolean {
  return waiting.some(
    ({ kind, member, raised_at, subject }) =>
      subject.of === 'share' && now < raised_at + DAY && noticeKey({ kind, member, share: subject.share }) === key,
  );
}

/** By urgency, then by their oldest message, then in the order of the kinds. */
function groupsOf(messages: Message[]): { kind: MessageKind; messages: Message[] }[] {
  if (messages.length === 0) return [];
  const kinds = new Set(messages.map(({ kind }) => kind));
  const oldest = (group: { messages: Message[] }): Instant => group.messages[0]?.raised_at ?? 0;
  return KINDS.filter((kind) => kinds.has(kind))
    .map((kind) => ({ kind, messages: messages.filter((message) => message.kind === kind) }))
    .sort((a, b) => URGENCY[a.kind] - URGENCY[b.kind] || oldest(a) - oldest(b));
}
