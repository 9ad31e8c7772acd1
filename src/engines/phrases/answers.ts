// From facts to answers to the editor's questions.
import type { Answers } from '../editor/answers.ts';
import { nthInMonth, readWhen, UNANSWERED, type When } from '../editor/when.ts';
import { addDays, daysBetween, daysOf, timeOf, WEEKDAYS, weekdayOf, written } from '../time/written.ts';
import type { Facts, Setting } from './facts.ts';
import type { Clock } from './values.ts';

const LAST_SMALL_HOUR = 3;

/** Nobody can say which half of the day "at 5" is in, nor which date "tonight at 1" is on. */
function isDoubtful({ hour, open }: Clock, { part, soundsLate }: Facts, { book }: Setting): boolean {
  if (part) return part === 'evening' && (hour === 12 || hour <= LAST_SMALL_HOUR);
  return open && (soundsLate === true || hour <= book.lastDoubtfulHour);
}

function timesOf(facts: Facts, setting: Setting): string[] | undefined {
  const { clocks = [], part } = facts;
  if (clocks.some((clock) => isDoubtful(clock, facts, setting))) return undefined;
  const later = part === 'afternoon' || part === 'evening';
  const two = (number: number): string => String(number).padStart(2, '0');
  return [...new Set(clocks.map(({ hour, minute, open }) => `${two(hour + (open && later ? 12 : 0))}:${two(minute)}`))];
}

/** The first day that fits, on which there is still time. */
function firstDay(base: When, { now }: Setting, fits: (date: string) => boolean = () => true): string {
  const isOver = base.times.length > 0 && base.times.every((time) => time <= timeOf(now));
  let date = base.date || addDays(now, isOver ? 1 : 0);
  while (!fits(date)) date = addDays(date, 1);
  return date;
}

/** "Three times a week" is due as the week ends, or as the next one does if too few days are left. */
function quota(base: When, { interval, count = 1 }: Facts, setting: Setting): When | undefined {
  if (interval?.every !== 1 || interval.unit === 'h' || interval.unit === 'y') return undefined;
  const from = firstDay(base, setting);
  if (interval.unit === 'd') return { ...base, kind: 'daily', date: from };
  const span = interval.unit === 'w' ? 'week' : 'month';
  const end = daysOf(span, from).to;
  const date = daysBetween(from, end) + 1 >= count ? end : daysOf(span, addDays(end, 1)).to;
  return span === 'week'
    ? { ...base, kind: 'days', days: ['SU'], date }
    : { ...base, kind: 'interval', every: 1, unit: 'mo', monthDay: 'last_day', date };
}

function monthly(
  base: When,
  { interval, repeats, monthDays, nths, days = [] }: Facts,
  setting: Setting,
): When | undefined {
  if ((interval && interval.unit !== 'mo') || (monthDays && days.length > 0)) return undefined;
  if (base.times.length > 1) return undefined;
  const every = interval?.every ?? 1;
  const date = firstDay(base, setting, (day) => {
    const [number, left] = [Number(day.slice(8)), daysBetween(day, daysOf('month', day).to)];
    if (monthDays) return monthDays.includes(number) || (left === 0 && monthDays.includes(-1));
    return (
      days.includes(weekdayOf(day)) && (nths ?? []).some((nth) => nth === nthInMonth(day) || (nth < 0 && left < 7))
    );
  });
  if (monthDays && !interval && !repeats) return monthDays.length === 1 ? { ...base, date } : undefined;
  // With one day the start says it all, and a month that is too short for it uses its last.
  if (monthDays?.length === 1 && !monthDays.includes(-1)) return { ...base, kind: 'interval', every, unit: 'mo', date };
  const by = monthDays ? `BYMONTHDAY=${monthDays}` : `BYDAY=${nths?.map((nth) => `${nth}${days}`)}`;
  const rule = ['FREQ=MONTHLY', ...(every > 1 ? [`INTERVAL=${every}`] : []), by].join(';');
  return readWhen({ due: written(date, base.times[0]), repeat: rule, repeat_after: null });
}

