import { z } from 'zod';
import { Away, Rule, Season } from './availability.ts';
import { Amount, Duration, LIMITS, Locale, LocalTime, Name, Note, Picture, TimeZone } from './basics.ts';
import { because } from './flaws.ts';
import { CallSettings } from './home/calls.ts';
import { HOME_DEFAULTS, HomeSettings } from './home/settings.ts';
import { isMoney } from './money.ts';
import { Checklist, Labels, NewChecklist } from './organising.ts';
import { MOST_QUICK_AMOUNTS } from './sizes.ts';

export const Criteria = z.enum(['independent', 'shared', 'shared_first', 'rotation']);
export type Criteria = z.infer<typeof Criteria>;

export const Reset = z.enum([
  'at_midnight_once',
  'at_midnight_multi',
  'at_due_date_once',
  'at_due_date_multi',
  'upon_completion',
  'manual',
]);
export type Reset = z.infer<typeof Reset>;

export const Overdue = z.enum(['blocking', 'clear_at_approval_reset', 'clear_and_mark_missed', 'never']);
export type Overdue = z.infer<typeof Overdue>;

export const PendingClaim = z.enum(['carry', 'hold', 'clear', 'auto_approve']);
export const RotationAdvance = z.enum(['on_approval', 'on_reset']);
export const RotationPick = z.enum(['order', 'least_done', 'first', 'least_load', 'calendar']);

/** In the order in which the wall tablet shows them. */
export const PartOfDay = z.enum(['morning', 'afternoon', 'evening', 'any_time']);
export type PartOfDay = z.infer<typeof PartOfDay>;

export const PhotoProof = z.enum(['off', 'optional', 'required']);
export type PhotoProof = z.infer<typeof PhotoProof>;

/** A member's id, or in a file their name. */
export const MemberRef = z.string().min(1).max(LIMITS.name);

const MemberSchedule = z.strictObject({ due: LocalTime.nullish(), repeat: Rule.nullish() });

const CLOCK_TIME = '(?:[01]\\d|2[0-3]):[0-5]\\d';

export const TimeOfDay = z.string().regex(new RegExp(`^${CLOCK_TIME}$`), because('bad_time_of_day'));

export const ChoreSettings = z
  .strictObject({
    name: Name,
    description: Note,
    picture: Picture.nullable(),
    assignees: z.array(MemberRef).max(LIMITS.members),
    points: Amount.min(0),
    /** In minutes. */
    effort: z.int().min(0).max(1440),
    criteria: Criteria,
    due: LocalTime.nullable(),
    repeat: Rule.nullable(),
    repeat_after: Duration.nullable(),
    schedules: z.record(MemberRef, MemberSchedule).nullable(),
    /** Null follows the schedule, also when that is edited later. */
    reset: Reset.nullable(),
    overdue: Overdue,
    pending_claim: PendingClaim,
    auto_approve: z.boolean(),
    /** Null is an hour, or a day for a due time that is a date alone. */
    due_window: Duration.nullable(),
    remind_before: Duration.nullable(),
    announce_window: z.boolean(),
    claim_window_hours: z.number().min(0).max(87_600),
    /** Claims are refused until the due day begins, however long the clocks make that day. */
    due_day_only: z.boolean(),
    /** Claims are refused until the last of these times of day before the due time. */
    claims_from: z.array(TimeOfDay).max(48),
    late_claims: z.boolean(),
    late_takeover: z.boolean(),
    rotation_advance: RotationAdvance,
    rotation_pick: RotationPick,
    /** Keeps `assignees` to every member who does chores. `assignees: anyone` sets it, and a list ends it. */
    anyone: z.boolean(),
    /** Owes it while those who should are away. */
    cover: MemberRef.nullable(),
    season: Season.nullable(),
    /** Nothing is owed until it is given a due time. */
    on_demand: z.boolean(),
    /** The chore that doing this one makes due, `then_within` later. */
    // biome-ignore lint/suspicious/noThenProperty: a public name, whose value is never a function
    then: z.string().min(1).max(LIMITS.name).nullable(),
    then_within: Duration,
    /** How many claims a share needs in a round. */
    times: z.int().min(1).max(100),
    max_per_day: z.int().min(1).max(100).nullable(),
    nag_every: Duration.nullable(),
    /** For the wall tablet. Null follows the due time. */
    part_of_day: PartOfDay.nullable(),
    /** Its place within that part of the day. Null comes after the numbered ones, by due time. */
    routine_order: z.int().min(1).max(99).nullable(),
    room: Name.nullable(),
    labels: Labels,
    checklist: Checklist,
    /** Whether a claim can, or must, come with a photo. */
    photo_proof: PhotoProof,
    /** Put away: owed by nobody, and standing still until it is brought back. */
    archived: z.boolean(),
    /** Asked for whenever a claim is approved. */
    call: CallSettings.nullable(),
  })
  .meta({ id: 'ChoreSettings' });
export type ChoreSettings = z.infer<typeof ChoreSettings>;

