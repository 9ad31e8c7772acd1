import type { Id } from '../../schema/basics.ts';
import type { CalendarLink } from '../../schema/calendars.ts';
import type { RowWrite } from './change.ts';

export function insertCalendarLink({ household, member, ...link }: CalendarLink, secret_hash: string): RowWrite {
  const row = { ...link, household_id: household, member_id: member, secret_hash };
  return (db) => db.insertInto('calendar_links').values(row).execute();
}

export function dropCalendarLink({ household, id }: CalendarLink): RowWrite {
  return (db) => db.deleteFrom('calendar_links').where('household_id', '=', household).where('id', '=', id).execute();
}

/** Those that show the member's chores, and any that they made, since they may have kept it. */
export function dropCalendarLinksOf(household: Id, member: Id): RowWrite {
  return (db) =>
    db
      .deleteFrom('calendar_links')
      .where('household_id', '=', household)
      .where((eb) => eb.or([eb('member_id', '=', member), eb('made_by', '=', member)]))
      .execute();
}
