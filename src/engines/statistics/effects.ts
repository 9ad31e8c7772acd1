// What each signal and each ledger row adds to whose figures.
import type { Id } from '../../schema/basics.ts';
import type { Totals } from '../../schema/import-signals.ts';
import type { LedgerEntry } from '../../schema/ledger.ts';
import type { Signal, SignalOf } from '../../schema/signals.ts';
import { toHundredths } from '../points/amounts.ts';
import { isReversal } from '../points/ledger.ts';
import type { Sum } from './rows.ts';

export type Effect = [member: Id, sums: Partial<Record<Sum, number>>];

type Work = Pick<SignalOf<'claim_approved'>, 'member' | 'owner' | 'on_time' | 'effort' | 'minutes_late'>;

/** The work is its doer's, whoever is paid for it. */
function work(claim: Work, sign: 1 | -1): Effect[] {
  const { member, owner, on_time, effort, minutes_late = 0 } = claim;
  const done: Effect = [
    member,
    { approved: sign, on_time: on_time ? sign : 0, effort: sign * effort, minutes_late: sign * minutes_late },
  ];
  if (owner === member) return [done];
  return [done, [member, { takeovers_given: sign }], [owner, { takeovers_received: sign }]];
}

function past({ what, ...deed }: SignalOf<'past_imported'>): Effect[] {
  const { member } = deed;
  if (what === 'done') return [[member, { claimed: 1 }], ...work({ ...deed, owner: member }, 1)];
  if (what === 'turned_down') return [[member, { claimed: 1, disapproved: 1 }]];
  return what === 'missed' ? [[member, { missed: 1 }]] : [];
}

export function effectsOf(signal: Signal): Effect[] {
  switch (signal.type) {
    case 'past_imported':
      return past(signal);
    case 'claim_made':
      return [[signal.member, { claimed: 1 }]];
    case 'claim_withdrawn':
      return [[signal.member, { claimed: -1 }]];
    case 'claim_disapproved':
      return [[signal.member, { disapproved: 1 }]];
    case 'claim_approved':
      return work(signal, 1);
    case 'claim_revoked':
      // An imported approval was never counted.
      return signal.imported ? [] : [[signal.member, { claimed: -1 }], ...work(signal, -1)];
    case 'claim_restored':
      // Undoing an approval revokes the claim whole, so it is counted anew.
      if (signal.was === 'approved') return [[signal.member, { claimed: 1 }]];
      return signal.was === 'disapproved' ? [[signal.member, { disapproved: -1 }]] : [];
    case 'lateness_undone':
      return [[signal.member, { overdue: -1 }]];
    case 'share_fell_overdue':
      return signal.again ? [] : [[signal.member, { overdue: 1 }]];
    case 'chore_missed':
      return [[signal.member, { missed: 1 }]];
    case 'miss_undone':
      return [[signal.member, { missed: -1 }]];
    case 'reward_approved':
      // A prize counts with its goal, so that it goes when that is taken back.
      return signal.how === 'prize' ? [] : [[signal.member, { rewards: 1 }]];
    case 'entry_reversed':
      return signal.source === 'reward' ? [[signal.member, { rewards: -1 }]] : [];
    case 'goal_won':
      return signal.imported ? [] : [[signal.member, { goals: 1, rewards: signal.rewards.length }]];
    case 'goal_taken_back':
      return signal.imported ? [] : [[signal.member, { goals: -1, rewards: -signal.rewards.length }]];
    default:
      return [];
  }
}

/** Whether that work was on time is not known, and it is given the benefit of the doubt. */
function totals({ claimed, approved, disapproved, overdue, missed }: Totals): Effect[1] {
  return { claimed, approved, on_time: approved, disapproved, overdue, missed };
}

/** Sums from another program, which have no dates and so count only for all time. */
export function undatedEffectsOf(signal: Signal): Effect[] {
  switch (signal.type) {
    case 'balance_opened': {
      const { earned = 0, spent = 0 } = signal.before ?? {};
      return signal.before ? [[signal.member, { earned: toHundredths(earned), spent: toHundredths(spent) }]] : [];
    }
    case 'chore_totals_imported':
      return [[signal.member, totals(signal)]];
    case 'totals_imported': {
      const { member, rewards, bonuses, penalties } = signal;
      return [[member, { ...totals(signal), rewards, bonuses, penalties }]];
    }
    case 'goal_won':
      return signal.imported ? [[signal.member, { goals: signal.imported }]] : [];
    case 'goal_taken_back':
      return signal.imported ? [[signal.member, { goals: -signal.imported }]] : [];
    default:
      return [];
  }
}

/** A reversal takes from the side that its original added to, so a mistake is neither earned nor spent. */
export function effectOfPosting(row: LedgerEntry, cause: Signal): Effect {
  const { member, amount, source } = row;
  const net = toHundredths(amount);
  // What an imported approval paid is part of the opening balance.
  if (source === 'opening' || (cause.type === 'claim_revoked' && cause.imported))
    return [member, { net, from_opening: net }];

  const sign = isReversal(row) ? -1 : 1;
  const sums: Effect[1] = { net, [`from_${source}`]: net, ...(sign * net > 0 ? { earned: net } : { spent: -net }) };
  if (source === 'bonus') sums.bonuses = sign;
  if (source === 'penalty') sums.penalties = sign;
  return [member, sums];
}
