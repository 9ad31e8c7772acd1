import { z } from 'zod';
import { AVAILABILITY_SIGNALS } from './availability.ts';
import { Amount, Count, Day, Due, Id, Instant, Note } from './basics.ts';
import { OutsideChannel } from './channels.ts';
import { GOAL_SIGNALS } from './goal-signals.ts';
import { ConnectionKind } from './home/connections.ts';
import { HOME_SIGNAL_TYPES, HOME_SIGNALS } from './home/signals.ts';
import { PostingImported, TOTALS_SIGNALS } from './import-signals.ts';
import { Undoable } from './mending.ts';
import { POINT_SIGNALS } from './point-signals.ts';
import { ROTA_SIGNALS } from './rota.ts';

const changed = z.array(z.string());
const onChore = { chore: Id, chore_name: z.string() };
const onShare = { ...onChore, member: Id, round: z.int() };
const onTakeover = { ...onShare, owner: Id, takeover: Id };
/** Recorded by an approver together with its claim, whose line in history tells all. */
const stand_in = z.literal(true).optional();
const onClaim = {
  ...onShare,
  claim: Id,
  owner: Id,
  pays: Id,
  made_at: Instant,
  day: Day,
  on_time: z.boolean(),
  minutes_late: Count,
  effort: Count,
};
const onPayment = { ...onClaim, points: Amount, approvals_undone: Count.optional() };

/** `day` is the one on which it was due. */
export const Miss = z.object({ member: Id, day: Day, serial: z.int().min(0), penalty: Amount });
export type Miss = z.infer<typeof Miss>;

/** What a round meant for a member's streak. `lapsed` ends it without being a miss. */
export const Outcome = z.enum(['done', 'missed', 'lapsed', 'neutral']);
export type Outcome = z.infer<typeof Outcome>;

/** What a takeover means for both, as of when it is made. `member` is the taker. */
export const Terms = z.object({
  member: Id,
  owner: Id,
  exchange: z.boolean(),
  points: Amount,
  /** A claim before this pays the owner, and a later one the taker. */
  deadline: Due.nullable(),
  late: z.boolean(),
  taker_left: z.int(),
  owner_left: z.int(),
});
export type Terms = z.infer<typeof Terms>;

export const CloseCause = z.enum(['settled', 'skip', 'reset', 'set_due', 'edit', 'appliance']);
export type CloseCause = z.infer<typeof CloseCause>;

/** By `approve`, `complete` or `stand_in`, because the chore needs no approval, or by `pending_claim` at a boundary. */
export const Approval = z.enum(['approve', 'complete', 'stand_in', 'at_once', 'boundary']);
export type Approval = z.infer<typeof Approval>;

