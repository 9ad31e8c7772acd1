import { heldAt } from '../../engines/home/calls.ts';
import { named } from '../../engines/home/names.ts';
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
    const { signal, actor = null } = fates.get(call.number) ?? {};
    const asked = { call: call.number, sentence: sayQuestion(language, named(household.home, call)), by: null };
    if (held.some(({ number }) => number === call.number)) return { ...asked, fate: 'held' };
    if (signal?.type === 'call_confirmed') return { ...asked, fate: 'confirmed', by: actor };
    const fate = signal?.type === 'call_dropped' ? signal.why : 'lapsed';
    return { ...asked, fate, by: fate === 'declined' ? actor : null };
  });
}
