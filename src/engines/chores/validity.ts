import type { Id, Instant, TimeZone } from '../../schema/basics.ts';
import type { Flaw } from '../../schema/flaws.ts';
import type { ChoreSettings, Overdue, Reset } from '../../schema/settings.ts';
import { readSpan } from '../time/duration.ts';
import { readWall } from '../time/local-time.ts';
import { isFinerThanHourly, readRule } from '../time/rule.ts';
import { followsCalendar } from './calendar-rota.ts';
import {
  endsAtDueTime,
  endsAtMidnight,
  isSeveralADay,
  resetOf,
  type Schedule,
  scheduleOf,
  seriesFor,
} from './schedule.ts';

/**
 * The first reason why these settings cannot work together. With `before`, a rule that an edit leaves alone may have
 * run out: a finished chore can still be renamed.
 */
export function choreFlaw(
  settings: ChoreSettings,
  zone: TimeZone,
  now: Instant,
  before?: ChoreSettings,
): Flaw | undefined {
  const members = Object.keys(settings.schedules ?? {});
  if (members.length > 0 && settings.criteria !== 'independent') {
    return { setting: 'schedules', reason: 'schedules_need_independent' };
  }
  for (const member of [null, ...members]) {
    const schedule = scheduleOf(settings, member);
    const isNew = !before || !sameSchedule(schedule, scheduleOf(before, member));
    const flaw = scheduleFlaw(schedule, zone) ?? (isNew ? exhaustionFlaw(schedule, zone, now) : undefined);
    if (flaw) return member === null ? flaw : { ...flaw, setting: `schedules.${flaw.setting}` };
  }
  const reset = resetOf(settings);
  return (
    everydayFlaw(settings) ??
    rotaFlaw(settings, zone, now, before) ??
    resetFlaw(settings, reset) ??
    overdueFlaw(reset, settings.overdue) ??
    lateClaimsFlaw(reset, settings)
  );
}

function everydayFlaw(settings: ChoreSettings): Flaw | undefined {
  const { on_demand, times, criteria } = settings;
  const repeating = (['repeat', 'repeat_after', 'schedules'] as const).find((setting) => settings[setting] !== null);
  if (on_demand && repeating) return { setting: 'on_demand', reason: 'not_with', value: repeating };
  // There one claim settles the round for everyone.
  if (times > 1 && (criteria === 'rotation' || criteria === 'shared_first'))
    return { setting: 'times', reason: 'not_with', value: criteria };
  const zero = (['nag_every', 'then_within'] as const).find((key) => readSpan(settings[key] ?? '1d').count === 0);
  return zero && { setting: zero, reason: 'zero_interval' };
}

const MOST_TURNS_AGO = 2000;

/** A new rota is numbered by walking from its start, which must not take long. */
function rotaFlaw(settings: ChoreSettings, zone: TimeZone, now: Instant, before?: ChoreSettings): Flaw | undefined {
  if (!followsCalendar(settings)) return undefined;
  const series = seriesFor(settings, zone);
  if (!series) return { setting: 'rotation_pick', reason: 'needs_setting', value: 'repeat' };
  if (before && followsCalendar(before) && sameSchedule(before, settings)) return undefined;
  const isTooOld = series.count(null, now, MOST_TURNS_AGO) > MOST_TURNS_AGO;
  return isTooOld ? { setting: 'due', reason: 'rota_too_old', limit: String(MOST_TURNS_AGO) } : undefined;
}

export function sameSchedule(a: Schedule, b: Schedule): boolean {
  return a.due === b.due && a.repeat === b.repeat && a.repeat_after === b.repeat_after;
}

function scheduleFlaw(schedule: Schedule, zone: TimeZone): Flaw | undefined {
  const { due, repeat, repeat_after } = schedule;
  if (repeat && repeat_after) return { setting: 'repeat_after', reason: 'both_repeats' };
  if (!due)
    return repeat || repeat_after ? { setting: repeat ? 'repeat' : 'repeat_after', reason: 'needs_due' } : undefined;
  if (repeat_after && readSpan(repeat_after).count === 0) return { setting: 'repeat_after', reason: 'zero_interval' };
  if (!repeat) return undefined;

  const reading = readRule(repeat);
  if (!reading.ok) return { setting: 'repeat', reason: 'bad_rule', value: reading.part };
  if (isFinerThanHourly(reading.rule)) return { setting: 'repeat', reason: 'rule_too_fine' };
  if (isSeveralADay(schedule) && readWall(zone, due).dateOnly)
    return { setting: 'due', reason: 'several_a_day_needs_time' };
  return undefined;
}

function exhaustionFlaw(schedule: Schedule, zone: TimeZone, now: Instant): Flaw | undefined {
  return seriesFor(schedule, zone)?.after(now) === null ? { setting: 'repeat', reason: 'rule_exhausted' } : undefined;
}

/** The chore's own schedule is not in use where every assignee has theirs. */
function schedulesInUse(settings: ChoreSettings): Schedule[] {
  const members: (Id | null)[] = settings.assignees.length > 0 ? settings.assignees : [null];
  return members.map((member) => scheduleOf(settings, member));
}

export function resetFlaw(settings: ChoreSettings, reset: Reset): Flaw | undefined {
  const schedules = schedulesInUse(settings);
  const about = { setting: 'reset', value: reset };
  if (settings.repeat_after && hasEnd(reset)) return { ...about, reason: 'reset_with_repeat_after' };
  if (endsAtMidnight(reset) && schedules.some(isSeveralADay)) return { ...about, reason: 'several_a_day_at_midnight' };
  if (endsAtDueTime(reset) && schedules.some(({ repeat }) => !repeat))
    return { ...about, reason: 'reset_needs_repeat' };
  const counted = settings.times > 1 ? 'times' : settings.max_per_day === null ? undefined : 'max_per_day';
  if (counted && !reset.endsWith('_multi')) return { setting: counted, reason: 'needs_multi' };
  return undefined;
}

export function overdueFlaw(reset: Reset, overdue: Overdue): Flaw | undefined {
  const clears = overdue === 'clear_at_approval_reset' || overdue === 'clear_and_mark_missed';
  return clears && !hasEnd(reset) ? { setting: 'overdue', reason: 'overdue_needs_end', value: overdue } : undefined;
}

/** Such a round could be neither claimed nor closed. */
export function lateClaimsFlaw(
  reset: Reset,
  { overdue, late_claims }: Pick<ChoreSettings, 'overdue' | 'late_claims'>,
): Flaw | undefined {
  const staysOpen = overdue === 'blocking' || !hasEnd(reset);
  return !late_claims && staysOpen ? { setting: 'late_claims', reason: 'late_claims_needs_lapse' } : undefined;
}

function hasEnd(reset: Reset): boolean {
  return endsAtMidnight(reset) || endsAtDueTime(reset);
}
