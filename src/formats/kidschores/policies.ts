import { endsAtDueTime, endsAtMidnight, isSeveralADay } from '../../engines/chores/schedule.ts';
import { overdueFlaw } from '../../engines/chores/validity.ts';
import type { Duration } from '../../schema/basics.ts';
import { type ChoreChanges, type ChoreSettings, type Overdue, Reset } from '../../schema/settings.ts';
import { readOffset } from '../readers.ts';
import type { Topic } from '../report.ts';
import type { Context, Entry } from './entry.ts';
import type { Plan } from './plan.ts';

type Sharing = Pick<ChoreSettings, 'criteria'> & Pick<ChoreChanges, 'rotation_pick'>;
type Lateness = { overdue: Overdue } & Pick<ChoreChanges, 'late_claims' | 'late_takeover'>;

const SHARING: Record<string, Sharing> = {
  independent: { criteria: 'independent' },
  shared_all: { criteria: 'shared' },
  shared: { criteria: 'shared' },
  shared_first: { criteria: 'shared_first' },
  rotation_simple: { criteria: 'rotation' },
  rotation_smart: { criteria: 'rotation', rotation_pick: 'least_done' },
  rotation_primary_standby: { criteria: 'rotation', rotation_pick: 'first' },
};

const RESETS = Object.fromEntries(Reset.options.map((reset) => [reset, reset]));

const RESET_TOPICS: Record<Reset, Topic> = {
  at_midnight_once: 'reset_at_midnight',
  at_midnight_multi: 'reset_at_midnight',
  at_due_date_once: 'reset_at_due_time',
  at_due_date_multi: 'reset_at_due_time',
  upon_completion: 'reset_upon_completion',
  manual: 'reset_manual',
};

const LATENESS: Record<string, Lateness> = {
  never_overdue: { overdue: 'never' },
  at_due_date: { overdue: 'blocking' },
  at_due_date_clear_immediate_on_late: { overdue: 'blocking' },
  at_due_date_clear_at_approval_reset: { overdue: 'clear_at_approval_reset' },
  at_due_date_then_reset: { overdue: 'clear_at_approval_reset' },
  at_due_date_clear_and_mark_missed: { overdue: 'clear_and_mark_missed' },
  at_due_date_mark_missed_and_lock: { overdue: 'clear_and_mark_missed', late_claims: false },
  at_due_date_allow_steal: { overdue: 'blocking', late_takeover: true },
};

const PENDING_CLAIMS = { hold_pending: 'hold', clear_pending: 'clear', auto_approve_pending: 'auto_approve' } as const;
const STANDBY_MAY_STEP_IN = { anytime: true, on_overdue: true, manual_only: false };

const DEFAULT_WINDOW_MINUTES = 60;
const DEFAULT_REMINDER_MINUTES = 30;

export function readSharing(chore: Entry): Sharing {
  return (
    chore.choice('completion_criteria', SHARING) ?? { criteria: chore.flag('shared_chore') ? 'shared' : 'independent' }
  );
}

/** When a chore starts again, and what lateness and unanswered claims do: the nearest that fits these plans. */
export function readPolicies(chore: Entry, plans: Plan[], context: Context): ChoreChanges & { reset: Reset } {
  const { report } = context;
  const stated = chore.choice('approval_reset_type', RESETS);
  const usual = stated ?? (chore.flag('allow_multiple_claims_per_day') ? 'at_midnight_multi' : 'at_midnight_once');
  const lapsed = plans.some((plan) => isLapsedOneOff(plan, context));
  const reset = lapsed && usual !== 'upon_completion' ? 'manual' : fittingReset(usual, plans);
  if (reset !== usual) report.add(lapsed ? 'stays_finished' : RESET_TOPICS[reset], chore.name);

  const lateness = fittingLateness(chore, reset, plans, context);
  const settings = { ...lateness, ...standby(chore, lateness, context), ...readWindows(chore, plans) };
  const pending_claim = chore.choice('approval_reset_pending_claim_action', PENDING_CLAIMS) ?? 'carry';
  return { ...settings, reset, pending_claim, auto_approve: chore.flag('auto_approve') ?? false };
}

