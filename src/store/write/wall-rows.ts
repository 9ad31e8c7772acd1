import type { Updateable } from 'kysely';
import type { Id, Instant } from '../../schema/basics.ts';
import type { StoredPin, Tablet, TabletSettings } from '../../schema/wall.ts';
import type { Tables } from '../tables.ts';
import type { RowWrite } from './change.ts';

type Which = Pick<Tablet, 'household' | 'id'>;
const LOCKED = { unlocked_member: null, unlocked_until: 0 };

/** A household has one pairing code at a time. */
export function addTablet(
  which: Which,
  settings: TabletSettings,
  codeHash: string,
  now: Instant,
  expiry: Instant,
): RowWrite {
  const { household: household_id, id } = which;
  const code = { secret_hash: codeHash, code_expires_at: expiry };
  return async (db) => {
    const ours = db.deleteFrom('tablets').where('household_id', '=', household_id);
    await ours.where('code_expires_at', 'is not', null).execute();
    const row = { household_id, id, settings: JSON.stringify(settings), created_at: now, ...code, ...LOCKED };
    await db.insertInto('tablets').values(row).execute();
  };
}

function change({ household, id }: Which, changes: Updateable<Tables['tablets']>): RowWrite {
  return (db) =>
    db.updateTable('tablets').set(changes).where('household_id', '=', household).where('id', '=', id).execute();
}

export function markPaired(tablet: Which, secret_hash: string): RowWrite {
  return change(tablet, { secret_hash, code_expires_at: null });
}

export function saveTabletSettings(tablet: Which, settings: TabletSettings): RowWrite {
  return change(tablet, { settings: JSON.stringify(settings) });
}

export function saveUnlocked(tablet: Which, unlocked: Tablet['unlocked']): RowWrite {
  return change(tablet, unlocked ? { unlocked_member: unlocked.member, unlocked_until: unlocked.until } : LOCKED);
}

export function dropTablet({ household, id }: Which): RowWrite {
  return (db) => db.deleteFrom('tablets').where('household_id', '=', household).where('id', '=', id).execute();
}

export function savePin(household_id: Id, { member: member_id, ...pin }: StoredPin): RowWrite {
  return (db) =>
    db
      .insertInto('pins')
      .values({ household_id, member_id, ...pin })
      .onConflict((conflict) => conflict.columns(['household_id', 'member_id']).doUpdateSet(pin))
      .execute();
}

/** Also locks whatever it had unlocked. */
export function dropPin(household: Id, member: Id): RowWrite {
  return async (db) => {
    await db.deleteFrom('pins').where('household_id', '=', household).where('member_id', '=', member).execute();
    const ours = db.updateTable('tablets').set(LOCKED).where('household_id', '=', household);
    await ours.where('unlocked_member', '=', member).execute();
  };
}
