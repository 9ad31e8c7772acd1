import { currentMembers } from '../engines/household/lookup.ts';
import { usesPoints } from '../engines/points/players.ts';
import { worthOf } from '../engines/points/pocket-money.ts';
import {
  availableTo,
  costFor,
  findReward,
  isOffered,
  missingFor,
  redeemRefusal,
  savedFor,
  stockLeft,
} from '../engines/points/shop.ts';
import type { PurseView, RewardRequestView, RewardView, ShopView } from '../schema/point-views.ts';
import type { Household, Member } from '../schema/records.ts';
import type { Reward } from '../schema/shop.ts';
import { type Reader, showsPoints, timestamp } from './wording.ts';

export function purseView(household: Household, { id, points, earned, multiplier }: Member): PurseView {
  const available = availableTo(household, id);
  const worth = usesPoints(household, id) ? worthOf(household.settings, Math.max(available, 0)) : null;
  return { points, available, earned, multiplier, saving_for: savedFor(household, id)?.id ?? null, worth };
}

export function requestViews(reader: Reader): RewardRequestView[] {
  const { household } = reader;
  if (!showsPoints(reader)) return [];
  return household.shop.requests.map((request) => {
    const { name = '', picture = null } = findReward(household, request.reward)?.settings ?? {};
    return { ...request, reward_name: name, picture, at: timestamp(request.at) };
  });
}

function rewardView(household: Household, reward: Reward): RewardView {
  const offers = currentMembers(household)
    .filter(({ id }) => isOffered(household, reward, id))
    .map(({ id: member }) => {
      const cost = costFor(reward, member);
      const refusal = redeemRefusal(household, reward, member);
      const missing = missingFor(household, member, cost);
      return { member, cost, missing, can_redeem: !refusal, redeem_error: refusal?.code ?? null };
    });
  return { id: reward.id, ...reward.settings, left: stockLeft(household.shop, reward), offers };
}

export function shopView(reader: Reader): ShopView {
  const { household } = reader;
  if (!showsPoints(reader)) return { rewards: [], presets: [], requests: [] };
  const { rewards, presets } = household.shop;
  return { rewards: rewards.map((reward) => rewardView(household, reward)), presets, requests: requestViews(reader) };
}
