import type { Id, Instant } from '../../schema/basics.ts';
import type { Trouble } from '../../schema/channels.ts';
import type { Delivery } from '../../schema/messages.ts';
import type { Fallback, OutboxStatus } from '../channel-tables.ts';
import type { OutboxRow } from '../outbox.ts';
import type { RowWrite } from './change.ts';

export type NewOutboxRow = Pick<OutboxRow, 'household' | 'id' | 'channel' | 'member' | 'parcel' | 'created_at'>;

/** A test has a lane to itself, so that it does not wait behind the very trouble that it is meant to show. */
function laneOf({ id, channel, member, parcel }: NewOutboxRow): string {
  return parcel.purpose === 'test' || member === null ? id : `${channel} ${member}`;
}

export function queueRow(row: NewOutboxRow): RowWrite {
  const { household, id, channel, member, parcel, created_at } = row;
  return (db) =>
    db
      .insertInto('outbox')
      .values((eb) => ({
        household_id: household,
        id,
        position: eb
          .selectFrom('outbox')
          .select(({ fn, lit }) => eb(fn.coalesce(fn.max('position'), lit(0)), '+', lit(1)).as('position'))
          .where('household_id', '=', household),
        channel,
        member_id: member,
        lane: laneOf(row),
        purpose: parcel.purpose,
        parcel: JSON.stringify(parcel),
        created_at,
        status: 'queued',
        attempts: 0,
        // Due at once, even if the household's time is ahead of the clock.
        next_at: 0,
        fallback: null,
        trouble: null,
      }))
      .execute();
}

export function queueDelivery(household: Id, delivery: Delivery): RowWrite {
  const { id, channel, member, at } = delivery;
  if (channel === 'app') return async () => {};
  return queueRow({ household, id, channel, member, parcel: { purpose: 'delivery', delivery }, created_at: at });
}

export interface Move {
  /** It happens only from one of these, and only while the row is at the same attempt. */
  from: OutboxStatus[];
  to: OutboxStatus;
  next_at?: Instant;
  trouble?: Trouble | null;
  fallback?: Fallback;
  lane?: string;
  /** Of several servers, the one that sends it. */
  holder?: Id;
}

/** `andThen` is written only if the row did move, which is how a repeated or late report changes nothing. */
export function moveRow(
  { household, id, attempts }: Pick<OutboxRow, 'household' | 'id' | 'attempts'>,
  { from, to, next_at, trouble, fallback, lane, holder }: Move,
  andThen: RowWrite[] = [],
): (...args: Parameters<RowWrite>) => Promise<boolean> {
  return async (db) => {
    const { numUpdatedRows } = await db
      .updateTable('outbox')
      .set({
        status: to,
        attempts: to === 'sending' ? attempts + 1 : attempts,
        next_at: next_at ?? null,
        trouble: trouble && JSON.stringify(trouble),
        fallback,
        lane,
        holder,
      })
      .where('household_id', '=', household)
      .where('id', '=', id)
      .where('attempts', '=', attempts)
      .where('status', 'in', from)
      .executeTakeFirst();
    if (numUpdatedRows === 0n) return false;
    for (const write of andThen) await write(db);
    return true;
  };
}

export function pruneOutbox(before: Instant): RowWrite {
  return (db) => db.deleteFrom('outbox').where('created_at', '<', before).where('next_at', 'is', null).execute();
}
