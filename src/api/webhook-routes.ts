import { postWebhook } from '../channels/webhooks/client.ts';
import { recordDelivery } from '../managers/webhooks/attempts.ts';
import { addWebhook, editWebhook, removeWebhook, rotateSecret, skipWaiting } from '../managers/webhooks/endpoints.ts';
import { adminRefusal } from '../managers/work/admin.ts';
import { type Answer, accept, refuse } from '../schema/refusals.ts';
import type { Webhook, WebhookTest, WebhookView, webhookOperations } from '../schema/webhooks.ts';
import { historyAfter } from '../store/past.ts';
import { findWebhook, listWebhooks } from '../store/webhooks.ts';
import { testEvent, troubleView, webhookView } from '../views/webhooks.ts';
import type { Routes } from './context.ts';
import { look } from './look.ts';

const ENTRIES_COUNTED = 1000;
/** Shorter than the app waits for an answer. */
const TEST_MS = 10_000;

export const webhookRoutes: Routes<typeof webhookOperations> = {
  list_webhooks: (call) =>
    look(
      call,
      async (reader) => {
        const { store } = call.households;
        const view = async (webhook: Webhook): Promise<WebhookView> =>
          webhookView(reader, webhook, await historyAfter(store, webhook.household, webhook.told, ENTRIES_COUNTED));
        return accept(await Promise.all((await listWebhooks(store, reader.household.id)).map(view)));
      },
      { role: 'admin' },
    ),
  add_webhook: ({ households, channels, actor, body }) =>
    addWebhook(households, channels.outside.webhooks, actor, body),
  edit_webhook: ({ households, channels, actor, params, body }) =>
    editWebhook(households, channels.outside.webhooks, actor, params.webhook, body),
  remove_webhook: ({ households, actor, params }) => removeWebhook(households, actor, params.webhook),
  rotate_webhook_secret: ({ households, actor, params }) => rotateSecret(households, actor, params.webhook),
  skip_webhook_events: ({ households, actor, params }) => skipWaiting(households, actor, params.webhook),

  async test_webhook(call): Promise<Answer<WebhookTest>> {
    const { households, channels, language, actor, params } = call;
    const refusal = await adminRefusal(households, actor);
    if (refusal) return refuse(refusal);
    const webhook = await findWebhook(households.store, actor.household, params.webhook);
    if (!webhook) return refuse({ code: 'not_found' });
    return look<WebhookTest>(call, async (reader) => {
      const line = channels.outside.webhooks;
      const hurried = { ...line, timeout: Math.min(line.timeout, TEST_MS) };
      const missed = await postWebhook(hurried, webhook.settings, testEvent(reader, households.newId()), reader.now);
      if (missed) return accept({ delivered: false, trouble: troubleView(language, missed) });
      await recordDelivery(households, webhook);
      channels.webhooks.wake();
      return accept({ delivered: true, trouble: null });
    });
  },
};
