// What a household does with its points.
import fc from 'fast-check';
import type { CommandType } from '../../src/schema/commands.ts';
import type { Household } from '../../src/schema/records.ts';
import type { Wish } from './wishes.ts';

export const SHOP = {
  rewards: [
    { name: 'Film', cost: 7.7, costs: { Ben: 0.3 } },
    { name: 'Seat', cost: 2.5, stock: 2, members: ['Ana', 'Ben', 'Cy'] },
    { name: 'Sweet', cost: 1.1, stock: 5, auto_approve: true },
    { name: 'Hug', cost: 0 },
  ],
  bonuses: [{ name: 'Kind', points: 4.1 }],
  penalties: [{ name: 'Rude', points: 6.2 }],
};

const member = fc.noBias(fc.constantFrom('Ana', 'Ana', 'Ben', 'Ben', 'Cy', 'Dee'));
const reward = fc.noBias(fc.constantFrom('Film', 'Film', 'Seat', 'Seat', 'Sweet', 'Hug'));
const preset = fc.constantFrom('Kind', 'Rude');
const amount = fc.constantFrom(0.1, 0.2, 3.33, 12);
const maybe = <Value>(value: fc.Arbitrary<Value>) => fc.oneof(fc.constant(undefined), value);
/** Which of the waiting requests, or of the latest history entries, a wish is about. */
const pick = fc.noBias(fc.nat(59));

function wish(weight: number, type: CommandType, args: Record<string, fc.Arbitrary<unknown>>) {
  return { weight, arbitrary: fc.record(args).map((drawn): Wish[] => [{ type, args: { ...drawn } }]) };
}

const mistake = fc.record({ member, points: amount }).map((args): Wish[] => [
  { type: 'adjust', args: { ...args } },
  { type: 'reverse', args: {} },
]);

export const shopWishes: fc.Arbitrary<Wish[]> = fc.oneof(
  wish(30, 'redeem', { member, reward }),
  wish(16, 'approve_reward', { pick, cost: maybe(maybe(amount)) }),
  wish(8, 'disapprove_reward', { pick }),
  wish(6, 'grant_reward', { member, reward, cost: maybe(amount) }),
  wish(4, 'save_for', { member, reward: fc.option(reward) }),
  wish(10, 'adjust', { member, points: fc.constantFrom(0.1, 0.2, 9.99, 15, -4.05) }),
  wish(8, 'apply', { member, preset }),
  wish(6, 'pay_out', { member, points: maybe(amount) }),
  { weight: 3, arbitrary: mistake },
  wish(4, 'edit_reward', { reward, stock: fc.constantFrom(null, 0, 1, 3) }),
  wish(2, 'edit_reward', { reward, cost: amount }),
  wish(2, 'add_reward', { name: fc.constantFrom('Seat', 'Cake'), cost: amount }),
  wish(2, 'remove_reward', { reward }),
  wish(2, 'add_preset', { kind: fc.constant('bonus'), name: fc.constantFrom('Kind', 'Tidy'), points: amount }),
  wish(2, 'edit_preset', { preset, points: amount }),
  wish(2, 'remove_preset', { preset }),
  wish(2, 'edit_member', { member, uses_points: fc.boolean() }),
);

/** An answer aims at a request that waits, and a reversal at what was just done by hand. */
export function aimedAtShop({ shop, sequence }: Household, { type, args }: Wish): Wish['args'] {
  if (type === 'reverse') return { entry: `entry:${sequence}`, ...args };
  if (type !== 'approve_reward' && type !== 'disapprove_reward') return args;
  const { pick, ...rest } = args;
  const request = shop.requests[Number(pick) % shop.requests.length];
  return { member: request?.member ?? 'Ana', reward: request?.reward ?? 'Film', ...rest };
}
