import { memberName } from '../engines/household/lookup.ts';
import { isHiddenFrom } from '../engines/points/players.ts';
import { writeInstant } from '../engines/time/local-time.ts';
import type { Instant } from '../schema/basics.ts';
import type { Delivery } from '../schema/messages.ts';
import type { Household } from '../schema/records.ts';
import { historyAfter } from '../store/past.ts';
import type { Store } from '../store/tables.ts';
import { historyView } from '../views/history.ts';
import { sayDelivery } from '../views/messages.ts';
import type { Reader } from '../views/wording.ts';

export type Timeline = { at: string; sentence: string }[];

/** A message, or a turn of chat, with the household as it stood then. */
export type Talk = { at: Instant; household: Household } & ({ delivery: Delivery } | { sentence: string });

/** All of history in words, with what was said after the entry that it followed. */
export async function timelineOf(store: Store, reader: Reader, talk: Talk[]): Promise<Timeline> {
  const { id, settings, sequence } = reader.household;
  const entries = await historyAfter(store, id, 0, sequence);
  const shown = entries.filter(({ signal }) => !isHiddenFrom(reader.household, undefined, signal));
  const events = shown.map((entry) => ({ ...entry, sentence: historyView(reader, entry).sentence }));
  const said = talk.map((one) => ({ at: one.at, sequence: one.household.sequence, sentence: word(reader, one) }));
  return [...events, ...said]
    .sort((a, b) => a.sequence - b.sequence)
    .map(({ at, sentence }) => ({
      at: writeInstant(settings.time_zone, at),
      sentence: sentence.replaceAll('\n', ' '),
    }));
}

function word({ language }: Reader, talk: Talk): string {
  if ('sentence' in talk) return talk.sentence;
  const { household, delivery, at } = talk;
  const text = sayDelivery(household, at, delivery)?.text ?? '';
  return language.t('simulate.delivery', { member: memberName(household, delivery.member), text });
}
