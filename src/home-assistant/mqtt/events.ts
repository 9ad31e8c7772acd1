// Every signal is an event on the household's event entity, and on those of the members whom it concerns.
import { findMember, memberName } from '../../engines/household/lookup.ts';
import { isHiddenFrom, usesPoints } from '../../engines/points/players.ts';
import type { Due, Id } from '../../schema/basics.ts';
import type { Household } from '../../schema/records.ts';
import { type HistoryEntry, isAboutPoints, Signal } from '../../schema/signals.ts';
import { historyView } from '../../views/history.ts';
import { type Reader, timestamp } from '../../views/wording.ts';
import type { Message } from './discovery.ts';
import { keyOf } from './entity.ts';
import { topicsOf } from './topics.ts';

// What goes out is a promise, so a signal's field does so only once it is listed here and in docs/entities.md.
const PLAIN = [
  ...['in_season', 'ended', 'skip', 'answer', 'chore_names'],
  ...['step', 'done'],
  ...['command', 'was', 'stand_in', 'first_day', 'last_day'],
  ...['round', 'claim', 'request', 'day', 'on_time', 'minutes_late', 'waits', 'how', 'cause', 'note'],
  ...['granted', 'exchange', 'kind', 'status', 'appliance', 'minutes', 'why'],
];
const OF_POINTS = ['points', 'penalty', 'streak', 'missed_streak'];
const TIMES = ['occurrence', 'for_occurrence', 'due', 'next_due', 'until'];
/** What an event may carry beside who and what it is about. */
export const ATTRIBUTES = [...PLAIN, ...OF_POINTS, ...TIMES];
const NAMED = ['chore', 'reward', 'goal', 'preset'];

export function eventTypes(household: Household, member: Id | null): string[] {
  const hasPoints = usesPoints(household, member);
  return Signal.options
    .filter(({ shape }) => member === null || 'member' in shape)
    .map(({ shape }) => shape.type.value)
    .filter((type) => hasPoints || !isAboutPoints({ type }));
}

function concernedIn(signal: Signal): Id[] {
  const named = ['member' in signal ? signal.member : null, 'owner' in signal ? signal.owner : null];
  return [...new Set(named.filter((member) => member !== null))];
}

/** Webhooks carry these too. */
export function publicFacts(reader: Reader, entry: HistoryEntry): Record<string, unknown> {
  const { household } = reader;
  const { sequence, at, actor, signal } = entry;
  const own: Record<string, unknown> = signal;
  const facts: Record<string, unknown> = {
    event_type: signal.type,
    sequence,
    at: timestamp(at),
    message: historyView(reader, entry).sentence,
  };
  for (const [field, id] of Object.entries({ by: actor, member: own.member, owner: own.owner })) {
    if (typeof id === 'string') Object.assign(facts, { [field]: memberName(household, id), [`${field}_id`]: id });
  }
  for (const field of NAMED) {
    if (`${field}_name` in own) Object.assign(facts, { [field]: own[`${field}_name`], [`${field}_id`]: own[field] });
  }
  for (const field of TIMES) if (field in own) facts[field] = own[field] && timestamp((own[field] as Due).at);
  const hasPoints = [null, ...concernedIn(signal)].every((member) => usesPoints(household, member));
  for (const field of hasPoints ? [...PLAIN, ...OF_POINTS] : PLAIN) if (field in own) facts[field] = own[field];
  return facts;
}

export function eventMessages(reader: Reader, entry: HistoryEntry): Message[] {
  const { household } = reader;
  const { signal } = entry;
  if (isHiddenFrom(household, undefined, signal)) return [];
  const concerned = concernedIn(signal);
  const payload = JSON.stringify(publicFacts(reader, entry));
  return [null, ...concerned.filter((member) => findMember(household, member))].map((member) => ({
    topic: topicsOf(household.id).event(keyOf('events', member)),
    payload,
    retain: false,
  }));
}
