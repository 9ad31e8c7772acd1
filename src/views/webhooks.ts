import type { WebhookEvent } from '../channels/webhooks/client.ts';
import { isHiddenFrom } from '../engines/points/players.ts';
import { publicFacts } from '../home-assistant/mqtt/events.ts';
import type { Language } from '../locales/translate.ts';
import type { Id } from '../schema/basics.ts';
import { kindOf } from '../schema/history-kinds.ts';
import type { Household } from '../schema/records.ts';
import type { HistoryEntry } from '../schema/signals.ts';
import type { Webhook, WebhookMiss, WebhookTrouble, WebhookView } from '../schema/webhooks.ts';
import { type Reader, timestamp } from './wording.ts';

export function isWanted(household: Household, { settings }: Webhook, { signal }: HistoryEntry): boolean {
  const isChosen = settings.events.includes(signal.type) || settings.events.includes(kindOf(signal.type));
  return isChosen && !isHiddenFrom(household, undefined, signal);
}

export function webhookEvent(reader: Reader, { id, household }: Webhook, entry: HistoryEntry): WebhookEvent {
  const { event_type: _type, at: _at, ...facts } = publicFacts(reader, entry);
  return {
    // With its time, so that a restored backup, which numbers history again, repeats no id.
    id: `msg_${id}_${entry.sequence}_${entry.at.toString(36)}`,
    payload: { type: entry.signal.type, timestamp: timestamp(entry.at), data: { household_id: household, ...facts } },
  };
}

export function testEvent({ household, now, language }: Reader, id: Id): WebhookEvent {
  const data = { household_id: household.id, message: language.t('webhooks.test') };
  return { id: `msg_${id}`, payload: { type: 'test', timestamp: timestamp(now), data } };
}

export function troubleView({ t }: Language, miss: WebhookMiss): { code: WebhookTrouble; sentence: string } {
  return { code: miss.trouble, sentence: t(`webhooks.troubles.${miss.trouble}`, { status: String(miss.status) }) };
}

function statusOf({ paused, failure, delivered_at }: Webhook): WebhookView['status'] {
  if (paused) return failure ? 'stopped' : 'paused';
  if (failure) return 'failing';
  return delivered_at === null ? 'ready' : 'working';
}

/** `untold` is the history after its cursor. */
export function webhookView(
  { household, language, now }: Reader,
  webhook: Webhook,
  untold: HistoryEntry[],
): WebhookView {
  const { id, settings, paused, failure, delivered_at, next_at } = webhook;
  return {
    id,
    name: settings.name,
    url: settings.url,
    events: settings.events,
    status: statusOf(webhook),
    waiting: untold.filter((entry) => isWanted(household, webhook, entry)).length,
    delivered_at: delivered_at === null ? null : timestamp(delivered_at),
    failure: failure && {
      ...troubleView(language, failure),
      since: timestamp(failure.since),
      attempts: failure.attempts,
      retry_at: paused ? null : timestamp(Math.max(next_at, now)),
    },
  };
}
