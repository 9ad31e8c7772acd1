import { writeDate, writeWall } from '../../engines/time/local-time.ts';
import { dateOf, toWall } from '../../engines/time/zone.ts';
import type { Instant } from '../../schema/basics.ts';
import type { NewChore } from '../../schema/settings.ts';
import type { Row } from '../../store/foreign-sqlite.ts';
import { ascending, readWeekdays, wordOf } from '../readers.ts';
import { byDay, byMonthDay, dayCode } from '../repeat-rule.ts';
import type { Fields } from '../values.ts';
import { type Context, isOn, localOf, type Moment, momentOf, wholeNumber } from './cells.ts';
import { after, countOf, every, isUnit, type Unit, usualGap } from './intervals.ts';

type Chore = Row<'name' | 'frequency_type' | 'frequency' | 'is_rolling'>;
type Schedule = Pick<NewChore, 'due' | 'repeat' | 'repeat_after' | 'reset' | 'on_demand'>;
type Repeat = Pick<NewChore, 'repeat' | 'repeat_after'>;

const ONE_UNIT = new Map<string, Unit>([
  ['daily', 'days'],
  ['weekly', 'weeks'],
  ['monthly', 'months'],
  ['yearly', 'years'],
]);
const TIMED = ['interval', 'days_of_the_week', 'day_of_the_month'];
const MONTHS = 'january february march april may june july august september october november december'.split(' ');
const WEEKS_IN_A_MONTH = 13 / 3;

export function donetickSchedule(
  chore: Chore,
  meta: Fields,
  { due, done }: { due: Moment | undefined; done: Instant[] },
  context: Context,
): Schedule {
  const { name, frequency_type: type } = chore;
  const { zone, now, report } = context;
  if (type === 'trigger') {
    report.add('on_demand', name);
    return { on_demand: true };
  }
  const isOnce = ['once', 'no_repeat', ''].includes(type);
  const repeat = isOnce ? undefined : repeatOf(chore, meta, done, context);
  if (!repeat) {
    if (!isOnce) report.add('schedule_dropped', name);
    return { due: due && localOf(due), reset: 'manual' };
  }
  if (!due) report.add('starts_today', name);
  const start = due?.local ?? { wall: dateOf(toWall(zone, now)), dateOnly: true };
  // The next due time may have been moved for once; the rule keeps to its own time of day.
  const isHourly = meta.unit === 'hours' && type === 'interval';
  const time = TIMED.includes(type) && !isHourly ? momentOf(meta.time, zone)?.local.wall : undefined;
  if (time !== undefined)
    return { ...repeat, due: writeWall({ wall: dateOf(start.wall) + time - dateOf(time), dateOnly: false }) };
  if (isHourly && start.dateOnly) return { ...repeat, due: `${writeDate(zone, now)}T00:00` };
  return { ...repeat, due: writeWall(start) };
}

function repeatOf(chore: Chore, meta: Fields, done: Instant[], context: Context): Repeat | undefined {
  const { name, frequency_type: type, frequency } = chore;
  const interval = (count: number | undefined, unit: Unit): Repeat | undefined => {
    if (count === undefined) return undefined;
    return isOn(chore.is_rolling) ? { repeat_after: after(count, unit) } : { repeat: every(count, unit) };
  };
  const unit = ONE_UNIT.get(type);
  if (unit) return interval(1, unit);
  switch (type) {
    case 'interval':
      return isUnit(meta.unit) ? interval(countOf(frequency, meta.unit), meta.unit) : undefined;
    case 'adaptive':
      context.report.add('adaptive', name);
      return { repeat_after: after(...usualGap(done)) };
    case 'days_of_the_week':
      return onWeekdays(name, meta, context);
    case 'day_of_the_month': {
      const day = wholeNumber(frequency, 1, 31);
      const months = ascending([meta.months ?? []].flat().map((month) => MONTHS.indexOf(wordOf(month)) + 1));
      if (day === undefined || months.includes(0)) return undefined;
      return { repeat: every(1, 'months', byMonths(months), byMonthDay(day)) };
    }
    default:
      return undefined;
  }
}

function byMonths(months: number[]): string {
  return months.length % MONTHS.length === 0 ? '' : `BYMONTH=${months.join(',')}`;
}

function onWeekdays(name: string, meta: Fields, { report }: Context): Repeat | undefined {
  const listed = [meta.days ?? []].flat();
  const days = listed.length > 0 ? readWeekdays(listed) : undefined;
  if (!days) return undefined;
  const inQuarter = meta.weekPattern === 'week_of_quarter';
  if (!inQuarter && meta.weekPattern !== 'week_of_month')
    return { repeat: days.length > 0 ? every(1, 'weeks', byDay(days)) : every(1, 'days') };

  const stated = [meta.occurrences, meta.weekNumbers].find((list) => Array.isArray(list) && list.length > 0);
  const weeks = ascending([stated].flat().flatMap((week) => wholeNumber(week, -1, inQuarter ? 14 : 5) || []));
  const [first] = weeks;
  if (first === undefined) return undefined;
  const byWeeks = (places: number[]): string => {
    const codes = (days.length > 0 ? days : [0, 1, 2, 3, 4, 5, 6]).map(dayCode);
    return `BYDAY=${places.flatMap((place) => codes.map((code) => `${place}${code}`)).join(',')}`;
  };
  if (!inQuarter) return { repeat: every(1, 'months', byWeeks(weeks)) };

  // No rule counts weeks in a quarter. Its first four and its last always fall in one month of it.
  const monthOf = (week: number): number => (week < 0 ? 2 : Math.min(2, Math.floor(week / WEEKS_IN_A_MONTH)));
  const month = monthOf(first);
  const kept = weeks.filter((week) => monthOf(week) === month);
  if (kept.length < weeks.length || kept.some((week) => week > 4)) report.add('schedule_approximated', name);
  const places = kept.map((week) => (week < 0 || week > 12 ? -1 : week - 4 * month));
  return { repeat: every(1, 'months', byMonths([1, 4, 7, 10].map((m) => m + month)), byWeeks(ascending(places))) };
}