function onWeekdays(base: When, facts: Facts, setting: Setting): When | undefined {
  const { except = [] } = facts;
  // "Every 14 days on Saturday".
  const weeks = facts.days && facts.interval?.unit === 'd' ? facts.interval.every / 7 : Number.NaN;
  const interval = Number.isInteger(weeks) ? { every: weeks, unit: 'w' } : facts.interval;
  const days = (facts.days ?? WEEKDAYS).filter((day) => !except.includes(day));
  const isDaily = interval?.unit === 'd' && interval.every === 1;
  if (days.length === 0 || (interval && interval.unit !== 'w' && !isDaily)) return undefined;
  if (!facts.days && interval?.unit === 'w') return undefined;
  const date = firstDay(base, setting, (day) => days.includes(weekdayOf(day)));
  if (!interval && !facts.repeats && !facts.except)
    return !base.date || date === base.date ? { ...base, date } : undefined;
  const every = interval?.every ?? 1;
  if (every > 1) return { ...base, kind: 'interval', every, unit: 'w', days, date };
  return days.length === 7 ? { ...base, kind: 'daily', date } : { ...base, kind: 'days', days, date };
}

function everySoOften(base: When, { interval, fromDone, season }: Facts, setting: Setting): When | undefined {
  const { every: count = 1, unit: period = 'd' } = interval ?? {};
  const [every, unit] = period === 'y' ? ([count * 12, 'mo'] as const) : [count, period];
  const date = firstDay(base, setting, (day) => !season || unit !== 'mo' || season.includes(Number(day.slice(5, 7))));
  // The editor counts hours only from when it was last done.
  if (fromDone || unit === 'h') return { ...base, kind: 'interval', from: 'done', every, unit, date };
  return unit === 'd' && every === 1
    ? { ...base, kind: 'daily', date }
    : { ...base, kind: 'interval', every, unit, date };
}

function whenOf(base: When, facts: Facts, setting: Setting): When | undefined {
  const { kind, interval, days, except, fromDone } = facts;
  const inMonth = facts.monthDays ?? facts.nths;
  const repeats = interval ?? facts.repeats ?? inMonth ?? except;
  if ((kind || facts.forLater) && repeats) return undefined;
  if (kind === 'any' || kind === 'needed') return (days ?? facts.date ?? facts.clocks) ? undefined : { ...base, kind };
  if (fromDone && (!interval || days || except || inMonth || facts.count)) return undefined;
  if (inMonth) return except ? undefined : monthly(base, facts, setting);
  if (days || except) return onWeekdays(base, facts, setting);
  if (facts.count && base.times.length !== facts.count) return quota(base, facts, setting);
  if (facts.count && interval?.unit !== 'd') return undefined;
  if (repeats) return everySoOften(base, facts, setting);
  return { ...base, date: base.times.length > 0 ? firstDay(base, setting) : base.date };
}

/** The claims that each round needs. "Twice a week on Monday and Friday" has already said when both are. */
function claimsOf({ count, interval, days, monthDays, nths }: Facts, when: When): number | undefined {
  if (!count) return 1;
  const named = interval?.unit === 'd' ? (when.times.length > 1 ? when.times : undefined) : (monthDays ?? nths ?? days);
  return named ? (named.length === count ? 1 : undefined) : count;
}

const SAYS_WHEN = ['interval', 'days', 'repeats', 'except', 'monthDays', 'date', 'clocks', 'fromDone', 'kind'] as const;

/** Nothing, if the facts cannot all hold: whatever would be lost must stay in the name instead. */
export function answersOf(facts: Facts, setting: Setting): Answers | undefined {
  const { members, anyone, criteria, part, season, points, effort, interval } = facts;
  const times = timesOf(facts, setting);
  const when = times && whenOf({ ...UNANSWERED, date: facts.date ?? '', times }, facts, setting);
  const claims = when && claimsOf(facts, when);
  if (!when || !claims || (when.times.length > 1 && when.kind !== 'daily' && when.kind !== 'days')) return undefined;
  if (anyone && (members || (criteria && criteria !== 'shared_first'))) return undefined;
  if (claims > 1 && (anyone || criteria === 'rotation' || criteria === 'shared_first')) return undefined;
  if (season && (when.kind === 'once' || (interval?.unit === 'y' && season.length > 1))) return undefined;
  // "Every 6 months, starting in June" would never be owed in December.
  if (season?.length === 1 && interval?.unit === 'mo' && interval.every > 1) return undefined;

  const oneADay = interval?.unit !== 'd' && claims <= (interval?.unit === 'w' ? 7 : 28);
  return {
    ...(SAYS_WHEN.some((fact) => facts[fact]) && { when }),
    ...(claims > 1 && { quota: { times: claims, max_per_day: oneADay ? 1 : null } }),
    ...(members && { assignees: members }),
    ...(anyone && { anyone, criteria: 'shared_first' }),
    ...(criteria && { criteria }),
    ...(part && { part_of_day: part }),
    // "Every year in September" only says when it starts.
    ...(season && interval?.unit !== 'y' && { season }),
    ...(points !== undefined && { points }),
    ...(effort !== undefined && { effort }),
  };
}
