import { findMember } from '../engines/household/lookup.ts';
import { addAmounts } from '../engines/points/amounts.ts';
import {
  balanceRefusal,
  earnedBy,
  importedKey,
  reversalKey,
  reversalSignal,
  reverseRefusal,
  rewardKey,
} from '../engines/points/ledger.ts';
import { usesPoints } from '../engines/points/players.ts';
import { worthOf } from '../engines/points/pocket-money.ts';
import { availableTo, findPreset } from '../engines/points/shop.ts';
import { LIMITS } from '../schema/basics.ts';
import type { Receipt } from '../schema/commands.ts';
import type { LedgerEntry } from '../schema/ledger.ts';
import type { Member } from '../schema/records.ts';
import { type Answer, accept, refuse } from '../schema/refusals.ts';
import type { HistoryEntry, SignalOf } from '../schema/signals.ts';
import { findLedgerRow } from '../store/ledger.ts';
import { type Handlers, type Reactions, withMember } from './work/manager.ts';
import type { UnitOfWork } from './work/unit-of-work.ts';

type Posting = Pick<LedgerEntry, 'key' | 'member' | 'amount' | 'source' | 'cause'>;

/** The only place where a balance changes, and it never does without its ledger row. */
function post(
  work: UnitOfWork,
  { sequence, at }: HistoryEntry,
  posting: Posting,
  reverses: string | null = null,
): void {
  // A free reward has a row too, by which it can be undone. Adding 0 turns its −0 into 0.
  if (posting.amount === 0 && posting.source !== 'reward') return;
  work.ledger.push({ ...posting, amount: posting.amount + 0, sequence, at, reverses });
  work.changeMember(posting.member, ({ points, earned }) => ({
    points: addAmounts(points, posting.amount),
    earned: addAmounts(earned, earnedBy(posting)),
  }));
}

function reversalOf(posting: Posting): Posting {
  return { ...posting, key: reversalKey(posting.key), amount: -posting.amount };
}

function payment(signal: SignalOf<'claim_approved' | 'claim_revoked'>): Posting {
  const { claim, approvals_undone, pays, points, chore_name } = signal;
  const key = approvals_undone ? `claim:${claim}:${approvals_undone}` : `claim:${claim}`;
  return { key, member: pays, amount: points, source: 'chore', cause: chore_name };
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
  points_adjusted: (work, { member, points, note }, entry) =>
    post(work, entry, { key: keyAt(entry.sequence), member, amount: points, source: 'manual', cause: note }),
  preset_applied: (work, { member, points, kind, preset_name }, entry) =>
    post(work, entry, { key: keyAt(entry.sequence), member, amount: points, source: kind, cause: preset_name }),
  points_paid_out: (work, { member, points, note }, entry) =>
    post(work, entry, { key: keyAt(entry.sequence), member, amount: -points, source: 'payout', cause: note }),
  reward_approved(work, { member, points, request, reward_name, how }, entry): void {
    // A prize is taken back with its goal.
    if (how === 'prize') return;
    post(work, entry, { key: rewardKey(request), member, amount: -points, source: 'reward', cause: reward_name });
  },
  entry_reversed: (work, { member, points, entry: key, source, cause }, entry) =>
    post(work, entry, { key: reversalKey(key), member, amount: points, source, cause }, key),
  balance_opened(work, { member, points, before }, entry): void {
    post(work, entry, { key: `opening:${member}`, member, amount: points, source: 'opening', cause: null });
    if (before) work.changeMember(member, ({ earned }) => ({ earned: Math.max(earned, before.earned) }));
  },
  posting_imported: (work, { member, points, source, cause }, entry) =>
    post(work, entry, { key: importedKey(entry.sequence), member, amount: points, source, cause }),
  claim_approved: (work, signal, entry) => post(work, entry, payment(signal)),
  claim_revoked(work, signal, entry): void {
    // What an imported approval paid is part of the opening balance, and has no row of its own.
    const paid = payment(signal);
    post(work, entry, reversalOf(paid), signal.imported ? null : paid.key);
  },
  chore_missed: (work, signal, entry) => post(work, entry, penaltyFor(signal)),
  miss_undone(work, signal, entry): void {
    const deducted = penaltyFor({ ...signal, ...signal.charged });
    post(work, entry, reversalOf(deducted), deducted.key);
  },
};

/** The key of a row whose only cause is its line in history. */
function keyAt(sequence: number): string {
  return `entry:${sequence}`;
}

function withPlayer(work: UnitOfWork, ref: string, act: (member: Member) => Answer<Receipt>): Answer<Receipt> {
  return withMember(work, findMember, ref, (member) =>
    usesPoints(work.household, member.id) ? act(member) : refuse({ code: 'points_off' }),
  );
}

function give(work: UnitOfWork, signal: SignalOf<'points_adjusted' | 'preset_applied'>): Answer<Receipt> {
  const refusal = balanceRefusal(work.household, signal.member, signal.points);
  if (refusal) return refuse(refusal);
  work.emit(signal);
  return accept({ member: signal.member, entry: keyAt(work.household.sequence) });
}

export const pointCommands: Handlers<'adjust' | 'apply' | 'pay_out' | 'reverse'> = {
  adjust: {
    role: 'approver',
    decide: (work, { member: ref, points, note }) =>
      withPlayer(work, ref, ({ id: member }) =>
        give(work, { type: 'points_adjusted', member, points, note: note?.trim() || null }),
      ),
  },
  apply: {
    role: 'approver',
    decide: (work, args) =>
      withPlayer(work, args.member, ({ id: member }) => {
        const found = findPreset(work.household, args.preset);
        if (!found) return refuse({ code: 'unknown_preset', name: args.preset });
        const { id: preset, name: preset_name, kind } = found;
        const points = kind === 'bonus' ? found.points : -found.points;
        return give(work, { type: 'preset_applied', member, preset, preset_name, kind, points });
      }),
  },
  pay_out: {
    role: 'approver',
    decide: (work, args) =>
      withPlayer(work, args.member, ({ id: member }) => {
        const available = availableTo(work.household, member);
        const points = args.points ?? Math.min(available, LIMITS.points);
        const money = worthOf(work.household.settings, points);
        if (!money) return refuse({ code: 'no_pocket_money' });
        if (points <= 0 || points > available) return refuse({ code: 'not_enough_points', member });
        work.emit({ type: 'points_paid_out', member, points, money, note: args.note?.trim() || null });
        return accept({ member, entry: keyAt(work.household.sequence) });
      }),
  },
  reverse: {
    role: 'approver',
    async decide(work, { entry }, store): Promise<Answer<Receipt>> {
      const row = await findLedgerRow(store, work.household.id, entry);
      if (!row) return refuse({ code: 'not_found' });
      const reversed = row.reversed || work.ledger.some(({ reverses }) => reverses === entry);
      const refusal = reverseRefusal(work.household, { ...row, reversed });
      if (refusal) return refuse(refusal);
      work.emit(reversalSignal(work.household, row));
      return accept({ member: row.member, entry: reversalKey(entry) });
    },
  },
};
