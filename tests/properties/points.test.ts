import fc from 'fast-check';
import { expect, it } from 'vitest';
import type { Command } from '../../src/schema/commands.ts';
import type { Archive } from '../../src/schema/household-file.ts';
import { openThrowaway } from '../../src/store/sqlite.ts';
import { expectSoundBooks } from './books.ts';
import { anyPlan, type Plan, SEED } from './plans.ts';
import { Reach } from './reach.ts';
import { Server } from './server.ts';
import { shopWishes } from './shop-wishes.ts';
import type { Wish } from './wishes.ts';

interface Spree {
  wishes: Wish[];
  /** Which ledger rows are reversed afterwards, whatever they are. */
  regrets: number[];
  /** Whether the server is down until it begins. */
  outage: boolean;
}

const spree: fc.Arbitrary<Spree> = fc.record({
  wishes: fc.array(shopWishes, { minLength: 8, maxLength: 14 }).map((lists) => lists.flat()),
  regrets: fc.array(fc.noBias(fc.nat(11)), { minLength: 2, maxLength: 4 }),
  outage: fc.boolean(),
});

/** Stock falls by each that is given and rises by each that is undone, unless an approver sets it. */
function expectStockToAddUp(before: Archive, after: Archive) {
  const signals = after.history.slice(before.history.length).map(({ signal }) => signal);
  for (const { id, settings } of after.household.shop.rewards) {
    const had = before.household.shop.rewards.find((reward) => reward.id === id)?.settings.stock;
    const count = (type: string) =>
      signals.filter((signal) => signal.type === type && 'reward' in signal && signal.reward === id).length;
    if (had === undefined || count('reward_edited') > 0) continue;
    expect(settings.stock).toBe(had === null ? null : had - count('reward_approved') + count('entry_reversed'));
  }
}

async function live(plan: Plan, sprees: Spree[]) {
  const store = await openThrowaway();
  const server = await Server.found(store, plan);
  const answers: string[] = [];
  /** Every third command comes from two phones at once, which is two requests. */
  const send = async (command: Command) => {
    const sent = await Promise.all(Array.from({ length: answers.length % 3 ? 1 : 2 }, () => server.send(command)));
    answers.push(...sent.map((answer) => (answer.ok ? command.type : answer.refusal.code)));
  };
  try {
    let before = await server.archive();
    for (const [index, { wishes, regrets, outage }] of sprees.entries()) {
      const burst = plan.bursts[index] ?? { at: plan.end, wishes: [] };
      await (outage ? server.beDownUntil(burst.at) : server.clock.advanceTo(burst.at));
      for (const wish of [...wishes, ...burst.wishes]) await send(await server.commandFor(wish));
      const { ledger } = await server.archive();
      for (const back of regrets) await send({ type: 'reverse', args: { entry: ledger.at(-1 - back)?.key ?? 'none' } });

      const after = await server.archive();
      expect(after.ledger.slice(0, before.ledger.length), 'the ledger is only added to').toEqual(before.ledger);
      expect(after.household.shop, 'the database holds what memory does').toEqual((await server.household()).shop);
      expectStockToAddUp(before, after);
      expectSoundBooks(after);
      before = after;
    }
    expect(server.log.lines).toEqual([]);
    return { archive: before, answers };
  } finally {
    await server.stop();
    await store.close();
  }
}

it('keeps balances, holds, stock and reversals sound, through revokes, outages and double taps', async () => {
  const reach = new Reach();
  const property = fc.asyncProperty(anyPlan(5, 30), fc.array(spree, { minLength: 7, maxLength: 7 }), async (...drawn) =>
    reach.add(await live(...drawn)),
  );
  await fc.assert(property, { seed: SEED, numRuns: 12, endOnFailure: true });
  expect(
    reach.rarerThan(5, [
      ...['approve_reward', 'disapprove_reward', 'grant_reward', 'pay_out', 'reverse', 'revoke', 'reward_released'],
      ...['not_enough_points', 'out_of_stock', 'not_offered', 'no_request', 'already_reversed', 'not_reversible'],
    ]),
  ).toEqual([]);
});
