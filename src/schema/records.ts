import { z } from 'zod';
import { Amount, Id, Instant, Note } from './basics.ts';
import { ChoreSettings, HouseholdSettings, MemberSettings } from './settings.ts';

const Count = z.int().min(0);

/** For a date alone, `at` is the midnight that ends it. */
export const Due = z.object({ at: Instant, date_only: z.boolean() });
export type Due = z.infer<typeof Due>;

export const Member = z.object({
  id: Id,
  ...MemberSettings.shape,
  /** The sum of the member's ledger. */
  points: z.number(),
  completed: Count,
  missed: Count,
  pause: z.object({ from: Instant, until: Instant.nullable() }).nullable(),
  /** A member who has left keeps their record, so that history and waiting claims still have a name. */
  removed_at: Instant.nullable(),
});
export type Member = z.infer<typeof Member>;

export const Share = z.object({
  owner: Id,
  overdue: z.boolean(),
  excused: z.boolean(),
  /** Null until the due time comes. Then: owed at some time since, not owed so far, or first owed only later. */
  since_due: z.enum(['owed', 'not_owed', 'spared']).nullable(),
  /** The last "not yet", until the share is claimed again. */
  sent_back: z.object({ by: Id, at: Instant, note: Note.nullable() }).nullable(),
});
export type Share = z.infer<typeof Share>;

export const Round = z.object({
  /** Counted within the chore, so that a read which catches up in memory names the round that the timer will store. */
  number: Count,
  /** Whose round it is on an `independent` chore; null for a round of all. */
  member: Id.nullable(),
  began_at: Instant,
  due: Due.nullable(),
  /** The time of the rule that this round stands for. `set_due` moves `due` and leaves this. */
  occurrence: Due.nullable(),
  lost_due_at: Instant.nullable(),
  /** The rule has run out. */
  archived: z.boolean(),
  /** A removal has already moved the mark on from whoever did this round. */
  mark_moved: z.boolean(),
  shares: z.array(Share),
});
export type Round = z.infer<typeof Round>;

const ClaimStatus = z.enum(['waiting', 'approved', 'disapproved', 'withdrawn', 'cleared', 'revoked']);

export const Claim = z.object({
  id: Id,
  chore: Id,
  /** Who made it. */
  member: Id,
  /** Whose share it was made on. */
  owner: Id,
  round: Count,
  /** In its round; carried out of it; or detached, when its share went and it can no longer touch a streak or turn. */
  place: z.enum(['round', 'carried', 'detached']),
  status: ClaimStatus,
  /** Orders the claims of one instant. */
  serial: Count,
  made_at: Instant,
  on_time: z.boolean(),
  points: Amount,
  approval: z.object({ at: Instant, serial: Count, imported: z.boolean() }).nullable(),
  /** What it changed, so that exactly that can be taken back. */
  added_to_streak: z.boolean(),
  ended_missed_streak: Count,
  passed_mark_from: Id.nullable(),
  /** Carried out of a round that would otherwise have been a miss. */
  defers_miss: z.boolean(),
});
export type Claim = z.infer<typeof Claim>;

/** One member's running counts on one chore. */
export const Tally = z.object({
  streak: Count,
  completed: Count,
  missed: Count,
  missed_streak: Count,
  missed_longest_streak: Count,
  last_missed: Instant.nullable(),
  last_completed: Instant.nullable(),
});
export type Tally = z.infer<typeof Tally>;

export const Miss = z.object({ member: Id, serial: Count, penalty: Amount });
export type Miss = z.infer<typeof Miss>;

/** A round as it stood when an approval closed it, kept while revoking that approval may still bring it back. */
export const ClosedRound = z.object({
  by_claim: Id,
  round: Round,
  claims: z.array(Claim),
  mark: Id.nullable(),
  tallies: z.record(Id, Tally),
  misses: z.array(Miss),
});
export type ClosedRound = z.infer<typeof ClosedRound>;

export const Chore = z.object({
  id: Id,
  settings: ChoreSettings,
  rounds: z.array(Round),
  /** Oldest first: every waiting claim, and the approved ones of current rounds. */
  claims: z.array(Claim),
  mark: Id.nullable(),
  tallies: z.record(Id, Tally),
  reopenable: ClosedRound.nullable(),
  /** When time alone next changes the chore, as of its last settling. */
  wake_at: Instant.nullable(),
  /** Counters never go back, not even with a round that does, so that a number is never used twice. */
  last_round: Count,
  last_serial: Count,
});
export type Chore = z.infer<typeof Chore>;

/** The live state: all that everyday commands and boards need. */
export const Household = z.object({
  id: Id,
  settings: HouseholdSettings,
  members: z.array(Member),
  chores: z.array(Chore),
  settled_at: Instant,
  /** The number of the latest history entry. */
  sequence: Count,
});
export type Household = z.infer<typeof Household>;

export const LedgerSource = z.enum(['opening', 'chore', 'missed_penalty']);

export const LedgerEntry = z.object({
  /** Made from its cause, so that the database itself refuses to pay or reverse anything twice. */
  key: z.string().max(200),
  /** The history entry that caused it. */
  sequence: Count,
  at: Instant,
  member: Id,
  amount: Amount,
  source: LedgerSource,
  /** The chore, as it was named then. */
  cause: z.string().nullable(),
  reverses: z.string().max(200).nullable(),
});
export type LedgerEntry = z.infer<typeof LedgerEntry>;
