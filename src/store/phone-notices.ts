// Notifications on phones that ask for something: what their actions stand for, and whether they are still showing.
import type { Selectable } from 'kysely';
import type { Id, Instant } from '../schema/basics.ts';
import type { Message } from '../schema/messages.ts';
import type { Store, Tables } from './tables.ts';

export interface PhoneNotice {
  household: Id;
  id: Id;
  member: Id;
  phone: string;
  sent_at: Instant;
  messages: Message[];
  /** The chat's button behind each action. */
  buttons: string[];
}

function toNotice({
  household_id,
  id,
  member_id,
  phone,
  sent_at,
  record,
}: Selectable<Tables['phone_notices']>): PhoneNotice {
  const contents = JSON.parse(record) as Pick<PhoneNotice, 'messages' | 'buttons'>;
  return { household: household_id, id, member: member_id, phone, sent_at, ...contents };
}

export async function showingNotices({ db }: Store, household: Id): Promise<PhoneNotice[]> {
  const query = db.selectFrom('phone_notices').selectAll().where('household_id', '=', household);
  return (await query.where(({ eb, lit }) => eb('showing', '=', lit(1))).execute()).map(toNotice);
}

export async function findUntapped({ db }: Store, household: Id, secretHash: string): Promise<PhoneNotice | undefined> {
  const query = db.selectFrom('phone_notices').selectAll().where('household_id', '=', household);
  const row = await query.where('secret_hash', '=', secretHash).where('tapped', '=', 0).executeTakeFirst();
  return row && toNotice(row);
}
