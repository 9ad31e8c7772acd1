import { addAmounts } from '../engines/points/amounts.ts';
import { earnedBy } from '../engines/points/ledger.ts';
import type { LedgerEntry } from '../schema/ledger.ts';
import type { HistoryEntry, SignalOf } from '../schema/signals.ts';
import type { Handlers, Reactions } from './work/manager.ts';
import type { UnitOfWork } from './work/unit-of-work.ts';

type Posting = Pick<LedgerEntry, 'key' | 'member' | 'amount' | 'source' | 'cause'>;

/** The only place where a balance changes, and it never does without its ledger row. */
function post(
  work: UnitOfWork,
  { sequence, at }: HistoryEntry,
  posting: Posting,
  reverses: string | null = null,
): void {
  if (posting.amount === 0) return;
  work.ledger.push({ ...posting, sequence, at, reverses });
  work.changeMember(posting.member, ({ points, earned }) => ({
    points: addAmounts(points, posting.amount),
    earned: addAmounts(earned, earnedBy(posting)),
  }));
}

function reversalOf(posting: Posting): Posting {
  return { ...posting, key: `reversal:${posting.key}`, amount: -posting.amount };
}

function payment({ claim, pays, points, chore_name }: SignalOf<'claim_approved' | 'claim_revoked'>): Posting {
  return { key: `claim:${claim}`, member: pays, amount: points, source: 'chore', cause: chore_name };
}

function penaltyFor({ chore, serial, member, penalty, chore_name }: SignalOf<'chore_missed' | 'miss_undone'>): Posting {
  return { key: `miss:${chore}:${serial}`, member, amount: -penalty, source: 'missed_penalty', cause: chore_name };
}

function prize({ award, member, points, goal_name }: SignalOf<'goal_won' | 'goal_taken_back'>): Posting {
  return { key: `prize:${award}`, member, amount: points, source: 'prize', cause: goal_name };
}

export const pointReactions: Reactions = {
  goal_won: (work, signal, entry) => post(work, entry, prize(signal)),
  goal_taken_back: (work, signal, entry) => post(work, entry, reversalOf(prize(signal)), prize(signal).key),
  balance_opened: (work, { member, points }, entry) =>
    post(work, entry, { key: `opening:${member}`, member, amount: points, source: 'opening', cause: null }),
  claim_approved: (work, signal, entry) => post(work, entry, payment(signal)),
  claim_revoked(work, signal, entry): void {
    // What an imported approval paid is part of the opening balance, and has no row of its own.
    const paid = payment(signal);
    post(work, entry, reversalOf(paid), signal.imported ? null : paid.key);
  },
  chore_missed: (work, signal, entry) => post(work, entry, penaltyFor(signal)),
  miss_undone(work, signal, entry): void {
    const deducted = penaltyFor(signal);
    post(work, entry, reversalOf(deducted), deducted.key);
  },
};

export const pointCommands = {} as Handlers<'adjust' | 'apply' | 'pay_out' | 'reverse'>;
