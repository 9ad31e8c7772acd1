import { z } from 'zod';
import { Booking } from './availability.ts';
import { Amount, Count, Day, Due, Id, Instant, Note } from './basics.ts';
import { Workload } from './fair-shares.ts';
import { Goals } from './goal-records.ts';
import { Wiring } from './home/calls.ts';
import { Home } from './home/state.ts';
import { Undoable } from './mending.ts';
import { Post } from './messages.ts';
import { Ticks } from './organising.ts';
import { Override, SwapOffer } from './rota.ts';
import { ChoreSettings, HouseholdSettings, MemberSettings, MessageSettings } from './settings.ts';
import { Shop } from './shop.ts';
import { Miss, Signal } from './signals.ts';

/** `repeating` if `away` alone made it. */
const Absence = z.object({ from: Instant, until: Instant.nullable(), repeating: z.boolean().optional() });

export const Member = z.object({
  id: Id,
  ...MemberSettings.shape,
  /** The sum of the member's ledger. */
  points: z.number(),
  /** What ranks are measured by: all that was ever earned and not taken back. */
  earned: z.number(),
  /** Set by the highest rank held. */
  multiplier: z.number().positive(),
  workload: Workload,
  completed: Count,
  missed: Count,
  /** The pause from all chores that holds now, with its `parts` if it is not one absence from start to end. */
  pause: Absence.extend({ parts: z.array(Absence).optional() }).nullable(),
  /** Soonest first. One for all chores becomes `pause` when it begins. */
  bookings: z.array(Booking),
  /** When `away` next begins. */
  away_next: Instant.nullable(),
  /** Asked for by a member who may not pause themselves. */
  pause_request: z.object({ at: Instant, from: Instant.optional(), until: Due.nullable() }).nullable(),
  messaging: MessageSettings,
  focus_until: Instant.nullable(),
  /** Renewed while their switch in the home is on, so that it runs out by itself if the home falls silent. */
  home_focus_until: Instant.nullable(),
  /** A member who has left keeps their record, so that history and waiting claims still have a name. */
  removed_at: Instant.nullable(),
  /** Only their sums are left, and `name` is a stand-in. */
  erased: z.literal(true).optional(),
});
export type Member = z.infer<typeof Member>;

export const Share = z.object({
  owner: Id,
  /** Who took it over, and the due time that the round had then. */
  taken: z.object({ by: Id, takeover: Id, deadline: Due.nullable(), stand_in: z.literal(true).optional() }).nullable(),
  overdue: z.boolean(),
  /** The due time for which it has been overdue. The mark can go and come back, but it was late only once. */
  late_for: Instant.optional(),
  /** Who was late, if that was a taker. */
  late_by: Id.optional(),
  excused: z.boolean(),
  /** Where `times` takes several days: when its member last came to this round, or null while they are away. */
  back_at: Instant.nullable().optional(),
  /** Null until the due time comes. Then: owed at some time since, not owed so far, or first owed only later. */
  since_due: z.enum(['owed', 'not_owed', 'spared']).nullable(),
  /** The last "not yet", until the share is claimed again. */
  sent_back: z.object({ by: Id, at: Instant, note: Note.nullable() }).nullable(),
  ticks: Ticks.optional(),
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
  /** In a calendar rota: how many occurrences came before this one. */
  nth: Count.optional(),
  /** Who has this round's turn by an override, whatever the mark says. */
  given: Id.optional(),
  /** The claim, on another chore, whose `then` gave it its due time. */
  raised_by: Id.optional(),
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
  /** The owner, unless a taker was late. */
  pays: Id,
  round: Count,
  /** In its round; carried out of it; or detached, when its share went and it can no longer touch a streak or turn. */
  place: z.enum(['round', 'carried', 'detached']),
  status: ClaimStatus,
  /** Orders the claims of one instant. */
  serial: Count,
  made_at: Instant,
  day: Day,
  on_time: z.boolean(),
  /** How long after its due time it was made, in whole minutes. */
  minutes_late: Count,
  /** What the chore was worth when it was claimed; once approved, what was paid. */
  points: Amount,
  effort: Count,
  approval: z.object({ at: Instant, serial: Count, imported: z.boolean() }).nullable(),
  /** What it changed, so that exactly that can be taken back. */
  added_to_streak: z.boolean(),
  ended_missed_streaks: z.record(Id, Count),
  passed_mark_from: Id.nullable(),
  /** Carried out of a round that would otherwise have been a miss. */
  defers_miss: z.boolean(),
  /** Once carried: the day that its round was for, which need not be the day of the work. */
  due_day: Day.optional(),
  /** Carried from a share that needs several `times`: how many of its claims can go before too few are left. */
  surplus: Count.optional(),
  /** How often an approval of it was taken back. Each approval is a payment of its own. */
  approvals_undone: Count.optional(),
  photo: Id.optional(),
});
export type Claim = z.infer<typeof Claim>;