/** With any other reset, its round could close, and even count as missed, in the instant of the import. */
function isLapsedOneOff({ schedule, cycleDue }: Plan, { now }: Context): boolean {
  return !schedule.repeat && !schedule.repeat_after && cycleDue !== undefined && cycleDue.at <= now;
}

function fittingReset(reset: Reset, plans: Plan[]): Reset {
  const schedules = plans.map(({ schedule }) => schedule);
  const multi = reset.endsWith('_multi');
  if (schedules.some(({ repeat_after }) => repeat_after)) return reset === 'manual' ? reset : 'upon_completion';
  if (endsAtMidnight(reset) && schedules.some(isSeveralADay)) return multi ? 'at_due_date_multi' : 'at_due_date_once';
  if (!endsAtDueTime(reset) || schedules.every(({ repeat }) => repeat)) return reset;
  if (multi) return 'at_midnight_multi';
  return schedules.some(({ repeat }) => repeat) ? 'at_midnight_once' : 'manual';
}

function fittingLateness(chore: Entry, reset: Reset, plans: Plan[], { report }: Context): Lateness {
  const stated = chore.choice('overdue_handling_type', LATENESS) ?? { overdue: 'blocking' };
  const undated = plans.some((plan) => plan.undated);
  // With no date a chore could not be late, and a date that the import made up must not change that.
  if (undated && plans.every((plan) => plan.undated || !plan.schedule.due)) {
    report.add('undated', chore.name);
    return { overdue: 'never' };
  }
  if (undated) report.add('partly_undated', chore.name);
  if (!overdueFlaw(reset, stated.overdue)) return stated;
  if (plans.some(({ schedule }) => schedule.due)) report.add('stays_overdue', chore.name);
  return { overdue: 'blocking' };
}

function standby(chore: Entry, lateness: Lateness, { report }: Context): ChoreChanges {
  const { criteria, rotation_pick } = readSharing(chore);
  if (criteria !== 'rotation') return {};
  const backups = rotation_pick === 'first' && (chore.choice('standby_claim_mode', STANDBY_MAY_STEP_IN) ?? true);
  if (backups || lateness.late_takeover || chore.flag('rotation_cycle_override')) report.add('turn_only', chore.name);
  return backups ? { late_takeover: true } : {};
}

/** Offsets count from a due time, so they mean nothing on a chore that had none. */
function readWindows(chore: Entry, plans: Plan[]): ChoreChanges {
  if (!plans.some(({ schedule, undated }) => schedule.due && !undated)) return {};
  const offset = (key: string): number | undefined =>
    chore.has(key) && !chore.isSet(key) ? 0 : chore.read(key, readOffset);
  const settings: ChoreChanges = {};
  const window = offset('chore_due_window_offset');
  if (window !== undefined) settings.due_window = durationOf(window);
  if (chore.flag('chore_claim_lock_until_window'))
    settings.claim_window_hours = (window ?? DEFAULT_WINDOW_MINUTES) / 60;
  if (chore.flag('notify_on_due_window')) settings.announce_window = true;

  const reminds = chore.flag(['notify_due_reminder', 'notify_on_reminder']);
  const reminder = offset('chore_due_reminder_offset') ?? (reminds ? DEFAULT_REMINDER_MINUTES : 0);
  if (reminds !== false && reminder > 0) settings.remind_before = durationOf(reminder);
  return settings;
}

function durationOf(minutes: number): Duration {
  if (minutes === 0 || minutes % 60 !== 0) return `${minutes}m`;
  return minutes % 1440 === 0 ? `${minutes / 1440}d` : `${minutes / 60}h`;
}
