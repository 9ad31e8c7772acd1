import type { Id } from '../../schema/basics.ts';
import { storedVersion } from '../../store/households.ts';
import type { Store } from '../../store/tables.ts';
import { writeAccess } from '../../store/write/access-rows.ts';
import type { AccessWrite } from '../../store/write/change.ts';
import { copyContent } from '../../store/write/copy-rows.ts';
import type { Households } from './households.ts';

/** An imported household, whole, in a database of its own. */
export interface Arrival {
  from: Store;
  household: Id;
  admin: Id;
  /** Told how many entries of history have been copied. */
  onHistory(copied: number): void;
}

/** Copies it a few rows at a time, in one commit with `access`. It keeps its id, unless that is in use. */
export async function takeIn(households: Households, arrival: Arrival, access: (id: Id) => AccessWrite[]): Promise<Id> {
  const isCopy = (await storedVersion(households.store, arrival.household)) !== undefined;
  const id = isCopy ? households.newId() : arrival.household;
  const writes = access(id);
  await households.replace(id, async () => async (db) => {
    for (const write of writes) await writeAccess(db, write);
    await copyContent(arrival.from.db, db, id, arrival.onHistory);
  });
  return id;
}
