import { dropConversation } from '../../store/write/chat-rows.ts';
import type { Reactions } from '../work/manager.ts';

export const chatReactions: Reactions = {
  member_removed(work, { member }): void {
    work.rows.push(dropConversation(work.household.id, member));
  },
};
