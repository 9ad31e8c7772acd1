// A webhook's queue is the history after its cursor. Its settings hold secrets, and so are in no export.
import type { Selectable } from 'kysely';
import type { Id, Instant } from '../schema/basics.ts';
import type { Webhook, WebhookFailure, WebhookSettings } from '../schema/webhooks.ts';
import { isUnheld } from './leases.ts';
import { type OnUnreadable, readable } from './readable.ts';
import type { Store, Tables } from './tables.ts';

function toWebhook(row: Selectable<Tables['webhooks']>): Webhook {
  const { household_id: household, id, revision, told, next_at, holder, delivered_at } = row;
  return {
    household,
    id,
    revision,
    told,
    next_at,
    holder,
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

export async function findWebhook({ db }: Store, household: Id, id: Id): Promise<Webhook | undefined> {
  const query = db.selectFrom('webhooks').selectAll().where('household_id', '=', household).where('id', '=', id);
  const row = await query.executeTakeFirst();
  return row && toWebhook(row);
}

export async function householdsWithWebhooks({ db }: Store): Promise<Id[]> {
  const rows = await db.selectFrom('webhooks').select('household_id').distinct().execute();
  return rows.map(({ household_id }) => household_id);
}

/** Those that are behind their household's history, whose time has come, and that no other server is at. */
export async function dueWebhooks(
  { db, shared }: Store,
  now: Instant,
  onUnreadable?: OnUnreadable,
): Promise<Webhook[]> {
  const due = db
    .selectFrom('webhooks')
    .innerJoin('households', 'households.id', 'webhooks.household_id')
    .selectAll('webhooks')
    .whereRef('told', '<', 'households.sequence')
    .where('paused', '=', 0)
    .where('next_at', '<=', now);
  const rows = await (shared ? due.where(isUnheld(db, shared.server)) : due).execute();
  return readable(rows, toWebhook, onUnreadable);
}

export async function nextWebhookRetry({ db }: Store, after: Instant): Promise<Instant | null> {
  const query = db.selectFrom('webhooks').select('next_at').where('paused', '=', 0).where('next_at', '>', after);
  return (await query.orderBy('next_at').limit(1).executeTakeFirst())?.next_at ?? null;
}
