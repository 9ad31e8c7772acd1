import type { UpdateQueryBuilder, UpdateResult } from 'kysely';
import type { Id, Instant } from '../../schema/basics.ts';
import type { Webhook, WebhookFailure, WebhookSettings } from '../../schema/webhooks.ts';
import { isUnheld } from '../leases.ts';
import type { Database, Tables } from '../tables.ts';
import type { RowWrite } from './change.ts';

type Which = Pick<Webhook, 'household' | 'id'>;
const HEALTHY = { failure: 'null', next_at: 0 };

function update(
  db: Database,
  { household, id }: Which,
): UpdateQueryBuilder<Tables, 'webhooks', 'webhooks', UpdateResult> {
  return db.updateTable('webhooks').where('household_id', '=', household).where('id', '=', id);
}

export function insertWebhook(which: Which, settings: WebhookSettings, told: number, created_at: Instant): RowWrite {
  const row = { household_id: which.household, id: which.id, settings: JSON.stringify(settings), told, created_at };
  return (db) =>
    db
      .insertInto('webhooks')
      .values({ ...row, ...HEALTHY, revision: 0, paused: 0, delivered_at: null })
      .execute();
}

/** Any change may be the cure, so it ends a back-off. */
export function reviseWebhook(
  { revision, ...which }: Webhook,
  { settings, paused, failure }: Pick<Webhook, 'settings' | 'paused' | 'failure'>,
): RowWrite {
  const texts = { settings: JSON.stringify(settings), failure: JSON.stringify(failure) };
  return (db) =>
    update(db, which)
      .set({ ...texts, paused: paused ? 1 : 0, revision: revision + 1, next_at: 0 })
      .execute();
}

export function dropWebhook({ household, id }: Which): RowWrite {
  return (db) => db.deleteFrom('webhooks').where('household_id', '=', household).where('id', '=', id).execute();
}

/** The cursor never goes back. With nothing left to retry, nothing is failing. */
export function moveCursor(which: Which, told: number): RowWrite {
  return (db) =>
    update(db, which)
      .set({ told, ...HEALTHY })
      .where('told', '<', told)
      .execute();
}

export function noteDelivery(which: Which, delivered_at: Instant): RowWrite {
  return (db) => update(db, which).set({ delivered_at, next_at: 0 }).execute();
}

export function noteFailure(webhook: Webhook, failure: WebhookFailure, next_at: Instant): RowWrite {
  return (db) =>
    update(db, webhook)
      .set({ failure: JSON.stringify(failure), next_at })
      .where('revision', '=', webhook.revision)
      .where('told', '=', webhook.told)
      .execute();
}

/** Resolves to false if another server has it, or has begun or made an attempt since it was read. */
export function holdWebhook(webhook: Webhook, holder: Id): (db: Database) => Promise<boolean> {
  return async (db) => {
    const { numUpdatedRows } = await update(db, webhook)
      .set({ holder })
      .where(isUnheld(db, holder))
      .where('holder', webhook.holder === null ? 'is' : '=', webhook.holder)
      .where('next_at', '=', webhook.next_at)
      .where('told', '=', webhook.told)
      .where('revision', '=', webhook.revision)
      .executeTakeFirst();
    return numUpdatedRows > 0;
  };
}

export function releaseWebhook(which: Which, holder: Id): RowWrite {
  return (db) => update(db, which).set({ holder: null }).where('holder', '=', holder).execute();
}
