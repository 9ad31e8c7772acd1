import { DAY } from '../engines/time/zone.ts';
import type { Id } from '../schema/basics.ts';
import type { Message } from '../schema/messages.ts';
import type { HistoryEntry } from '../schema/signals.ts';
import { historyOfTypes, stretchOfTime } from '../store/past.ts';
import type { Store } from '../store/tables.ts';

/** A held call lapses after a day, so whatever else became of it is in the history of that day and a little more. */
const ANSWERED_WITHIN = 2 * DAY;

/** For each call that these messages asked about, the latest entry that says what became of it. */
export async function callFates(store: Store, household: Id, messages: Message[]): Promise<Map<number, HistoryEntry>> {
  const fates = new Map<number, HistoryEntry>();
  for (const { kind, raised_at } of messages) {
    if (kind !== 'confirm_call') continue;
    const stretch = await stretchOfTime(store, household, raised_at, raised_at + ANSWERED_WITHIN);
    const entries = stretch ? await historyOfTypes(store, household, ['call_confirmed', 'call_dropped'], stretch) : [];
    for (const entry of entries) {
      if (entry.signal.type !== 'call_confirmed' && entry.signal.type !== 'call_dropped') continue;
      const { number } = entry.signal.call;
      if (entry.sequence > (fates.get(number)?.sequence ?? 0)) fates.set(number, entry);
    }
  }
  return fates;
}
