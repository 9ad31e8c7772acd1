// Of servers that share a database, one holds each connection.
import type { Id } from '../../schema/basics.ts';
import type { RowWrite } from '../../store/write/change.ts';
import { ifHeld, type Leased, releaseHeld, takeUnheld } from '../../store/write/lease-rows.ts';
import type { Households } from './households.ts';

/** Few enough that servers which look at the same time each get a part. */
const TAKEN_AT_ONCE = 16;

/** Resolves to whether there may be more to take. */
export async function takeLeases(households: Households, holder: Id): Promise<boolean> {
  let isMore = false;
  await households.writeRows([
    async (db): Promise<void> => {
      isMore = await takeUnheld(db, holder, TAKEN_AT_ONCE);
    },
  ]);
  return isMore;
}

export function giveUpLeases(households: Households, holder: Id): Promise<void> {
  return households.writeRows([releaseHeld(holder)]);
}

/** For what a connection's holder keeps. A server that wakes from a freeze must not write over its successor. */
export function writeAsHolder(households: Households, leased: Leased, write: RowWrite): Promise<void> {
  const { shared } = households.store;
  return households.writeRows([shared ? ifHeld(leased, shared.server, write) : write]);
}
