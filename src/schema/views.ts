import { z } from 'zod';
import { BookingView } from './availability.ts';
import { Id, Name, PageQuery, Timestamp } from './basics.ts';
import { HistoryKind } from './history-kinds.ts';
import { HeldCallView } from './home/calls.ts';
import { MissedView } from './mending.ts';
import { HOUSEHOLD } from './operation.ts';
import { PurseView, RewardRequestView } from './point-views.ts';
import { SwapView } from './rota.ts';
import { ChoreSettings, HouseholdSettings, MemberSettings, NewChore, Overdue, Reset } from './settings.ts';
import { AskedDay } from './statistics.ts';

/** Written as it would be set: `2027-03-01T18:00` on the household's clock, or a date alone for the end of that day. */
const WrittenTime = z.string();

export const StoredState = z.enum(['pending', 'claimed', 'approved', 'overdue']);
export type StoredState = z.infer<typeof StoredState>;

export const ShareState = z.enum([...StoredState.options, 'completed_by_other', 'paused', 'due']);
export type ShareState = z.infer<typeof ShareState>;

export const ChoreState = z.enum([...StoredState.options, 'approved_in_part', 'claimed_in_part']);
export type ChoreState = z.infer<typeof ChoreState>;

export const ShareView = z
  .object({
    chore: Id,
    member: Id,
    round: z.int(),
    state: ShareState,
    stored_state: StoredState,
    /** What came with its latest claim. */
    photo: Id.optional(),
    /** Owed, and nobody has claimed it. */
    open: z.boolean(),
    /**
     * Whether it belongs on the day's list: open and due by tonight (or at no set time, or in its due window), or
     * claimed in this round, either today or still waiting. Once an approval closes the round, it speaks of the next.
     */
    today: z.boolean(),
    due: WrittenTime.nullable(),
    due_at: Timestamp.nullable(),
    can_claim: z.boolean(),
    claim_error: z.string().nullable(),
    can_approve: z.boolean(),
    approve_error: z.string().nullable(),
    /** The newest waiting or approved claim on this share in this round. */
    claim: Id.nullable(),
    claimed_by: Id.nullable(),
    taken_by: Id.nullable(),
    /** Whether the taker's claim, with `for`, would pass now. `can_claim` is always the owner's. */
    taker_can_claim: z.boolean(),
    /** Open, not taken, and before its deadline: someone with a takeover left could take it. */
    can_be_taken: z.boolean(),
    /** Waiting or approved claims that count towards the chore's `times` in this round. */
    times_done: z.int(),
    /** The ids of the checklist's steps that are ticked. */
    ticked: z.array(Id),
    sent_back: z.object({ by: Id, at: Timestamp, note: z.string().nullable() }).nullable(),
    last_completed: Timestamp.nullable(),
    streak: z.int(),
    missed: z.int(),
    missed_streak: z.int(),
    missed_longest_streak: z.int(),
    last_missed: Timestamp.nullable(),
  })
  .meta({ id: 'Share' });
export type ShareView = z.infer<typeof ShareView>;

export const ChoreView = z
  .object({
    id: Id,
    ...ChoreSettings.shape,
    /** `reset`, or what follows from the schedule where that is null. */
    effective_reset: Reset,
    off_season: z.boolean(),
    /** Who does it and when, in a sentence. */
    summary: z.string(),
    state: ChoreState,
    /** In a rotation: whose turn it is, and who would follow. */
    turn: Id.nullable(),
    next_turn: Id.nullable(),
    waiting: z.int(),
    shares: z.array(ShareView),
  })
  .meta({ id: 'Chore' });
export type ChoreView = z.infer<typeof ChoreView>;

export const MemberView = z
  .object({
    id: Id,
    ...MemberSettings.shape,
    ...PurseView.shape,
    completed: z.int(),
    missed: z.int(),
    paused: z.boolean(),
    paused_until: WrittenTime.nullable(),
    bookings: z.array(BookingView),
    /** When `away` next begins. */
    away_next: WrittenTime.nullable(),
    pause_request: z.object({ at: Timestamp, from: WrittenTime.nullable(), until: WrittenTime.nullable() }).nullable(),
    /** Counted this week, as taker and as owner. */
    takeovers: z.int(),
    takeovers_left: z.int(),
    /** Has left the household; listed so that history and waiting claims have a name. */
    removed: z.boolean(),
    /** Has been erased, and `name` is a stand-in. */
    erased: z.boolean(),
  })
  .meta({ id: 'Member' });
export type MemberView = z.infer<typeof MemberView>;

export const WaitingClaimView = z
  .object({
    id: Id,
    chore: Id,
    member: Id,
    owner: Id,
    pays: Id,
    made_at: Timestamp,
    points: z.number(),
    carried: z.boolean(),
    photo: Id.optional(),
  })
  .meta({ id: 'WaitingClaim' });
