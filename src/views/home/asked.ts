import { heldAt } from '../../engines/home/calls.ts';
import type { AskedCallView } from '../../schema/inbox.ts';
import type { Message } from '../../schema/messages.ts';
import type { HistoryEntry } from '../../schema/signals.ts';
import type { Reader } from '../wording.ts';
import { sayQuestion } from './words.ts';

/** The calls that a message asked about, each with what has become of it. */
export function askedCallViews(
  { household, now, language }: Reader,
  { subject }: Message,
  fates: Map<number, HistoryEntry>,
): AskedCallView[] {
  if (subject.of !== 'signal' || subject.signal.type !== 'calls_held') return [];
  const held = heldAt(household.home, now);
  return subject.signal.calls.map((call): AskedCallView => {
    const standing = held.find(({ number }) => number === call.number);
    const { signal, actor = null } = fates.get(call.number) ?? {};
    // A call learns the home's own names for its targets only after it was asked about.
    const named =
      standing ?? (signal?.type === 'call_confirmed' || signal?.type === 'call_dropped' ? signal.call : call);
    const asked = { call: call.number, sentence: sayQuestion(language, named), by: null };
    if (standing) return { ...asked, fate: 'held' };
    if (signal?.type === 'call_confirmed') return { ...asked, fate: 'confirmed', by: actor };
    const fate = signal?.type === 'call_dropped' ? signal.why : 'lapsed';
    return { ...asked, fate, by: fate === 'declined' ? actor : null };
  });
}
