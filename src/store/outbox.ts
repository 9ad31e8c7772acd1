// What waits to be sent, and what became of the rest.
import type { Selectable } from 'kysely';
import type { Id, Instant } from '../schema/basics.ts';
import type { DeliveryStatus, OutsideChannel, Trouble } from '../schema/channels.ts';
import type { Delivery } from '../schema/messages.ts';
import type { Fallback, OutboxStatus } from './channel-tables.ts';
import { isUnheld } from './leases.ts';
import { type OnUnreadable, readable } from './readable.ts';
import type { Store, Tables } from './tables.ts';

export interface Reply {
  text: string;
  buttons: { id: string; label: string }[];
}

/** A delivery is worded only when it goes, so that what has gone stale meanwhile is left out. */
export type Parcel =
  | { purpose: 'delivery'; delivery: Delivery }
  | { purpose: 'reply'; reply: Reply; to: string; asked_at: Instant }
  | { purpose: 'test' }
  /** Takes a notification off a phone. It is no message, so it is neither listed nor counted. */
  | { purpose: 'clear'; to: string; notice: Id };

export interface OutboxRow {
  household: Id;
  id: Id;
  channel: OutsideChannel;
  /** Null for an answer to a stranger. */
  member: Id | null;
  lane: string;
  parcel: Parcel;
  created_at: Instant;
  status: OutboxStatus;
  attempts: number;
  fallback: Fallback | null;
  trouble: Trouble | null;
}

export type OnDamaged = OnUnreadable<Pick<Tables['outbox'], 'household_id' | 'id' | 'attempts'>>;

function toRow(row: Selectable<Tables['outbox']>): OutboxRow {
  const { household_id: household, member_id: member, id, channel, lane, created_at, status, attempts } = row;
  return {
    household,
    id,
    channel,
    member,
    lane,
    created_at,
    status,
    attempts,
    parcel: JSON.parse(row.parcel) as Parcel,
    fallback: row.fallback,
    trouble: JSON.parse(row.trouble ?? 'null') as Trouble | null,
  };
}

export function shownStatus(status: OutboxStatus): DeliveryStatus {
  return status === 'sending' ? 'queued' : status;
}

export async function findOutboxRow({ db }: Store, household: Id, id: Id): Promise<OutboxRow | undefined> {
  const query = db.selectFrom('outbox').selectAll().where('household_id', '=', household).where('id', '=', id);
  const row = await query.executeTakeFirst();
  return row && toRow(row);
}

/** The first unsettled row of each lane, where its time has come. */
export async function dueOutboxRows(
  { db }: Store,
  now: Instant,
  limit: number,
  onUnreadable?: OnDamaged,
): Promise<OutboxRow[]> {
  const rows = await db
    .selectFrom('outbox')
    .selectAll()
    .where('next_at', '<=', now)
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom('outbox as ahead')
            .select('ahead.id')
            .whereRef('ahead.household_id', '=', 'outbox.household_id')
            .whereRef('ahead.lane', '=', 'outbox.lane')
            .whereRef('ahead.position', '<', 'outbox.position')
            .where('ahead.next_at', '>=', 0),
        ),
      ),
    )
    .orderBy('next_at')
    .limit(limit)
    .execute();
  return readable(rows, toRow, onUnreadable);
}

/** But for those that another running server is sending. */
export async function rowsBeingSent({ db, shared }: Store, onUnreadable?: OnDamaged): Promise<OutboxRow[]> {
  const query = db.selectFrom('outbox').selectAll().where('next_at', '>=', 0).where('status', '=', 'sending');
  const rows = await (shared ? query.where(isUnheld(db, shared.server)) : query).execute();
  return readable(rows, toRow, onUnreadable);
}

export async function nextOutboxTime({ db }: Store, after: Instant): Promise<Instant | null> {
  const query = db.selectFrom('outbox').select('next_at').where('next_at', '>', after).orderBy('next_at').limit(1);
  return (await query.executeTakeFirst())?.next_at ?? null;
}

/** A delivery that went only to the app, or long ago, has no entry. */
export async function deliveryOutcomes(
  { db }: Store,
  household: Id,
  deliveryIds: Id[],
): Promise<Map<Id, DeliveryStatus>> {
  if (deliveryIds.length === 0) return new Map();
  const query = db.selectFrom('outbox').select(['id', 'status']).where('household_id', '=', household);
  const rows = await query.where('id', 'in', deliveryIds).execute();
  return new Map(rows.map(({ id, status }) => [id, shownStatus(status)]));
}

export async function latestSentTo({ db }: Store, household: Id, member: Id, limit: number): Promise<OutboxRow[]> {
  const query = db.selectFrom('outbox').selectAll().where('household_id', '=', household);
  const messages = query.where('member_id', '=', member).where('purpose', '!=', 'clear');
  return (await messages.orderBy('position', 'desc').limit(limit).execute()).map(toRow);
}

export async function countTests({ db }: Store, household: Id, member: Id, since: Instant): Promise<number> {
  const query = db.selectFrom('outbox').select('id').where('household_id', '=', household);
  const tests = query.where('member_id', '=', member).where('purpose', '=', 'test').where('created_at', '>', since);
  return (await tests.execute()).length;
}

export interface OutboxCount {
  channel: OutsideChannel;
  status: OutboxStatus;
  count: number;
}

export function countOutbox({ db }: Store, household: Id, since: Instant): Promise<OutboxCount[]> {
  return db
    .selectFrom('outbox')
    .select(({ fn }) => ['channel', 'status', fn.countAll<number>().as('count')])
    .where('household_id', '=', household)
    .where('created_at', '>', since)
    .where('purpose', '!=', 'clear')
    .groupBy(['channel', 'status'])
    .execute();
}
