import type { ChoreSettings } from '../../schema/settings.ts';
import { dateOf, timeOf, WEEKDAYS, type Weekday, weekdayOf, written } from '../time/written.ts';

export type Schedule = Pick<ChoreSettings, 'due' | 'repeat' | 'repeat_after'>;
export type WhenKind = 'once' | 'daily' | 'days' | 'interval' | 'any' | 'needed' | 'custom';
export type Unit = 'm' | 'h' | 'd' | 'w' | 'mo';
/** Which day of a month: the start's date, its weekday as the same or the last of its kind, or the month's last day. */
export const MONTH_DAYS = ['date', 'nth_weekday', 'last_weekday', 'last_day'] as const;
export type MonthDay = (typeof MONTH_DAYS)[number];

/** The answers to "When?". Those that a kind does not use are kept, for whoever changes their mind. */
export interface When {
  kind: WhenKind;
  /** The day it is due, or that its repeats start from. Empty for a one-off with no date. */
  date: string;
  /** None means by the end of the day. Only `daily` and `days` use more than the first. */
  times: string[];
  days: Weekday[];
  every: number;
  unit: Unit;
  from: 'calendar' | 'done';
  monthDay: MonthDay;
  rule: string;
}

const FREQUENCIES = { d: 'DAILY', w: 'WEEKLY', mo: 'MONTHLY' } as const;
export const CALENDAR_UNITS: Unit[] = ['d', 'w', 'mo'];
export const UNITS: Unit[] = ['m', 'h', ...CALENDAR_UNITS];

export const UNANSWERED: When = {
  kind: 'once',
  date: '',
  times: [],
  days: [],
  every: 2,
  unit: 'w',
  from: 'calendar',
  monthDay: 'date',
  rule: '',
};

export function timesOf({ kind, times }: When): string[] {
  const given = times.filter(Boolean);
  return kind === 'daily' || kind === 'days' ? [...new Set(given)].sort() : given.slice(0, 1);
}

function byDay(days: Weekday[]): string[] {
  return days.length > 0 ? [`BYDAY=${WEEKDAYS.filter((day) => days.includes(day)).join(',')}`] : [];
}

function clockTime(hour: number, minute: number): string {
  return `${String(hour).padStart(2, '0')}:${String(minute).padStart(2, '0')}`;
}

function everyPairing(hours: number[], minutes: number[]): string[] {
  return hours.flatMap((hour) => minutes.map((minute) => clockTime(hour, minute)));
}

/** A rule pairs every hour with every minute, so 07:30 and 18:00 need BYSETPOS to leave out 07:00 and 18:30. */
function byTimes(times: string[]): string[] {
  const distinct = (start: number): number[] =>
    [...new Set(times.map((time) => Number(time.slice(start, start + 2))))].sort((a, b) => a - b);
  const [hours, minutes] = [distinct(0), distinct(3)];
  const pairings = everyPairing(hours, minutes);
  const parts = [`BYHOUR=${hours}`, `BYMINUTE=${minutes}`];
  if (pairings.length === times.length) return parts;
  return [...parts, `BYSETPOS=${times.map((time) => pairings.indexOf(time) + 1)}`];
}

/** The third Friday is 3. */
export function nthInMonth(date: string): number {
  return Math.ceil(Number(date.slice(8)) / 7);
}

function byMonthDay({ monthDay, date }: When): string[] {
  if (monthDay === 'date' || !date) return [];
  if (monthDay === 'last_day') return ['BYMONTHDAY=-1'];
  return [`BYDAY=${monthDay === 'last_weekday' ? -1 : nthInMonth(date)}${weekdayOf(date)}`];
}

function ruleParts(when: When): string[] {
  const times = timesOf(when);
  const days = when.kind === 'daily' ? [] : byDay(when.days);
  if (times.length > 1) return ['FREQ=DAILY', ...days, ...byTimes(times)];
  if (when.kind === 'daily') return ['FREQ=DAILY'];
  if (when.kind === 'days') return ['FREQ=WEEKLY', ...days];
  const unit = when.unit === 'w' || when.unit === 'mo' ? when.unit : 'd';
  return [
    `FREQ=${FREQUENCIES[unit]}`,
    ...(when.every === 1 ? [] : [`INTERVAL=${when.every}`]),
    ...(unit === 'w' ? days : []),
    ...(unit === 'mo' ? byMonthDay(when) : []),
  ];
}

