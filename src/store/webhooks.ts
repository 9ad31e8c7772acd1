// A webhook's queue is the history after its cursor. Its settings hold secrets, and so are in no export.
import type { Selectable } from 'kysely';
import type { Id, Instant } from '../schema/basics.ts';
import type { Webhook, WebhookFailure, WebhookSettings } from '../schema/webhooks.ts';
import type { Store, Tables } from './tables.ts';

function toWebhook(row: Selectable<Tables['webhooks']>): Webhook {
  const { household_id: household, id, revision, told, next_at, delivered_at } = row;
  return {
    household,
    id,
    revision,
    told,
    next_at,
    delivered_at,
    paused: row.paused === 1,
    settings: JSON.parse(row.settings) as WebhookSettings,
    failure: JSON.parse(row.failure) as WebhookFailure | null,
  };
}

export async function listWebhooks({ db }: Store, household: Id): Promise<Webhook[]> {
  const query = db.selectFrom('webhooks').selectAll().where('household_id', '=', household);
  return (await query.orderBy('created_at').orderBy('id').execute()).map(toWebhook);
}

export async function findWebhook(store: Store, household: Id, id: Id): Promise<Webhook | undefined> {
  return (await listWebhooks(store, household)).find((webhook) => webhook.id === id);
}

export async function householdsWithWebhooks({ db }: Store): Promise<Id[]> {
  const rows = await db.selectFrom('webhooks').select('household_id').distinct().execute();
  return rows.map(({ household_id }) => household_id);
}

/** Those that are behind their household's history, and whose time has come. */
export async function dueWebhooks({ db }: Store, now: Instant): Promise<Webhook[]> {
  const rows = await db
    .selectFrom('webhooks')
    .innerJoin('households', 'households.id', 'webhooks.household_id')
    .selectAll('webhooks')
    .whereRef('told', '<', 'households.sequence')
    .where('paused', '=', 0)
    .where('next_at', '<=', now)
    .where('held_until', '<=', now)
    .execute();
  return rows.map(toWebhook);
}

export async function nextWebhookRetry({ db }: Store, after: Instant): Promise<Instant | null> {
  const query = db.selectFrom('webhooks').select('next_at').where('paused', '=', 0).where('next_at', '>', after);
  return (await query.orderBy('next_at').limit(1).executeTakeFirst())?.next_at ?? null;
}
