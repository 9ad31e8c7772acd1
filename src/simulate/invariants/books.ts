import type { Id } from '../../schema/basics.ts';
import { addTo, type Invariant } from './observation.ts';

const hundredths = (amount: number): number => Math.round(amount * 100);

/** A balance is the sum of its ledger. */
export function balance(): Invariant {
  const sums = new Map<Id, number>();
  return function* ({ ledger, after }) {
    for (const { member, amount } of ledger) addTo(sums, member, hundredths(amount));
    for (const { id, name, points } of after.members) {
      const expected = (sums.get(id) ?? 0) / 100;
      if (points !== expected) yield { about: name, expected, found: points };
    }
  };
}

/** A claim has been paid what its one standing approval is worth, and nothing if it has none. */
export function onePayment(): Invariant {
  const paid = new Map<Id, number>();
  const approved = new Set<Id>();
  return function* ({ history, ledger }) {
    for (const { sequence, signal } of history) {
      if (!('claim' in signal)) continue;
      const { claim, chore_name: about } = signal;
      const rows = ledger.filter((row) => row.sequence === sequence);
      for (const { amount } of rows) addTo(paid, claim, hundredths(amount));
      const isApproval = signal.type === 'claim_approved';
      if (isApproval && approved.has(claim)) yield { about, expected: { approvals: 1 }, found: { approvals: 2 } };
      if (isApproval) approved.add(claim);
      else approved.delete(claim);
      const [expected, found] = [isApproval ? signal.points : 0, (paid.get(claim) ?? 0) / 100];
      if (found !== expected) yield { about, expected, found };
    }
  };
}
