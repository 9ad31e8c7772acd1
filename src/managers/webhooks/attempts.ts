// What an attempt to deliver leaves behind.
import type { Missed } from '../../channels/webhooks/client.ts';
import { DAY, HOUR } from '../../engines/time/zone.ts';
import { probes } from '../../monitoring/probes.ts';
import { accept, refuse } from '../../schema/refusals.ts';
import type { Webhook, WebhookFailure } from '../../schema/webhooks.ts';
import { findWebhook } from '../../store/webhooks.ts';
import {
  holdWebhook,
  moveCursor,
  noteDelivery,
  noteFailure,
  releaseWebhook,
  reviseWebhook,
} from '../../store/write/webhook-rows.ts';
import type { Households } from '../work/households.ts';

const RETRY = { first: 5000, longest: HOUR, for: 3 * DAY };

/**
 * Of servers that share a database, one at a time makes an attempt, which keeps the order. An attempt that a server began
 * and never ended is recorded as unanswered, in place of a new one.
 */
export async function whileHolding(households: Households, webhook: Webhook, act: () => Promise<void>): Promise<void> {
  const { shared } = households.store;
  if (!shared) return act();
  let isHeld = false;
  await households.writeRows([
    async (db): Promise<void> => {
      isHeld = await holdWebhook(webhook, shared.server)(db);
    },
  ]);
  if (!isHeld) return;
  const attempt = webhook.holder === null ? act() : recordMiss(households, webhook, { trouble: 'no_answer' });
  await attempt.finally(() => households.writeRows([releaseWebhook(webhook, shared.server)]));
}

export function passOver(households: Households, webhook: Webhook, sequence: number): Promise<void> {
  return households.writeRows([moveCursor(webhook, sequence)]);
}

/** A test has no `sequence`. It shows that the receiver is back, so what waits is tried at once. */
export function recordDelivery(households: Households, webhook: Webhook, sequence?: number): Promise<void> {
  probes.delivery.report({ channel: 'webhook', outcome: 'delivered' });
  const moved = sequence === undefined ? [] : [moveCursor(webhook, sequence)];
  return households.writeRows([...moved, noteDelivery(webhook, households.now())]);
}

export function recordMiss(households: Households, webhook: Webhook, { after = 0, ...miss }: Missed): Promise<void> {
  const now = households.now();
  const failure = { ...miss, since: webhook.failure?.since ?? now, attempts: (webhook.failure?.attempts ?? 0) + 1 };
  const isGivenUp = miss.trouble === 'gone' || now >= failure.since + RETRY.for;
  probes.delivery.report({ channel: 'webhook', outcome: isGivenUp ? 'failed' : 'retried' });
  if (isGivenUp) return stop(households, webhook, failure);
  const wait = Math.min(Math.max(RETRY.first * 2 ** (failure.attempts - 1), after), RETRY.longest);
  return households.writeRows([noteFailure(webhook, failure, now + wait)]);
}

async function stop(households: Households, tried: Webhook, failure: WebhookFailure): Promise<void> {
  await households.transact(tried.household, async (work) => {
    const webhook = await findWebhook(households.store, tried.household, tried.id);
    if (webhook?.revision !== tried.revision) return refuse({ code: 'not_found' });
    work.rows.push(reviseWebhook(webhook, { ...webhook, paused: true, failure }));
    work.emit({ type: 'webhook_changed', name: webhook.settings.name, how: 'stopped' });
    return accept({});
  });
}
