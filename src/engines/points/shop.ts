// What the shop offers, holds and refuses. Views and commands both ask here, so they cannot disagree.

import { type Id, LIMITS, nameKey } from '../../schema/basics.ts';
import { limitReached } from '../../schema/limits.ts';
import type { Household } from '../../schema/records.ts';
import type { Refusal } from '../../schema/refusals.ts';
import type { Preset, Reward, RewardRequest, Shop } from '../../schema/shop.ts';
import { addAmounts } from './amounts.ts';
import { balanceOf } from './ledger.ts';
import { usesPoints } from './players.ts';

/** By id or by name. */
export function findReward({ shop: { rewards } }: Household, ref: string): Reward | undefined {
  return (
    rewards.find(({ id }) => id === ref) ?? rewards.find(({ settings }) => nameKey(settings.name) === nameKey(ref))
  );
}

/** By id or by name. */
export function findPreset({ shop: { presets } }: Household, ref: string): Preset | undefined {
  return presets.find(({ id }) => id === ref) ?? presets.find(({ name }) => nameKey(name) === nameKey(ref));
}

export function aboutReward({ id, settings }: Reward): { reward: Id; reward_name: string } {
  return { reward: id, reward_name: settings.name };
}

export function isOffered(household: Household, { settings }: Reward, member: Id): boolean {
  return usesPoints(household, member) && (settings.members?.includes(member) ?? true);
}

export function costFor({ settings }: Reward, member: Id): number {
  return settings.costs?.[member] ?? settings.cost;
}

export function requestsFor({ requests }: Shop, reward: Id): RewardRequest[] {
  return requests.filter((request) => request.reward === reward);
}

function requestsBy({ requests }: Shop, member: Id): RewardRequest[] {
  return requests.filter((request) => request.member === member);
}

/** The stock less what is held. Null never runs out. */
export function stockLeft(shop: Shop, { id, settings: { stock } }: Reward): number | null {
  return stock === null ? null : stock - requestsFor(shop, id).length;
}

/** The balance less what is held. A penalty can take it below zero. */
export function availableTo(household: Household, member: Id): number {
  const held = requestsBy(household.shop, member).map(({ cost }) => -cost);
  return held.reduce(addAmounts, balanceOf(household, member));
}

/** How much more the member needs to pay `cost`. What is free can be had even in debt. */
export function missingFor(household: Household, member: Id, cost: number): number {
  return cost <= 0 ? 0 : Math.max(0, addAmounts(cost, -availableTo(household, member)));
}

export function buyRefusal(household: Household, reward: Reward, member: Id, cost: number): Refusal | undefined {
  if (!isOffered(household, reward, member)) return { code: 'not_offered', member };
  if (stockLeft(household.shop, reward) === 0) return { code: 'out_of_stock' };
  return missingFor(household, member, cost) > 0 ? { code: 'not_enough_points', member } : undefined;
}

export function needsApproval({ settings }: Household, reward: Reward): boolean {
  return settings.approvals && !reward.settings.auto_approve;
}

export function redeemRefusal(household: Household, reward: Reward, member: Id): Refusal | undefined {
  const refusal = buyRefusal(household, reward, member, costFor(reward, member));
  if (refusal || !needsApproval(household, reward)) return refusal;
  // Nothing else bounds requests for a free reward.
  const isFull = requestsBy(household.shop, member).length >= LIMITS.requests;
  return isFull ? limitReached('requests') : undefined;
}

/** The reward that a member is saving for, while it is offered to them. */
export function savedFor(household: Household, member: Id): Reward | undefined {
  const reward = household.shop.rewards.find(({ id }) => id === household.shop.saving[member]);
  return reward && isOffered(household, reward, member) ? reward : undefined;
}
