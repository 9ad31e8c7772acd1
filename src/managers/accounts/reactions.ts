import { dropCalendarLinksOf } from '../../store/write/calendar-rows.ts';
import { dropPin } from '../../store/write/wall-rows.ts';
import type { Reactions } from '../work/manager.ts';

export const accountReactions: Reactions = {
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
