import type { PurseView, RewardRequestView, ShopView } from '../schema/point-views.ts';
import type { Household, Member } from '../schema/records.ts';

export function purseView(_household: Household, { points, earned, multiplier }: Member): PurseView {
  return { points, available: points, earned, multiplier, saving_for: null, worth: null };
}

export function requestViews(_household: Household): RewardRequestView[] {
  return [];
}

export function shopView(household: Household): ShopView {
  return { rewards: [], presets: household.shop.presets, requests: requestViews(household) };
}
