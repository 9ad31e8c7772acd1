import type { Id } from '../schema/basics.ts';
import type { CalendarLink } from '../schema/calendars.ts';
import type { Store } from './tables.ts';

const COLUMNS = ['household_id as household', 'id', 'member_id as member', 'made_by', 'created_at'] as const;

export function findCalendarLink({ db }: Store, secretHash: string): Promise<CalendarLink | undefined> {
  return db.selectFrom('calendar_links').select(COLUMNS).where('secret_hash', '=', secretHash).executeTakeFirst();
}

export function listCalendarLinks({ db }: Store, household: Id): Promise<CalendarLink[]> {
  const query = db.selectFrom('calendar_links').select(COLUMNS).where('household_id', '=', household);
  return query.orderBy('created_at').orderBy('id').execute();
}
