import { expect } from 'vitest';
import { toHundredths } from '../../src/engines/points/amounts.ts';
import type { Archive } from '../../src/schema/household-file.ts';
import { expectSoundShop } from './shop-books.ts';

const STATUS_AFTER: Record<string, string> = {
  claim_made: 'waiting',
  claim_carried: 'waiting',
  claim_restored: 'waiting',
  claim_approved: 'approved',
  claim_disapproved: 'disapproved',
  claim_withdrawn: 'withdrawn',
  claim_cleared: 'cleared',
  claim_revoked: 'revoked',
};

function sum(amounts: number[]) {
  return amounts.reduce((total, amount) => total + toHundredths(amount), 0);
}

/** What holds of any household, whatever has happened to it. */
export function expectSoundBooks(archive: Archive) {
  const { household, past_claims, history, ledger } = archive;
  expectSoundShop(archive);
  const claims = [...household.chores.flatMap((chore) => chore.claims), ...past_claims];
  const signals = history.map(({ signal }) => signal);

  expect(history.map(({ sequence }) => sequence)).toEqual(history.map((_, index) => index + 1));
  expect(history.filter(({ at }, index) => at < (history[index - 1]?.at ?? at))).toEqual([]);

  for (const { id, points, completed, missed } of household.members) {
    const count = (type: string) =>
      signals.filter((signal) => signal.type === type && 'member' in signal && signal.member === id).length;
    const own = ledger.filter(({ member }) => member === id);
    const approved = claims.filter(({ member, status }) => member === id && status === 'approved');
    expect(toHundredths(points), 'the balance is the sum of the ledger').toBe(sum(own.map(({ amount }) => amount)));
    expect(
      sum(own.filter(({ source }) => source === 'chore').map(({ amount }) => amount)),
      'pay is what the approved claims are worth',
    ).toBe(sum(claims.filter(({ pays, status }) => pays === id && status === 'approved').map((claim) => claim.points)));
    expect({ completed, missed }).toEqual({
      completed: approved.length,
      missed: count('chore_missed') - count('miss_undone'),
    });
  }
  expect(new Set(ledger.map(({ key }) => key)).size, 'nothing is paid or taken back twice').toBe(ledger.length);

  // A claim leaves the queue only by an answer that history shows, or returns to it with its round.
  const told = new Map<string, { chore: string; round: number; status: string | undefined }>();
  for (const signal of signals) {
    if ('claim' in signal) told.set(signal.claim, { ...signal, status: STATUS_AFTER[signal.type] });
    if (signal.type !== 'round_reopened') continue;
    for (const claim of told.values()) {
      const isBack = claim.chore === signal.chore && claim.round === signal.round && claim.status === 'cleared';
      if (isBack) claim.status = 'waiting';
    }
  }
  expect(claims.map(({ id, status }) => `${id} ${status}`).sort(), 'every claim stands as history left it').toEqual(
    [...told].map(([id, { status }]) => `${id} ${status}`).sort(),
  );
  expect(
    past_claims.filter(({ status }) => status === 'waiting'),
    'no waiting claim is out of the queue',
  ).toEqual([]);
}
