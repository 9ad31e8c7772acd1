import { withoutCustomer } from '../engines/points/catalogue.ts';
import { aboutRequest, withoutPrize, withPrize, withStock } from '../engines/points/requests.ts';
import { findReward } from '../engines/points/shop.ts';
import { catalogueCommands } from './shop/catalogue.ts';
import { requestCommands } from './shop/requests.ts';
import { record, releaseUnmeetable } from './shop/steps.ts';
import type { Reactions } from './work/manager.ts';

export const shopCommands = { ...requestCommands, ...catalogueCommands };

export const shopReactions: Reactions = {
  household_configured: releaseUnmeetable,
  member_edited: releaseUnmeetable,
  member_removed(work, { member }): void {
    work.change({ shop: withoutCustomer(work.household.shop, member) });
    releaseUnmeetable(work);
  },
  entry_reversed(work, { reward }): void {
    if (reward) work.change({ shop: withStock(work.household.shop, reward, 1) });
  },
  goal_won(work, { award, member, rewards }, { sequence }): void {
    for (const [index, reward] of rewards.flatMap((id) => findReward(work.household, id) ?? []).entries()) {
      work.change({ shop: withPrize(work.household.shop, award, reward.id) });
      // Not a random id: a goal can be won while a read catches up in memory, and the timer must store the same.
      const request = { id: `prize-${sequence}-${index}`, member, cost: 0 };
      record(work, { type: 'reward_approved', ...aboutRequest(reward, request), how: 'prize' });
    }
  },
  goal_taken_back: (work, { award }) => work.change({ shop: withoutPrize(work.household.shop, award) }),
};
