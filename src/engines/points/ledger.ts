import { type Id, LIMITS } from '../../schema/basics.ts';
import type { LedgerEntry, LedgerSource, Money } from '../../schema/ledger.ts';
import type { Household } from '../../schema/records.ts';
import type { Refusal } from '../../schema/refusals.ts';
import type { Signal } from '../../schema/signals.ts';
import { writeDate } from '../time/local-time.ts';
import { addAmounts } from './amounts.ts';
import { usesPoints } from './players.ts';

/** The rest are undone with their cause, by `revoke`. */
const REVERSIBLE: LedgerSource[] = ['manual', 'bonus', 'penalty', 'reward', 'payout'];

/** An entry, with what caused it and what became of it. */
export interface LedgerRow extends LedgerEntry {
  signal: Signal;
  reversed: boolean;
}

export function rewardKey(request: Id): string {
  return `reward:${request}`;
}

export function reversalKey(key: string): string {
  return `reversal:${key}`;
}

export function isReversal({ key }: Pick<LedgerEntry, 'key'>): boolean {
  return key.startsWith(reversalKey(''));
}

export function importedKey(sequence: number): string {
  return `imported:${sequence}`;
}

/** A row of another program's ledger. */
export function isImported({ key }: Pick<LedgerEntry, 'key'>): boolean {
  return key.startsWith('imported:');
}

/** What a row adds to all that its member ever earned. Only the reversal of an earning takes from that. */
export function earnedBy(entry: Pick<LedgerEntry, 'key' | 'amount'>): number {
  return isReversal(entry) ? Math.min(entry.amount, 0) : Math.max(entry.amount, 0);
}

export function moneyIn(signal: Signal): Money | null {
  return 'money' in signal ? signal.money : null;
}

export function balanceOf({ members }: Household, member: Id): number {
  return members.find(({ id }) => id === member)?.points ?? 0;
}

/** Nobody can push a balance out of the range of an amount. */
export function balanceRefusal(household: Household, member: Id, change: number): Refusal | undefined {
  const after = addAmounts(balanceOf(household, member), change);
  const limit = Math.sign(change) * LIMITS.points;
  if (change === 0 || (change > 0 ? after <= limit : after >= limit)) return undefined;
  const reason = change > 0 ? 'too_big' : 'too_small';
  return { code: 'invalid_request', setting: 'balance', reason, limit: String(limit), value: String(after) };
}

/** The ledger's `can_reverse` and the command both ask this. */
export function reverseRefusal(household: Household, row: LedgerRow): Refusal | undefined {
  if (!usesPoints(household, row.member)) return { code: 'points_off' };
  if (isReversal(row) || isImported(row) || !REVERSIBLE.includes(row.source)) return { code: 'not_reversible' };
  return row.reversed ? { code: 'already_reversed' } : balanceRefusal(household, row.member, -row.amount);
}

export function reversalSignal({ settings }: Household, row: LedgerRow): Signal {
  const { key: entry, at, member, amount, source, cause, signal } = row;
  const reward = 'reward' in signal ? signal.reward : null;
  const undone = { entry, day: writeDate(settings.time_zone, at), source, cause, money: moneyIn(signal), reward };
  return { type: 'entry_reversed', member, points: 0 - amount, ...undone };
}
