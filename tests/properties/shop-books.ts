// An audit of the shop from history and the ledger alone, which asks none of the shop's own rules.
import { expect } from 'vitest';
import { toHundredths } from '../../src/engines/points/amounts.ts';
import type { Archive } from '../../src/schema/household-file.ts';

const ANSWERS = ['reward_approved', 'reward_disapproved', 'reward_withdrawn', 'reward_released'];

export function expectSoundShop({ household, history, ledger }: Archive) {
  const rowAt = new Map(ledger.map((row) => [row.sequence, row]));
  const balances = new Map<string, number>();
  const holds = new Map<string, { member: string; cost: number }>();
  const free = (member: string) =>
    [...holds.values()].reduce(
      (left, hold) => left - (hold.member === member ? hold.cost : 0),
      balances.get(member) ?? 0,
    );
  const expectFunds = (member: string, needed: number, what: string) => {
    if (needed > 0) expect(free(member), `${what} takes only points that nothing holds`).toBeGreaterThanOrEqual(needed);
  };

  for (const { sequence, signal } of history) {
    const row = rowAt.get(sequence);
    if (signal.type === 'points_paid_out') expectFunds(signal.member, toHundredths(signal.points), 'a payout');
    if (signal.type === 'reward_requested') {
      expectFunds(signal.member, toHundredths(signal.points), 'a request');
      holds.set(signal.request, { member: signal.member, cost: toHundredths(signal.points) });
    }
    if (ANSWERS.includes(signal.type) && 'request' in signal) {
      const held = holds.get(signal.request);
      const spent = signal.type === 'reward_approved' ? toHundredths(signal.points) : 0;
      const isUnasked = 'how' in signal && (signal.how === 'grant' || signal.how === 'prize');
      expect(held === undefined, 'a request is answered once').toBe(isUnasked);
      expectFunds(signal.member, spent - (held?.cost ?? 0), 'a price above the hold');
      expect(toHundredths(row?.amount ?? 0) + spent, 'an answer costs what it says').toBe(0);
      holds.delete(signal.request);
    }
    if (row) balances.set(row.member, (balances.get(row.member) ?? 0) + toHundredths(row.amount));
  }

  const { requests, rewards } = household.shop;
  expect(requests.map(({ id, member, cost }) => [id, { member, cost: toHundredths(cost) }])).toEqual([...holds]);
  for (const { id, settings } of rewards) {
    const held = requests.filter(({ reward }) => reward === id).length;
    expect(held, 'no more is held than is in stock').toBeLessThanOrEqual(settings.stock ?? held);
  }

  const standing = new Map(ledger.filter(({ reverses }) => reverses === null).map((row) => [row.key, row]));
  for (const { reverses, member, amount } of ledger) {
    if (reverses === null) continue;
    expect(standing.get(reverses), 'a row is reversed once, and exactly').toMatchObject({ member, amount: 0 - amount });
    standing.delete(reverses);
  }
}