export const ChoreChanges = ChoreSettings.extend({
  assignees: z.union([ChoreSettings.shape.assignees, z.literal('anyone')], because('bad_assignees')),
  checklist: NewChecklist,
}).partial();
export type ChoreChanges = z.infer<typeof ChoreChanges>;

export const NewChore = ChoreChanges.extend({ name: Name });
export type NewChore = z.infer<typeof NewChore>;

export const PocketMoney = z.strictObject({
  /** What one point is worth. */
  rate: z.number().min(0.0001).max(1_000_000),
  currency: z.string().refine(isMoney, because('unknown_currency')).meta({ example: 'EUR' }),
});

export const HouseholdSettings = z
  .strictObject({
    name: Name,
    time_zone: TimeZone,
    /** For the wall, for Home Assistant, and for members who have chosen none. */
    language: Locale,
    missed_penalty: Amount.min(0),
    /** For each member, as taker and as owner together. */
    takeovers_per_week: z.int().min(0).max(1000),
    /** False approves every claim at once. */
    approvals: z.boolean(),
    ...HomeSettings.shape,
    /** False pays nothing, and hides points, streaks, rewards and goals. Balances are kept for when it is true again. */
    points: z.boolean(),
    /** What points are called, in the plural, or the code of real money. Null is "points". */
    currency: Name.nullable(),
    /** What one is called, where that differs. */
    currency_singular: Name.nullable(),
    currency_picture: Picture.nullable(),
    pocket_money: PocketMoney.nullable(),
    /** The amounts that an approver can give or take with one tap. */
    quick_amounts: z.array(Amount.positive()).max(MOST_QUICK_AMOUNTS),
    /** Whether the app shows how the work is split. */
    show_fair_shares: z.boolean(),
  })
  .meta({ id: 'HouseholdSettings' });
export type HouseholdSettings = z.infer<typeof HouseholdSettings>;

export const HOUSEHOLD_DEFAULTS: Omit<HouseholdSettings, 'name' | 'time_zone'> = {
  language: 'en',
  missed_penalty: 0,
  takeovers_per_week: 3,
  approvals: true,
  ...HOME_DEFAULTS,
  points: true,
  currency: null,
  currency_singular: null,
  currency_picture: null,
  pocket_money: null,
  quick_amounts: [1, 2, 10],
  show_fair_shares: false,
};

/** Each role may do all that the one before it may. */
export const Role = z.enum(['member', 'approver', 'admin']);
export type Role = z.infer<typeof Role>;

export const Colour = z.enum(['blue', 'teal', 'purple', 'pink', 'brown', 'slate']);
export type Colour = z.infer<typeof Colour>;

export const MemberSettings = z.strictObject({
  name: Name,
  role: Role,
  colour: Colour,
  picture: Picture.nullable(),
  /** False is the household's `points: false`, for this member alone. */
  uses_points: z.boolean(),
  /** How much work they can carry, beside an adult's 1. */
  capacity: z.number().min(0.05).max(10),
  away: Away.nullable(),
});
export type MemberSettings = z.infer<typeof MemberSettings>;

/** In the order in which groups of the same urgency and age are tried. */
export const MessageKind = z.enum([
  'reminder',
  'due_window',
  'overdue',
  'claim_waiting',
  'approved',
  'disapproved',
  'missed',
  'needs_attention',
  'takeover',
  'handed_back',
  'lights_off',
  'appliance_done',
  'confirm_call',
  'call_failed',
  'pause_request',
  'pause_answered',
  'reward_request',
  'reward_answered',
  'points_changed',
  'goal_won',
  'morning_summary',
  'weekly_report',
]);
export type MessageKind = z.infer<typeof MessageKind>;

/** `app` is the inbox alone. */
export const Channel = z.enum(['app', 'whatsapp', 'telegram', 'push', 'companion']);
export type Channel = z.infer<typeof Channel>;

export const MessageSettings = z
  .strictObject({
    channel: Channel,
    /** For all that the member reads, in the app too. Null is the household's. */
    language: Locale.nullable(),
    interruptions_per_day: z.int().min(0).max(1000),
    quiet_hours: z
      .string()
      .regex(new RegExp(`^(${CLOCK_TIME})-(?!\\1)${CLOCK_TIME}$`), because('bad_quiet_hours'))
      .nullable()
      .meta({ example: '21:00-07:00' }),
    /** Kinds that go only to the inbox. */
    muted: z.array(MessageKind).max(MessageKind.options.length),
    /** For an approver: also hear when anyone else is overdue. */
    others_overdue: z.boolean(),
    /** The time of day at which to hear what the day holds. */
    morning_summary: TimeOfDay.nullable(),
    /** Whether to hear on Monday morning how the week before went. */
    weekly_report: z.boolean(),
  })
  .meta({ id: 'MessageSettings' });
export type MessageSettings = z.infer<typeof MessageSettings>;

export const MESSAGE_DEFAULTS: MessageSettings = {
  channel: 'app',
  language: null,
  interruptions_per_day: 12,
  quiet_hours: '21:00-07:00',
  muted: [],
  others_overdue: false,
  morning_summary: null,
  weekly_report: false,
};
