import { releases, shopAfter } from '../../engines/points/requests.ts';
import { findReward } from '../../engines/points/shop.ts';
import type { Receipt } from '../../schema/commands.ts';
import { type Answer, refuse } from '../../schema/refusals.ts';
import type { Reward } from '../../schema/shop.ts';
import type { Signal } from '../../schema/signals.ts';
import type { UnitOfWork } from '../work/unit-of-work.ts';

export function withRewardNamed(
  work: UnitOfWork,
  ref: string,
  act: (reward: Reward) => Answer<Receipt>,
): Answer<Receipt> {
  const reward = findReward(work.household, ref);
  return reward ? act(reward) : refuse({ code: 'unknown_reward', name: ref });
}

/** Changes the shop as the signal says, and emits it. */
export function record(work: UnitOfWork, signal: Signal): void {
  work.change({ shop: shopAfter(work.household.shop, signal, work.now) });
  work.emit(signal);
}

export function releaseUnmeetable(work: UnitOfWork): void {
  for (const signal of releases(work.household)) record(work, signal);
}
