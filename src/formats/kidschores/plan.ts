import { type Schedule, seriesFor } from '../../engines/chores/schedule.ts';
import { dueAtWall, type WallDue, writeWall } from '../../engines/time/local-time.ts';
import { DAY, dateOf, MINUTE, toWall } from '../../engines/time/zone.ts';
import type { Due, Instant, TimeZone } from '../../schema/basics.ts';
import type { Weekday } from '../readers.ts';
import { onApplicableDay } from '../repeat-rule.ts';
import type { Topic } from '../report.ts';
import type { Frequency } from './frequency.ts';
import { atTimes, repeatOf, SUNDAY } from './rules.ts';

/** What the file says about when one round is due. */
export interface Timing {
  due: WallDue | undefined;
  days: Weekday[];
  /** Minutes of the day. */
  times: number[];
}

export interface Plan {
  schedule: Schedule;
  /** When the cycle that the file was in is due. It may be long past. */
  cycleDue: Due | undefined;
  /** It repeats, but the file gave it no date. */
  undated: boolean;
  topics: Topic[];
}

export const UNSCHEDULED: Plan = {
  schedule: { due: null, repeat: null, repeat_after: null },
  cycleDue: undefined,
  undated: false,
  topics: [],
};

const UNIT_LETTERS = { hours: 'h', days: 'd', weeks: 'w', months: 'mo' } as const;

/** A schedule that the file leaves undated starts on the day of `from`. */
export function planOf(frequency: Frequency, timing: Timing, zone: TimeZone, from: Instant): Plan {
  const { due, days } = timing;
  if (frequency.kind === 'none' && (due || days.length === 0)) return due ? once(due, null, zone) : UNSCHEDULED;
  const today = { wall: dateOf(toWall(zone, from)), dateOnly: true };
  if (frequency.kind === 'after') {
    const plan = once(due ?? today, `${frequency.count}${UNIT_LETTERS[frequency.unit]}`, zone);
    return { ...plan, undated: !due, topics: days.length > 0 ? ['weekdays_dropped'] : [] };
  }
  const { start, rule, topics } =
    frequency.kind === 'times' && timing.times.length > 0
      ? severalADay(timing, due ?? today)
      : recurring(frequency, timing, today);
  const schedule = { due: writeWall(start), repeat: rule, repeat_after: null };
  // A date that was set by hand holds for this cycle, even where the rule has no such occurrence.
  const setByHand = due && frequency.kind === 'end' && days.length === 0 ? dueAtWall(zone, due) : undefined;
  const first = seriesFor(schedule, zone)?.after(due ? dueAtWall(zone, start).at - 1 : from) ?? undefined;
  return { schedule, cycleDue: setByHand ?? first, undated: !due, topics };
}

function once(due: WallDue, interval: string | null, zone: TimeZone): Plan {
  const schedule = { due: writeWall(due), repeat: null, repeat_after: interval };
  return { schedule, cycleDue: dueAtWall(zone, due), undated: false, topics: [] };
}

interface Recurrence {
  start: WallDue;
  rule: string;
  topics: Topic[];
}

function severalADay({ times, days }: Timing, from: WallDue): Recurrence {
  const day = dateOf(from.wall);
  const walls = [day, day + DAY].flatMap((date) => times.map((time) => date + time * MINUTE));
  const wall = walls.find((candidate) => candidate >= from.wall) ?? from.wall;
  const daily = repeatOf({ kind: 'every', count: 1, unit: 'days' }, days, wall).rule;
  return { start: { wall, dateOnly: false }, rule: times.length > 1 ? atTimes(times, days) : daily, topics: [] };
}

function recurring(stated: Frequency, { due, days }: Timing, today: WallDue): Recurrence {
  const {
    frequency,
    days: applicable,
    guessed,
  } = due ? { frequency: stated, days, guessed: false } : withGuessedDay(stated, days);
  const from = due ?? today;
  // A period's end is found by its rule. Moving the start could carry it into the next period.
  const wall = frequency.kind === 'end' ? from.wall : onApplicableDay(from.wall, applicable);
  const { rule, exact } = repeatOf(frequency, applicable, wall);
  const topics: Topic[] = [];
  if (guessed) topics.push(frequency.unit === 'weeks' ? 'sunday_guessed' : 'period_end_guessed');
  if (!exact || stated.kind === 'times') topics.push('schedule_approximated');
  if (due && wall !== due.wall) topics.push('weekdays_win');
  if (!rule.startsWith('FREQ=HOURLY') || !from.dateOnly) return { start: { ...from, wall }, rule, topics };
  return { start: { wall, dateOnly: false }, rule, topics };
}

/** With no date to go by, a weekly chore is due on Sunday, and a rarer one at the end of its period. */
function withGuessedDay(
  frequency: Frequency,
  days: Weekday[],
): { frequency: Frequency; days: Weekday[]; guessed: boolean } {
  const { kind, count, unit } = frequency;
  if (kind === 'every' && unit === 'weeks' && days.length === 0) return { frequency, days: [SUNDAY], guessed: true };
  const hasEnd = kind === 'every' && unit === 'months' && [1, 3, 12].includes(count);
  return { frequency: hasEnd ? { ...frequency, kind: 'end' } : frequency, days, guessed: hasEnd };
}