export const Signal = z.discriminatedUnion('type', [
  z.object({ type: z.literal('household_created') }),
  z.object({ type: z.literal('household_configured'), changed }),
  z.object({ type: z.literal('time_zone_changed'), from: z.string(), to: z.string() }),
  z.object({ type: z.literal('backup_restored'), from: Instant }),
  z.object({ type: z.literal('clock_rewound'), from: Instant }),

  z.object({ type: z.literal('member_added'), member: Id }),
  z.object({
    type: z.literal('balance_opened'),
    member: Id,
    points: Amount,
    /** What had been earned and spent in another program by then. */
    before: z.object({ earned: z.number(), spent: z.number() }).optional(),
  }),
  PostingImported,
  z.object({ type: z.literal('member_edited'), member: Id, changed }),
  z.object({ type: z.literal('member_removed'), member: Id }),
  z.object({ type: z.literal('member_erased'), member: Id }),
  z.object({ type: z.literal('member_paused'), member: Id, until: Due.nullable() }),
  z.object({ type: z.literal('member_resumed'), member: Id }),
  z.object({ type: z.literal('pause_requested'), member: Id, from: Instant.optional(), until: Due.nullable() }),
  z.object({ type: z.literal('pause_answered'), member: Id, granted: z.boolean() }),
  z.object({ type: z.literal('focus_set'), member: Id, until: Due.nullable() }),
  z.object({ type: z.literal('messages_configured'), member: Id, changed }),

  z.object({ type: z.literal('member_invited'), member: Id }),
  z.object({ type: z.literal('password_set'), member: Id }),
  z.object({ type: z.literal('sign_ins_ended'), member: Id, count: z.int() }),
  z.object({ type: z.literal('sign_on_connected'), member: Id }),
  z.object({ type: z.literal('sign_on_disconnected'), member: Id }),
  z.object({ type: z.literal('token_created'), member: Id, name: z.string() }),
  z.object({ type: z.literal('token_revoked'), member: Id, name: z.string() }),
  z.object({ type: z.literal('tablet_paired'), name: z.string() }),
  z.object({ type: z.literal('tablet_revoked'), name: z.string() }),
  z.object({ type: z.literal('pin_changed'), member: Id, removed: z.boolean() }),
  z.object({ type: z.literal('calendar_link_changed'), member: Id.nullable(), how: z.enum(['made', 'revoked']) }),
  z.object({ type: z.literal('channel_set_up'), channel: OutsideChannel }),
  z.object({ type: z.literal('channel_removed'), channel: OutsideChannel }),
  z.object({ type: z.literal('connection_set_up'), connection: ConnectionKind }),
  z.object({ type: z.literal('connection_removed'), connection: ConnectionKind }),
  z.object({
    type: z.literal('webhook_changed'),
    name: z.string(),
    how: z.enum(['added', 'edited', 'paused', 'resumed', 'rotated', 'skipped', 'stopped', 'removed']),
  }),
  z.object({ type: z.literal('channel_linked'), member: Id, channel: OutsideChannel }),
  z.object({ type: z.literal('channel_unlinked'), member: Id, channel: OutsideChannel }),

  z.object({ type: z.literal('chore_added'), ...onChore }),
  z.object({ type: z.literal('chore_edited'), ...onChore, changed }),
  z.object({ type: z.literal('chore_removed'), ...onChore }),
  z.object({ type: z.literal('chore_archived'), ...onChore }),
  z.object({ type: z.literal('chore_brought_back'), ...onChore }),
  z.object({ type: z.literal('step_ticked'), ...onShare, step: z.string(), done: z.boolean() }),
  z.object({ type: z.literal('due_set'), ...onChore, member: Id.nullable(), due: Due.nullable() }),
  z.object({ type: z.literal('turn_set'), ...onChore, member: Id }),
  z.object({ type: z.literal('turn_passed'), ...onChore, member: Id }),

  z.object({
    type: z.literal('past_imported'),
    ...onChore,
    member: Id,
    what: z.enum(['done', 'skipped', 'missed', 'turned_down']),
    day: Day,
    on_time: z.boolean(),
    minutes_late: Count,
    effort: Count,
    /** What it earned in the other program, which is part of the opening balance. */
    points: Amount,
    note: Note.nullable(),
  }),
  z.object({
    type: z.literal('claim_made'),
    ...onClaim,
    waits: z.boolean(),
    photo: Id.optional(),
    /** For work that is logged later: the owners of the shares that it finished. */
    settles: z.array(Id).optional(),
  }),
  z.object({ type: z.literal('claim_approved'), ...onPayment, how: Approval, photo: Id.optional() }),
  z.object({ type: z.literal('claim_disapproved'), ...onClaim, note: Note.nullable() }),
  z.object({ type: z.literal('claim_withdrawn'), ...onClaim }),
  z.object({ type: z.literal('claim_carried'), ...onClaim }),
  z.object({ type: z.literal('claim_cleared'), ...onClaim }),
  z.object({ type: z.literal('claim_revoked'), ...onPayment, imported: z.boolean() }),
  z.object({ type: z.literal('claim_restored'), ...onClaim, was: z.enum(['approved', 'disapproved', 'cleared']) }),
  z.object({
    type: z.literal('command_taken_back'),
    ...onChore,
    member: Id.nullable(),
    command: Undoable,
    made: Id.nullable(),
  }),

  z.object({
    type: z.literal('round_closed'),
    ...onChore,
    member: Id.nullable(),
    round: z.int(),
    cause: CloseCause,
    due: Due.nullable(),
    next_due: Due.nullable(),
    outcomes: z.array(z.object({ member: Id, outcome: Outcome })),
  }),
  z.object({ type: z.literal('round_reopened'), ...onChore, member: Id.nullable(), round: z.int() }),

  z.object({ type: z.literal('share_taken_over'), ...onTakeover, ...Terms.shape, stand_in }),
  z.object({ type: z.literal('share_handed_back'), ...onTakeover, stand_in }),
  z.object({ type: z.literal('hand_back_undone'), ...onTakeover }),
  z.object({ type: z.literal('takeover_limit_hit'), ...onChore, member: Id, owner: Id }),

  z.object({ type: z.literal('share_fell_overdue'), ...onShare, day: Day, again: z.boolean() }),
  z.object({ type: z.literal('share_excused'), ...onShare }),
  z.object({ type: z.literal('share_spared'), ...onShare }),
  z.object({ type: z.literal('streak_lost'), ...onShare, streak: z.int(), lost_on: Day.optional() }),
  z.object({ type: z.literal('streaks_changed'), ...onChore, member: Id, streak: Count, missed_streak: Count }),
  z.object({ type: z.literal('chore_missed'), ...onShare, ...Miss.shape, missed_streak: z.int() }),
  z.object({
    type: z.literal('miss_undone'),
    ...onShare,
    ...Miss.shape,
    /** Which miss of the same run `penalty` was charged on, if not this one. */
    charged: Miss.pick({ serial: true, day: true }).optional(),
  }),
  z.object({
    type: z.literal('days_forgiven'),
    member: Id.nullable(),
    /** Whom it covers: that member, or all that there were. */
    members: z.array(Id),
    first_day: Day,
    last_day: Day,
    chores: z.array(Id).nullable(),
  }),
  z.object({ type: z.literal('lateness_undone'), ...onShare, day: Day }),
  z.object({ type: z.literal('streak_restored'), ...onShare, streak: Count, lost_on: Day }),

  ...AVAILABILITY_SIGNALS,
  ...ROTA_SIGNALS,
  ...TOTALS_SIGNALS,
  ...HOME_SIGNALS,
  ...POINT_SIGNALS,
  ...GOAL_SIGNALS,
]);
export type Signal = z.infer<typeof Signal>;
export type SignalType = Signal['type'];
export type SignalOf<Type extends SignalType> = Extract<Signal, { type: Type }>;