export type WaitingClaimView = z.infer<typeof WaitingClaimView>;

export const HouseholdView = z.object({ id: Id, ...HouseholdSettings.shape }).meta({ id: 'Household' });
export type HouseholdView = z.infer<typeof HouseholdView>;

export const BoardView = z
  .object({
    household: HouseholdView,
    /** The reader's. */
    language: z.string(),
    now: Timestamp,
    /** The household's date. */
    today: z.string(),
    /** When time alone next changes what this board shows. */
    changes_at: Timestamp,
    /** The latest stored history entry: live updates resume from here. */
    sequence: z.int(),
    members: z.array(MemberView),
    chores: z.array(ChoreView),
    archived_chores: z.array(ChoreView),
    /** The approvers' queue, oldest first. */
    claims: z.array(WaitingClaimView),
    requests: z.array(RewardRequestView),
    held_calls: z.array(HeldCallView),
    swaps: z.array(SwapView),
    missed: MissedView.nullable(),
  })
  .meta({ id: 'Board' });
export type BoardView = z.infer<typeof BoardView>;

export const WhyView = z.object({ sentence: z.string() });
export type WhyView = z.infer<typeof WhyView>;

/** With `chore`, the settings are changes to that chore. They are checked by the preview itself. */
export const PreviewRequest = z.strictObject({ chore: Id.optional(), settings: z.record(z.string(), z.unknown()) });
export type PreviewRequest = z.infer<typeof PreviewRequest>;

export const PreviewView = z
  .object({
    /** Why saving would be refused. Then `sentence` is null and `turns` empty. */
    problem: z.object({ setting: z.string().nullable(), detail: z.string() }).nullable(),
    sentence: z.string().nullable(),
    /** Up to three, if each is done in time. */
    turns: z.array(z.object({ due: WrittenTime.nullable(), members: z.array(Id) })),
    /** For an edit: what saving does to the current round. */
    effect: z.string().nullable(),
    /** The reset that follows from the schedule when none is chosen. */
    default_reset: Reset,
    /** The values that fit: `reset` the schedule, `overdue` the reset, and `late_claims` both. */
    choices: z.object({ reset: z.array(Reset), overdue: z.array(Overdue), late_claims: z.array(z.boolean()) }),
  })
  .meta({ id: 'Preview' });
export type PreviewView = z.infer<typeof PreviewView>;

export const HistoryView = z
  .object({
    sequence: z.int(),
    at: Timestamp,
    type: z.string(),
    actor: Id.nullable(),
    chore: Id.nullable(),
    member: Id.nullable(),
    claim: Id.nullable(),
    /** The proof, on the line that tells of its claim. It may since have been deleted. */
    photo: Id.optional(),
    sentence: z.string(),
  })
  .meta({ id: 'HistoryEntry' });
export type HistoryView = z.infer<typeof HistoryView>;

export const HistoryPage = z.object({
  entries: z.array(
    HistoryView.extend({
      /** An approval that still stands. */
      can_revoke: z.boolean(),
      /** The reader's own command, which `take_back` would undo now. */
      can_take_back: z.boolean(),
    }),
  ),
  /** Pass as `before` for the next, older page. */
  next: z.int().nullable(),
});
export type HistoryPage = z.infer<typeof HistoryPage>;

export const HistoryFilter = z.object({
  member: Name.optional(),
  chore: Name.optional(),
  kind: HistoryKind.optional(),
  /** The first and last day, on the household's calendar. */
  from: AskedDay.optional(),
  to: AskedDay.optional(),
  /** `all` adds the machinery's own steps, such as rounds closing. */
  detail: z.enum(['main', 'all']).optional(),
});
export type HistoryFilter = z.infer<typeof HistoryFilter>;

/** No JSON, so not among the operations. */
export const HISTORY_CSV_PATH = `${HOUSEHOLD}/history.csv` as const;

export const HistoryQuery = HistoryFilter.extend(PageQuery.shape);
export type HistoryQuery = z.infer<typeof HistoryQuery>;

/** A ready-made chore, with no assignees. `offered` marks the five that set-up suggests to each kind of home. */
export const StarterView = z.object({
  key: z.string(),
  offered: z.array(z.enum(['family', 'adults'])),
  summary: z.string(),
  settings: NewChore.omit({ checklist: true }),
});
export type StarterView = z.infer<typeof StarterView>;

/** RFC 9457. */
export const Problem = z
  .object({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    code: z.string(),
    detail: z.string(),
    /** The setting or field at fault, where there is one. */
    setting: z.string().optional(),
    /** As in the `X-Request-Id` header and the server's log. */
    request_id: z.string(),
  })
  .meta({ id: 'Problem' });
export type Problem = z.infer<typeof Problem>;
