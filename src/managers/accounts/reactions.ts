import { dropCalendarLinksOf } from '../../store/write/calendar-rows.ts';
import { dropSignedOutDevices } from '../../store/write/reach-rows.ts';
import { dropPin } from '../../store/write/wall-rows.ts';
import type { Reactions } from '../work/manager.ts';
import type { UnitOfWork } from '../work/unit-of-work.ts';

export function afterSigningOut(work: UnitOfWork): void {
  work.rows.push(dropSignedOutDevices(work.household.id));
}

export const accountReactions: Reactions = {
  sign_ins_ended: afterSigningOut,
  token_revoked: afterSigningOut,
  password_set: afterSigningOut,
  sign_on_connected: afterSigningOut,
  sign_on_disconnected: afterSigningOut,
  member_removed(work, { member }): void {
    const whose = { household: work.household.id, member };
    work.access.push(
      { write: 'drop_account', ...whose },
      { write: 'drop_identity', ...whose },
      { write: 'drop_credentials', ...whose },
      { write: 'drop_links', ...whose },
    );
    work.rows.push(dropPin(whose.household, member), dropCalendarLinksOf(whose.household, member));
  },
};
