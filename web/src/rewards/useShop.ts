import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { RewardView, ShopView } from '../../../src/schema/point-views.ts';
import type { MemberView } from '../../../src/schema/views.ts';
import { useHousehold } from '../api/household.ts';

type Offer = RewardView['offers'][number];

/** A reward as one member sees it. */
export interface OnOffer {
  reward: RewardView;
  offer: Offer;
  member: MemberView;
}

export function useShop(): UseQueryResult<ShopView> {
  const { api, settings } = useHousehold();
  return useQuery({ queryKey: [settings.id, 'shop'], queryFn: () => api('get_shop', {}) });
}

export function offerTo(reward: RewardView, member: string): Offer | undefined {
  return reward.offers.find((offer) => offer.member === member);
}
