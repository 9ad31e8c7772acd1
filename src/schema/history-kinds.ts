import { z } from 'zod';
import { isAboutPoints, type SignalType } from './signals.ts';

/** What history can be narrowed to. Every entry is of exactly one kind. */
export const HistoryKind = z.enum(['work', 'late', 'helping', 'away', 'points', 'goals', 'changes']);
export type HistoryKind = z.infer<typeof HistoryKind>;

const KINDS: Partial<Record<SignalType, HistoryKind>> = {
  step_ticked: 'work',
  past_imported: 'work',
  share_fell_overdue: 'late',
  chore_missed: 'late',
  miss_undone: 'late',
  days_forgiven: 'late',
  lateness_undone: 'late',
  share_taken_over: 'helping',
  share_handed_back: 'helping',
  hand_back_undone: 'helping',
  swap_offered: 'helping',
  swap_answered: 'helping',
  takeover_limit_hit: 'helping',
  member_paused: 'away',
  member_resumed: 'away',
  pause_requested: 'away',
  pause_answered: 'away',
  share_excused: 'away',
  pause_booked: 'away',
  pause_cancelled: 'away',
  pause_backdated: 'away',
  chores_paused: 'away',
  chores_resumed: 'away',
  share_covered: 'away',
};

export function kindOf(type: SignalType): HistoryKind {
  if (type.startsWith('claim_')) return 'work';
  if (type.startsWith('goal_')) return 'goals';
  return KINDS[type] ?? (isAboutPoints({ type }) ? 'points' : 'changes');
}
