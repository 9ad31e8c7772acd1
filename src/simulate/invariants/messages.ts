import { DAY, HOUR, offsetAt } from '../../engines/time/zone.ts';
import type { Id, Instant } from '../../schema/basics.ts';
import type { PastMessage } from '../../schema/messages.ts';
import type { Household } from '../../schema/records.ts';
import { addTo, hasSignal, type Invariant, nameOf, type Observation } from './observation.ts';
import { wallClock } from './wall-clock.ts';

/** One message of each delivery, in order of time. */
function deliveriesIn({ messages }: Observation): PastMessage[] {
  const sent = messages.filter(({ fate }) => fate === 'sent');
  return [...new Map(sent.map((message) => [message.delivery, message])).values()].sort(
    (a, b) => a.at - b.at || Number(a.kind === 'reminder') - Number(b.kind === 'reminder'),
  );
}

/** Only a reminder may interrupt a member more often in a day than they allow. */
export function messageBudget(): Invariant {
  const spent = new Map<string, number>();
  return function* (seen) {
    const { before, after } = seen;
    // Either begins another day.
    if (hasSignal(seen, 'time_zone_changed', 'clock_rewound')) return spent.clear();
    for (const { member, kind, at } of deliveriesIn(seen)) {
      const found = addTo(spent, `${member}/${wallClock(after.settings.time_zone, at).date}`, 1);
      const own = [...before.members, ...after.members].filter(({ id }) => id === member);
      const expected = Math.max(...own.map(({ messaging }) => messaging.interruptions_per_day));
      if (kind !== 'reminder' && found > expected) yield { about: nameOf(seen, member), expected, found };
    }
  };
}

function wantsQuiet({ members, settings: { time_zone: zone } }: Household, member: Id, at: Instant): boolean {
  const record = members.find(({ id }) => id === member);
  if (at < (record?.focus_until ?? at)) return true;
  // Where the clocks skip or repeat the hour in which quiet begins or ends, the wall clock cannot tell.
  if (offsetAt(zone, at - 2 * HOUR) !== offsetAt(zone, at)) return false;
  const [from = '', until = ''] = record?.messaging.quiet_hours?.split('-') ?? [];
  const { time } = wallClock(zone, at);
  return from <= until ? from <= time && time < until : from <= time || time < until;
}

/** Only a reminder gets through quiet hours and focus, also when it is late, and nothing goes when it is a day old. */
export function messageGate(): Invariant {
  return function* (seen) {
    for (const { member, kind, at, raised_at, fate } of seen.messages) {
      const about = `${kind}/${nameOf(seen, member)}`;
      if (fate !== 'sent') continue;
      if (at - raised_at >= DAY) yield { about, expected: 'stale', found: fate };
      if (kind !== 'reminder' && [seen.before, seen.after].every((household) => wantsQuiet(household, member, at)))
        yield { about, expected: 'held', found: fate };
    }
    for (const { member, row, at } of seen.arrivals) {
      const kind = row?.parcel.purpose === 'delivery' ? row.parcel.delivery.kind : 'reminder';
      // While the clock is behind, a household stands at the time that it had reached.
      const then = Math.max(at, seen.before.settled_at);
      if (kind !== 'reminder' && [seen.before, seen.after].every((household) => wantsQuiet(household, member, then)))
        yield { about: `${kind}/${nameOf(seen, member)}`, expected: 'held', found: 'arrived' };
    }
  };
}

/** Every message waits or is in the inbox, and a share's reminder is raised once for a due time. */
export function noMessageLost(): Invariant {
  const raised = new Set<string>();
  return function* (seen) {
    const { before, after, messages, request } = seen;
    if (hasSignal(seen, 'clock_rewound')) raised.clear();
    for (const { kind, member, subject } of messages) {
      if (subject.of !== 'share' || kind === 'overdue') continue;
      const { chore, round, owner, due } = subject.share;
      const key = [kind, member, chore, round, owner, due?.at].join();
      if (raised.has(key)) yield { about: `${kind}/${nameOf(seen, member)}`, expected: 1, found: 2 };
      raised.add(key);
    }
    if (request?.command.type === 'erase_member') return;
    const expected = before.post.waiting.length + after.post.last_number - before.post.last_number;
    const found = after.post.waiting.length + messages.length;
    if (found !== expected) yield { about: 'messages', expected, found };
  };
}

/** A message leaves only once the outbox has stored that it is leaving, and reaches Telegram at most once. */
export function sentAtMostOnce(): Invariant {
  const arrived = new Map<Id, number>();
  return function* (seen) {
    for (const { member, row } of seen.arrivals) {
      const about = nameOf(seen, member);
      if (!row) yield { about, expected: { recorded: true }, found: { recorded: false } };
      else if (addTo(arrived, row.id, 1) > 1) yield { about, expected: 1, found: arrived.get(row.id) };
    }
  };
}
