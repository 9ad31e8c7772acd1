// Grocy stores no due time. It follows from the latest entry in the log, as it does here.

import { calendarStep, readSpan } from '../../engines/time/duration.ts';
import { writeWall } from '../../engines/time/local-time.ts';
import { addMonths, DAY, dateOf, HOUR, toWall, type Wall } from '../../engines/time/zone.ts';
import type { Instant, LocalTime } from '../../schema/basics.ts';
import type { NewChore } from '../../schema/settings.ts';
import type { Row } from '../../store/foreign-sqlite.ts';
import { readWeekdays } from '../readers.ts';
import { byDay, byMonthDay, onApplicableDay } from '../repeat-rule.ts';
import { type Context, isOn, settingMoment, wholeNumber } from './cells.ts';
import { after, countOf, every, type Unit, usualGap } from './intervals.ts';

export const SCHEDULE_COLUMNS = [
  ...(['name', 'period_type', 'period_interval', 'period_days', 'period_config'] as const),
  ...(['start_date', 'rescheduled_date', 'track_date_only', 'rollover'] as const),
];
type Chore = Row<(typeof SCHEDULE_COLUMNS)[number]>;
type Schedule = Pick<NewChore, 'due' | 'repeat' | 'repeat_after' | 'reset' | 'overdue'>;

interface Period extends Pick<NewChore, 'repeat' | 'repeat_after'> {
  /** When it is next due, if it was last done then. */
  next(last: Wall): Wall;
  /** Whether the time of day is one that somebody chose. */
  timed: boolean;
}

/** `logged` are the times in its log. `due` is the running round's, which may have been moved for once. */
export function grocySchedule(
  chore: Chore,
  logged: Instant[],
  context: Context,
): { settings: Schedule; due?: LocalTime } {
  const { zone, now, report } = context;
  const { name, period_type: type } = chore;
  const start = settingMoment(chore.start_date, name, 'start_date', context)?.local.wall;
  const moved = settingMoment(chore.rescheduled_date, name, 'rescheduled_date', context)?.local.wall;
  const last = logged.reduce((latest, at) => Math.max(latest, at), 0);
  // Older databases have no start, and a yearly chore keeps to the day on which it was done.
  const first = start ?? dateOf(toWall(zone, last || now));
  const isManual = type === 'manually' || type === '';
  const period = isManual ? undefined : periodOf(chore, first, logged, context);
  if (!period) {
    if (!isManual) report.add('schedule_dropped', name);
    const isAllDay = moved !== undefined && (isOn(chore.track_date_only) || moved === dateOf(moved));
    return { settings: { reset: 'upon_completion' }, due: moved === undefined ? undefined : written(moved, isAllDay) };
  }

  const { next, timed, ...repeat } = period;
  const isAllDay = type !== 'hourly' && (isOn(chore.track_date_only) || !timed);
  if (last === 0 && start === undefined) report.add('starts_today', name);
  const regular = last > 0 ? next(toWall(zone, last)) : first;
  // With a calendar rule, `never` would drop a missed one instead of keeping it.
  const overdue = isOn(chore.rollover) && repeat.repeat_after ? 'never' : undefined;
  const settings: Schedule = { ...repeat, due: written(regular, isAllDay), overdue };
  return { settings, due: written(moved ?? regular, isAllDay) };
}

function written(wall: Wall, isAllDay: boolean): LocalTime {
  return writeWall({ wall: isAllDay ? dateOf(wall) : wall, dateOnly: isAllDay });
}

function periodOf(chore: Chore, start: Wall, logged: Instant[], { report }: Context): Period | undefined {
  const { name, period_type: type } = chore;
  const timeOfDay = start - dateOf(start);
  const countIn = (unit: Unit): number | undefined => countOf(chore.period_interval || '1', unit);
  const floating = (count: number | undefined, unit: Unit): Period | undefined => {
    if (count === undefined) return undefined;
    const repeat_after = after(count, unit);
    if (unit === 'hours') return { repeat_after, timed: true, next: (last) => last + count * HOUR };
    const next = (last: Wall): Wall => calendarStep(dateOf(last) + timeOfDay, readSpan(repeat_after));
    return { repeat_after, timed: timeOfDay > 0 && type !== 'adaptive', next };
  };
  const onCalendar = (count: number, repeat: string, next: Period['next']): Period => {
    if (count > 1) report.add('now_on_calendar', name);
    return { repeat, next, timed: false };
  };

  switch (type) {
    case 'hourly':
      return floating(countIn('hours'), 'hours');
    case 'daily':
      return floating(countIn('days'), 'days');
    case 'dynamic-regular':
      return floating(countOf(chore.period_days, 'days'), 'days');
    case 'adaptive':
      report.add('adaptive', name);
      return floating(...usualGap(logged));
    case 'weekly': {
      const [weeks, days] = [countIn('weeks'), readWeekdays(chore.period_config.split(','))];
      if (!weeks || !days) return undefined;
      const next = (last: Wall): Wall => onApplicableDay(last + (1 + 7 * (weeks - 1)) * DAY, days);
      if (weeks === 1) return onCalendar(1, days.length > 0 ? every(1, 'weeks', byDay(days)) : every(1, 'days'), next);
      // Grocy waits that many weeks after each one, whichever of the weekdays it was.
      if (days.length !== 1) report.add('schedule_approximated', name);
      return onCalendar(weeks, every(weeks, 'weeks', days.length === 1 ? byDay(days) : ''), next);
    }
    case 'monthly': {
      const [months, day] = [countIn('months'), wholeNumber(chore.period_days, 1, 31)];
      if (!months || !day) return undefined;
      return onCalendar(months, every(months, 'months', byMonthDay(day)), (last) =>
        addMonths(Date.UTC(new Date(last).getUTCFullYear(), 0, day), new Date(last).getUTCMonth() + months),
      );
    }
    case 'yearly': {
      const years = countIn('years');
      if (!years) return undefined;
      const yearOf = (wall: Wall): number => new Date(wall).getUTCFullYear();
      return onCalendar(years, every(years, 'years'), (last) =>
        addMonths(start, 12 * (yearOf(last) + years - yearOf(start))),
      );
    }
    default:
      return undefined;
  }
}
