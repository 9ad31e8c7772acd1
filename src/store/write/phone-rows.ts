import type { Instant } from '../../schema/basics.ts';
import type { PhoneNotice } from '../phone-notices.ts';
import type { RowWrite } from './change.ts';

/** A second attempt to send it takes the place of the first, which certainly did not go. */
export function saveNotice(
  { household, id, member, phone, sent_at, ...contents }: PhoneNotice,
  secret_hash: string,
): RowWrite {
  const row = {
    member_id: member,
    phone,
    sent_at,
    secret_hash,
    record: JSON.stringify(contents),
    showing: 1,
    tapped: 0,
  } as const;
  return (db) =>
    db
      .insertInto('phone_notices')
      .values({ household_id: household, id, ...row })
      .onConflict((conflict) => conflict.columns(['household_id', 'id']).doUpdateSet(row))
      .execute();
}

export function dropNotice({ household, id }: Pick<PhoneNotice, 'household' | 'id'>): RowWrite {
  return (db) => db.deleteFrom('phone_notices').where('household_id', '=', household).where('id', '=', id).execute();
}

/** `effects` are written only by whoever changes the flag, so two servers or two taps cause them once. */
export function onceMarked({ household, id }: PhoneNotice, mark: 'cleared' | 'tapped', effects: RowWrite[]): RowWrite {
  const [flag, before, after] = mark === 'cleared' ? (['showing', 1, 0] as const) : (['tapped', 0, 1] as const);
  return async (db) => {
    const notice = db.updateTable('phone_notices').where('household_id', '=', household).where('id', '=', id);
    const { numUpdatedRows } = await notice.where(flag, '=', before).set(flag, after).executeTakeFirst();
    if (numUpdatedRows > 0n) for (const write of effects) await write(db);
  };
}

export function pruneNotices(before: Instant): RowWrite {
  return (db) => db.deleteFrom('phone_notices').where('sent_at', '<', before).execute();
}
