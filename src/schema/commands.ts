import { z } from 'zod';
import { Amount, Id, LIMITS, LocalTime, Name, Note } from './basics.ts';
import { GoalCommands } from './goals.ts';
import { HomeCommands } from './home/commands.ts';
import { PresenceSources } from './home/settings.ts';
import { Forgive } from './mending.ts';
import { PointCommands } from './point-commands.ts';
import { RotaCommands } from './rota.ts';
import { ChoreChanges, HouseholdSettings, MemberRef, MemberSettings, MessageSettings, NewChore } from './settings.ts';

const chore = z.string().min(1);
const member = MemberRef;

/** Given these, a tap on a stale screen is refused instead of landing on the next round or claim. */
const round = z.int().min(0).optional();
const claim = Id.optional();
/** Replaces what the chore is worth, for this one approval. */
const points = Amount.min(0).optional();
/** When the work was done, if that was before now. It must lie within the round. */
const made_at = LocalTime.optional();
/** An upload that shows the work. */
const photo = Id.optional();

/** `member` is the taker, and `from` the share's owner. */
const betweenTwo = z.strictObject({ chore, member, from: member, round });

const someChores = z.array(chore).min(1).max(LIMITS.chores).nullish();
/** For everyone, unless `members` are given. */
const holiday = z.strictObject({
  members: z.array(member).min(1).max(LIMITS.members).optional(),
  from: LocalTime,
  until: LocalTime.nullable(),
  chores: someChores,
});

/** What each command takes. Every surface sends these, and nothing else changes a household. */
export const Commands = {
  claim: z.strictObject({ chore, member, round, for: member.optional(), made_at, photo }),
  complete: z.strictObject({ chore, member, round, for: member.optional(), made_at, points, photo }),
  stand_in: z.strictObject({ chore, member, round, for: member, made_at, points }),
  approve: z.strictObject({ chore, member, claim, points }),
  disapprove: z.strictObject({ chore, member, claim, note: Note.optional() }),
  undo: z.strictObject({ chore, member, claim }),
  revoke: z.strictObject({ chore, member, claim }),
  /** The sender's latest command on the chore that fits all that is given. `entry` is its line in history. */
  take_back: z.strictObject({ chore, member: member.optional(), claim, round, entry: z.int().min(1).optional() }),
  forgive: Forgive,
  skip: z.strictObject({ chore, member: member.optional(), round, mark_as_missed: z.boolean().optional() }),
  reset: z.strictObject({ chore, member: member.optional(), round }),
  set_due: z.strictObject({ chore, member: member.optional(), round, due: LocalTime.nullable() }),
  set_turn: z.strictObject({ chore, member }),
  /** `step` is its id or its text. `done: false` unticks it. */
  tick_step: z.strictObject({ chore, member, round, for: member.optional(), step: Name, done: z.boolean().optional() }),
  takeover: betweenTwo,
  exchange: betweenTwo,
  hand_back: betweenTwo,
  add_chore: NewChore,
  edit: ChoreChanges.extend({ chore }),
  remove_chore: z.strictObject({ chore }),

  add_member: MemberSettings.partial().extend({ name: Name }),
  edit_member: MemberSettings.partial().extend({ member }),
  remove_member: z.strictObject({ member }),
  /** `sources` are theirs among housekeeping's people, proximity and calendars; by default, those that bear their name. */
  erase_member: z.strictObject({ member, sources: PresenceSources.optional() }),
  pause: z.strictObject({
    member,
    from: LocalTime.nullish(),
    until: LocalTime.nullish(),
    chores: someChores,
  }),
  /** With `from`, it cancels what was booked from then. */
  resume: z.strictObject({ member, from: LocalTime.optional() }),
  book_holiday: holiday,
  cancel_holiday: holiday,
  request_pause: z.strictObject({ member, from: LocalTime.nullish(), until: LocalTime.nullish() }),
  grant_pause: z.strictObject({ member }),
  decline_pause: z.strictObject({ member }),

  focus: z.strictObject({ member, until: LocalTime.nullable() }),
  set_messages: MessageSettings.partial().extend({ member }),
  read_inbox: z.strictObject({ member }),

  configure: HouseholdSettings.partial(),

  ...RotaCommands,
  ...HomeCommands,
  ...PointCommands,
  ...GoalCommands,
};

export type CommandType = keyof typeof Commands;
export type CommandOf<Type extends CommandType> = z.infer<(typeof Commands)[Type]>;

/** A command as it arrives. Its arguments are checked only once its sender is known to be allowed. */
export interface Command {
  type: CommandType;
  args: Record<string, unknown>;
}

/** What a command made or acted on. */
export const Receipt = z
  .object({
    chore: Id.optional(),
    member: Id.optional(),
    claim: Id.optional(),
    /** A device call's number, and whether it waits for a yes. */
    call: z.int().optional(),
    held: z.boolean().optional(),
    reward: Id.optional(),
    request: Id.optional(),
    preset: Id.optional(),
    goal: Id.optional(),
    /** The ledger row's key. */ entry: z.string().optional(),
  })
  .meta({ id: 'Receipt' });
export type Receipt = z.infer<typeof Receipt>;
