import type { Due, Duration, Id, Instant, LocalTime, TimeZone } from '../../schema/basics.ts';
import type { ChoreSettings, Reset } from '../../schema/settings.ts';
import { beforeDue } from '../time/duration.ts';
import { firesSeveralTimesADay, readRule } from '../time/rule.ts';
import { type Series, seriesOf } from '../time/series.ts';

export interface Schedule {
  due: LocalTime | null;
  repeat: string | null;
  repeat_after: Duration | null;
}

/** The chore's schedule, or the member's own where they have one. */
export function scheduleOf(settings: ChoreSettings, member: Id | null): Schedule {
  const own = member === null ? undefined : settings.schedules?.[member];
  const { due = null, repeat = null } = own ?? settings;
  return { due, repeat, repeat_after: settings.repeat_after };
}

export function seriesFor({ due, repeat }: Schedule, zone: TimeZone): Series | undefined {
  return due && repeat ? seriesOf(zone, due, repeat) : undefined;
}

export function isSeveralADay({ repeat }: Schedule): boolean {
  const reading = repeat === null ? undefined : readRule(repeat);
  return reading?.ok === true && firesSeveralTimesADay(reading.rule);
}

export function defaultReset(settings: ChoreSettings): Reset {
  if (settings.repeat_after || settings.on_demand) return 'upon_completion';
  const many = settings.times > 1 || settings.max_per_day !== null;
  if (isSeveralADay(settings)) return many ? 'at_due_date_multi' : 'at_due_date_once';
  // A one-off stays finished.
  if (settings.due && !settings.repeat) return 'manual';
  return many ? 'at_midnight_multi' : 'at_midnight_once';
}

export function resetOf(settings: ChoreSettings): Reset {
  return settings.reset ?? defaultReset(settings);
}

export function isMulti(settings: ChoreSettings): boolean {
  const reset = resetOf(settings);
  return reset === 'at_midnight_multi' || reset === 'at_due_date_multi';
}

export function endsAtMidnight(reset: Reset): boolean {
  return reset === 'at_midnight_once' || reset === 'at_midnight_multi';
}

export function endsAtDueTime(reset: Reset): boolean {
  return reset === 'at_due_date_once' || reset === 'at_due_date_multi';
}

export function dueWindowStart(settings: ChoreSettings, zone: TimeZone, due: Due): Instant {
  return beforeDue(zone, due, settings.due_window ?? (due.date_only ? '1d' : '1h'));
}
