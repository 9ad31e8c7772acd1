import type { LedgerEntry } from '../../schema/ledger.ts';

/** What a row adds to all that its member ever earned. Only the reversal of an earning takes from that. */
export function earnedBy({ key, amount }: Pick<LedgerEntry, 'key' | 'amount'>): number {
  return key.startsWith('reversal:') ? Math.min(amount, 0) : Math.max(amount, 0);
}