/** A share that ended a streak, or would have ended one. */
export const Break = z.object({
  round: Count,
  day: Day,
  /** How many were done between the break before and this one. */
  done: Count,
  /** The loss that was announced, if there was a streak to lose. */
  lost: z.object({ round: Count, streak: Count, lost_on: Day }).nullable(),
});
export type Break = z.infer<typeof Break>;

export const KeptMiss = Miss.extend({
  round: Count,
  /** When the miss before it was. */
  previous: Instant.nullable(),
  /** Its place in its run of misses, from 1. */
  nth: Count,
});
export type KeptMiss = z.infer<typeof KeptMiss>;

/** One member's running counts on one chore. */
export const Tally = z.object({
  streak: Count,
  completed: Count,
  missed: Count,
  missed_streak: Count,
  missed_longest_streak: Count,
  last_missed: Instant.nullable(),
  last_completed: Instant.nullable(),
  /** The record of outcomes that can still be forgiven, oldest first. `streak` is what was done since the last break. */
  breaks: z.array(Break).optional(),
  misses: z.array(KeptMiss).optional(),
});
export type Tally = z.infer<typeof Tally>;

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

/** A command that can still be taken back, with what it and its settling changed, as that stood before. */
export const Deed = z.object({
  command: Undoable,
  by: Id,
  at: Instant,
  /** Its line in history. */
  entry: Count,
  member: Id.nullable(),
  claim: Id.nullable(),
  /** On an `independent` chore, whose rounds and counts it concerns. Null is the whole chore. */
  scope: z.array(Id).nullable(),
  rounds: z.array(Round),
  claims: z.array(Claim),
  mark: Id.nullable(),
  tallies: z.record(Id, Tally),
  /** The claim that it made. */
  made: Claim.nullable(),
  /** Those of its signals that others counted, and must hear the opposite of. */
  signals: z.array(Signal),
});
export type Deed = z.infer<typeof Deed>;

export const Chore = z.object({
  id: Id,
  settings: ChoreSettings,
  rounds: z.array(Round),
  /** Oldest first: every waiting claim, and the approved ones of current rounds. */
  claims: z.array(Claim),
  mark: Id.nullable(),
  tallies: z.record(Id, Tally),
  reopenable: ClosedRound.nullable(),
  off_season: z.boolean(),
  overrides: z.array(Override),
  swaps: z.array(SwapOffer),
  /** Oldest first. */
  deeds: z.array(Deed).optional(),
  /** When time alone next changes the chore, as of its last settling. */
  wake_at: Instant.nullable(),
  /** Counters never go back, not even with a round that does, so that a number is never used twice. */
  last_round: Count,
  last_serial: Count,
});
export type Chore = z.infer<typeof Chore>;

export const Takeover = z.object({
  id: Id,
  at: Instant,
  taker: Id,
  owner: Id,
  /** A return favour, which is neither counted nor answered. */
  exchange: z.boolean(),
  answered: z.boolean(),
  handed_back: z.boolean(),
  /** Recorded by an approver afterwards, and so not counted. */
  stand_in: z.literal(true).optional(),
});
export type Takeover = z.infer<typeof Takeover>;

/** The live state: all that everyday commands and boards need. */
export const Household = z.object({
  id: Id,
  settings: HouseholdSettings,
  members: z.array(Member),
  chores: z.array(Chore),
  /** Oldest first: those that can still count or be answered. */
  takeovers: z.array(Takeover),
  post: Post,
  home: Home,
  wiring: Wiring,
  shop: Shop,
  goals: Goals,
  settled_at: Instant,
  /** The number of the latest history entry. */
  sequence: Count,
});
export type Household = z.infer<typeof Household>;
