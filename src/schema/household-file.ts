import { z } from 'zod';
import { Amount, Id, type Instant, LIMITS, LocalTime, Name, Picture } from './basics.ts';
import type { Carried } from './carried.ts';
import { Commands } from './commands.ts';
import { NewGoal } from './goals.ts';
import { LedgerEntry } from './ledger.ts';
import { PastMessage } from './messages.ts';
import { ArchivedPhoto } from './photos.ts';
import { Claim, Household } from './records.ts';
import { Colour, HouseholdSettings, MemberSettings, MessageSettings, NewChore } from './settings.ts';
import { NewPreset, NewReward } from './shop.ts';
import { HistoryEntry, type SignalOf } from './signals.ts';

const FileMember = z.strictObject({
  name: Name,
  approver: z.boolean().optional(),
  /** An admin is an approver too. */
  admin: z.boolean().optional(),
  /** The balance. */
  points: Amount.optional(),
  colour: Colour.optional(),
  picture: Picture.nullish(),
  ...MemberSettings.pick({ uses_points: true, capacity: true, away: true }).partial().shape,
  ...MessageSettings.omit({ channel: true }).partial().shape,
  /** True pauses the member until further notice; a time, until then. */
  paused: z.union([z.boolean(), LocalTime]).optional(),
  /** Holidays to come, and pauses from some chores. */
  pauses: z
    .array(Commands.pause.omit({ member: true }))
    .max(LIMITS.bookings)
    .optional(),
});
export type FileMember = z.infer<typeof FileMember>;

/** A household as people write it. Chores name their members. */
export const HouseholdFile = z.strictObject({
  name: z.string().optional(),
  household: HouseholdSettings.partial().optional(),
  members: z.array(FileMember).min(1).max(LIMITS.members),
  chores: z.array(NewChore).max(LIMITS.chores).optional(),
  rewards: z.array(NewReward).max(LIMITS.rewards).optional(),
  bonuses: z.array(NewPreset).max(LIMITS.presets).optional(),
  penalties: z.array(NewPreset).max(LIMITS.presets).optional(),
  goals: z.array(NewGoal).max(LIMITS.goals).optional(),
});
export type HouseholdFile = z.infer<typeof HouseholdFile>;

/** Where one member stood on one chore in the system that a household comes from. */
export interface ShareOpening {
  member: string;
  /** When the approved claim of the current round was made. Its points are already in the balance. */
  done_at?: Instant;
  /** Claims that wait for an approver: in the first round if `current`, otherwise only in the queue. */
  waiting?: { made_at: Instant; current: boolean }[];
  /** The first round's due time, where it is not the first occurrence still to come. */
  due?: LocalTime;
  last_completed?: Instant;
}

export interface ChoreOpening {
  /** Whose turn it is, by name. */
  turn?: string;
  shares: ShareOpening[];
}

/** One line of the history of the system that a household comes from. Its member and chore are exact names. */
export interface PastDeed {
  what: SignalOf<'past_imported'>['what'];
  at: Instant;
  member: string;
  chore: string;
  due?: Instant;
  points?: number;
  note?: string;
}

/** All that is needed to found a household. `openings[i]` belongs to `chores[i]`. */
export interface Founding extends Pick<HouseholdFile, 'rewards' | 'bonuses' | 'penalties' | 'goals'> {
  settings: HouseholdSettings;
  members: FileMember[];
  chores: NewChore[];
  openings?: ChoreOpening[];
  past?: PastDeed[];
  carried?: Carried[];
}

export const EXPORT_VERSION = 1;

/** Everything that a household has stored, but for secrets. */
export const Archive = z.object({
  household: Household,
  /** Those that are no longer part of the live state. */
  past_claims: z.array(Claim),
  history: z.array(HistoryEntry),
  ledger: z.array(LedgerEntry),
  messages: z.array(PastMessage),
  photos: z.array(ArchivedPhoto),
});
export type Archive = z.infer<typeof Archive>;

export const ExportFile = HouseholdFile.extend({
  format: z.literal('pitchin'),
  format_version: z.int(),
  id: Id.optional(),
  /** Without it, the rest is read as a plain household file. */
  state: Archive.optional(),
});
export type ExportFile = z.infer<typeof ExportFile>;