export const HistoryEntry = z.object({
  sequence: z.int().min(1),
  at: Instant,
  /** The member whose command caused it; null for time and for the operator. */
  actor: Id.nullable(),
  signal: Signal,
});
export type HistoryEntry = z.infer<typeof HistoryEntry>;

/** The machinery's own steps, which History leaves out unless everything is asked for. */
export function isRoutine(signal: Signal): boolean {
  // The home has a page of its own, and who is in or out is not History's business.
  if (HOME_SIGNAL_TYPES.has(signal.type)) return signal.type !== 'cycle_finished';
  if (signal.type === 'round_closed') return signal.cause !== 'skip' && signal.cause !== 'reset';
  if (signal.type === 'claim_made' || signal.type === 'reward_requested') return !signal.waits;
  // An approval's undoing has a line of its own, with what it cost.
  if (signal.type === 'command_taken_back') return signal.made !== null || signal.command === 'approve';
  if ('stand_in' in signal) return true;
  // Archiving has a line of its own.
  if (signal.type === 'chore_edited') return signal.changed.every((setting) => setting === 'archived');
  return ROUTINE.includes(signal.type);
}

const ROUTINE: SignalType[] = [
  'turn_passed',
  'step_ticked',
  'claim_carried',
  'claim_restored',
  'lateness_undone',
  'streak_restored',
  'share_spared',
  'streak_lost',
  'streaks_changed',
  'time_zone_changed',
  'focus_set',
  'messages_configured',
  'takeover_limit_hit',
  'goal_day_ended',
  'goal_progress_imported',
  'chore_totals_imported',
  'totals_imported',
];

const ABOUT_POINTS = new Set<SignalType>([
  'balance_opened',
  'posting_imported',
  'streak_restored',
  'streak_lost',
  'streaks_changed',
  ...[...POINT_SIGNALS, ...GOAL_SIGNALS].map(({ shape }) => shape.type.value),
]);

/** What nobody is shown or told where points are off. */
export function isAboutPoints({ type }: Pick<Signal, 'type'>): boolean {
  return ABOUT_POINTS.has(type);
}

/** What the takeover report is made from. */
export function concernsTakeover(signal: Signal): boolean {
  return 'owner' in signal && signal.owner !== signal.member;
}
