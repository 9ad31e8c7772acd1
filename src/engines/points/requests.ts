// How requests, stock and savings change.
import { type Id, type Instant, LIMITS } from '../../schema/basics.ts';
import type { ReleaseCause } from '../../schema/point-signals.ts';
import type { Household } from '../../schema/records.ts';
import type { Reward, RewardRequest, Shop } from '../../schema/shop.ts';
import type { Signal, SignalOf } from '../../schema/signals.ts';
import { findMember } from '../household/lookup.ts';
import { usesPoints } from './players.ts';
import { aboutReward, requestsFor, stockLeft } from './shop.ts';

/** A prize that is taken back after so many later ones puts nothing back. */
const PRIZES_KEPT = 500;

type AboutRequest = Omit<SignalOf<'reward_withdrawn'>, 'type'>;

export function aboutRequest(reward: Reward, { id, member, cost }: Omit<RewardRequest, 'reward' | 'at'>): AboutRequest {
  return { ...aboutReward(reward), member, request: id, points: cost };
}

export function withStock(shop: Shop, reward: Id | null, step: 1 | -1): Shop {
  const rewards = shop.rewards.map((other) => {
    const { stock } = other.settings;
    if (other.id !== reward || stock === null) return other;
    return { ...other, settings: { ...other.settings, stock: Math.min(stock + step, LIMITS.stock) } };
  });
  return { ...shop, rewards };
}

export function withoutSavings(shop: Shop, ends: (member: Id, reward: Id) => boolean): Shop {
  const kept = Object.entries(shop.saving).filter(([member, reward]) => !ends(member, reward));
  return { ...shop, saving: Object.fromEntries(kept) };
}

function withoutRequest(shop: Shop, request: Id): Shop {
  return { ...shop, requests: shop.requests.filter(({ id }) => id !== request) };
}

export function shopAfter(shop: Shop, signal: Signal, at: Instant): Shop {
  switch (signal.type) {
    case 'reward_requested': {
      const { request: id, reward, member, points: cost } = signal;
      return { ...shop, requests: [...shop.requests, { id, reward, member, cost, at }] };
    }
    case 'reward_approved': {
      const had = withoutSavings(shop, (member, reward) => member === signal.member && reward === signal.reward);
      return signal.how === 'prize' ? had : withStock(withoutRequest(had, signal.request), signal.reward, -1);
    }
    case 'reward_disapproved':
    case 'reward_withdrawn':
    case 'reward_released':
      return withoutRequest(shop, signal.request);
    case 'saving_started':
      return { ...shop, saving: { ...shop.saving, [signal.member]: signal.reward } };
    case 'saving_stopped':
      return withoutSavings(shop, (member) => member === signal.member);
    default:
      return shop;
  }
}

export function release(reward: Reward, request: RewardRequest, cause: ReleaseCause): Signal {
  return { type: 'reward_released', ...aboutRequest(reward, request), cause };
}

/** Ends the requests that can no longer be met. Where the stock was lowered, those who asked first keep theirs. */
export function releases(household: Household): Signal[] {
  return household.shop.rewards.flatMap((reward) =>
    requestsFor(household.shop, reward.id).flatMap((request, place) => {
      if (!findMember(household, request.member)) return release(reward, request, 'left');
      if (!usesPoints(household, request.member)) return release(reward, request, 'points_off');
      const { stock } = reward.settings;
      return stock !== null && place >= stock ? release(reward, request, 'out_of_stock') : [];
    }),
  );
}

/** A prize was promised, so it is given whatever the stock. It takes one only if one is left that nobody holds. */
export function withPrize(shop: Shop, award: string, reward: Id): Shop {
  const given = shop.rewards.find(({ id }) => id === reward);
  if (!given || !stockLeft(shop, given)) return shop;
  return { ...withStock(shop, reward, -1), prizes: [...shop.prizes, { award, reward }].slice(-PRIZES_KEPT) };
}

export function withoutPrize(shop: Shop, award: string): Shop {
  const taken = shop.prizes.filter((prize) => prize.award === award);
  if (taken.length === 0) return shop;
  const restocked = taken.reduce((so, { reward }) => withStock(so, reward, 1), shop);
  return { ...restocked, prizes: shop.prizes.filter((prize) => prize.award !== award) };
}