export function writeWhen(when: When): Schedule {
  const due = when.kind === 'any' || when.kind === 'needed' || !when.date ? null : written(when.date, timesOf(when)[0]);
  const plain = { due, repeat: null, repeat_after: null };
  if (when.kind === 'any' || when.kind === 'needed' || when.kind === 'once') return plain;
  if (when.kind === 'custom') return { ...plain, repeat: when.rule.trim() || null };
  if (when.kind === 'interval' && when.from === 'done') return { ...plain, repeat_after: `${when.every}${when.unit}` };
  return { ...plain, repeat: ruleParts(when).join(';') };
}

/** A rule's parts, with nothing left that is only a matter of spelling. */
function parseRule(rule: string): Map<string, string> {
  const parts = rule
    .toUpperCase()
    .replace(/^RRULE:/, '')
    .split(';')
    .filter((part) => part !== '' && part !== 'INTERVAL=1')
    .sort();
  return new Map(
    parts.map((part) => {
      const [name = '', values = ''] = part.split('=');
      return [name, values.split(',').sort().join(',')];
    }),
  );
}

function guessAnswers(base: When, rule: Map<string, string>): When {
  const numbers = (name: string): number[] => (rule.get(name)?.split(',') ?? []).map(Number).sort((a, b) => a - b);
  const days = WEEKDAYS.filter((day) => rule.get('BYDAY')?.split(',').includes(day));
  const every = Number(rule.get('INTERVAL') ?? 1);
  const unit = rule.get('FREQ') === 'MONTHLY' ? 'mo' : rule.get('FREQ') === 'WEEKLY' ? 'w' : 'd';

  if (unit === 'mo') {
    const byWeekday = rule.get('BYDAY')?.startsWith('-') ? 'last_weekday' : 'nth_weekday';
    const monthDay = rule.has('BYDAY') ? byWeekday : rule.has('BYMONTHDAY') ? 'last_day' : 'date';
    return { ...base, kind: 'interval', every, unit, monthDay };
  }
  if (every > 1 || (unit !== 'd' && days.length === 0)) return { ...base, kind: 'interval', every, unit, days };
  const pairings = everyPairing(numbers('BYHOUR'), numbers('BYMINUTE'));
  const picked = pairings.filter((_, index) => !rule.has('BYSETPOS') || numbers('BYSETPOS').includes(index + 1));
  return { ...base, kind: days.length > 0 ? 'days' : 'daily', days, times: picked.length > 1 ? picked : base.times };
}

export function readDuration(duration: string): Pick<When, 'every' | 'unit'> {
  const unit = UNITS.find((candidate) => candidate === duration.replace(/^\d+/, '')) ?? 'd';
  return { every: Number.parseInt(duration, 10), unit };
}

/** A rule is put as answers only if they write the very same schedule back. Any other stays a custom rule. */
export function readWhen(
  { due, repeat, repeat_after, on_demand }: Schedule & { on_demand?: boolean },
  reset: ChoreSettings['reset'] = null,
): When {
  const base: When = { ...UNANSWERED, date: dateOf(due ?? ''), times: due && timeOf(due) ? [timeOf(due)] : [] };
  if (on_demand) return { ...base, kind: 'needed' };
  if (repeat_after) return { ...base, kind: 'interval', from: 'done', ...readDuration(repeat_after) };
  if (!repeat) return { ...base, kind: due || reset === 'manual' ? 'once' : 'any' };

  const rule = parseRule(repeat);
  const guess = guessAnswers(base, rule);
  const rewritten = writeWhen(guess);
  const same = rewritten.due === due && String([...parseRule(rewritten.repeat ?? '')]) === String([...rule]);
  return same ? guess : { ...base, kind: 'custom', rule: repeat };
}

/** Answers with another kind, filling in what that kind cannot do without. */
export function withKind(when: When, kind: WhenKind, today: string): When {
  const { repeat } = writeWhen(when);
  // A series keeps its start, which decides which weeks "every other" means. A one-off needs a day still to come.
  const date = when.date > today || (repeat && kind !== 'once' && kind !== 'interval') ? when.date || today : today;
  const days = kind === 'days' && when.days.length === 0 ? [weekdayOf(today)] : kind === 'interval' ? [] : when.days;
  const rule = kind === 'custom' ? when.rule || (repeat ?? 'FREQ=WEEKLY') : when.rule;
  return { ...when, kind, date, days, rule, times: kind === 'custom' ? timesOf(when) : when.times };
}
