import type { Selectable } from 'kysely';
import type { Id, Instant } from '../schema/basics.ts';
import type { StoredPin, Tablet, TabletSettings } from '../schema/wall.ts';
import type { Store, Tables } from './tables.ts';

function toTablet(row: Selectable<Tables['tablets']>): Tablet {
  const { household_id: household, id, created_at, code_expires_at, unlocked_member: member } = row;
  const unlocked = member === null ? null : { member, until: row.unlocked_until };
  return { household, id, settings: JSON.parse(row.settings) as TabletSettings, created_at, code_expires_at, unlocked };
}

export async function findPairedTablet({ db }: Store, secretHash: string): Promise<Tablet | undefined> {
  const query = db.selectFrom('tablets').selectAll().where('secret_hash', '=', secretHash);
  const row = await query.where('code_expires_at', 'is', null).executeTakeFirst();
  return row && toTablet(row);
}

export async function findTabletByCode({ db }: Store, codeHash: string, now: Instant): Promise<Tablet | undefined> {
  const query = db.selectFrom('tablets').selectAll().where('secret_hash', '=', codeHash);
  const row = await query.where('code_expires_at', '>', now).executeTakeFirst();
  return row && toTablet(row);
}

/** Those that are paired, or still can be. */
export async function listTablets({ db }: Store, household: Id, now: Instant): Promise<Tablet[]> {
  const query = db.selectFrom('tablets').selectAll().where('household_id', '=', household);
  const tablets = (await query.orderBy('created_at').orderBy('id').execute()).map(toTablet);
  return tablets.filter(({ code_expires_at }) => code_expires_at === null || code_expires_at > now);
}

export function listPins({ db }: Store, household: Id): Promise<StoredPin[]> {
  const query = db.selectFrom('pins').select(['member_id as member', 'pin_hash', 'misses', 'locked_until']);
  return query.where('household_id', '=', household).execute();
}
