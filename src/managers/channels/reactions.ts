import { forgetMember } from '../../store/write/reach-rows.ts';
import type { Reactions } from '../work/manager.ts';

export const channelReactions: Reactions = {
  member_removed(work, { member }): void {
    work.rows.push(forgetMember(work.household.id, member));
  },
};
