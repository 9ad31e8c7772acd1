// What each kind of pattern says.
import type { Id, LocalTime } from '../../schema/basics.ts';
import type { Criteria, PartOfDay } from '../../schema/settings.ts';
import { addDays, dateOf, monthsLater, WEEKDAYS, type Weekday, wallClock, weekdayOf } from '../time/written.ts';
import { is } from './grammar.ts';
import { membersIn, type People } from './people.ts';
import type { Period, Phrasebook, RuleName } from './phrasebook.ts';
import { type Clock, clocksOf, countOf, daysOf, keyOf, monthOf, numberOf, ordinalsOf } from './values.ts';

export interface Facts {
  interval?: { every: number; unit: Period };
  /** So many times in each interval. */
  count?: number;
  days?: Weekday[];
  /** The days come round, with or without an interval. */
  repeats?: true;
  except?: Weekday[];
  /** Of the month. -1 is the last. */
  monthDays?: number[];
  /** Which of the month's `days`. */
  nths?: number[];
  date?: string;
  /** The date may be what the work is for, and so starts no series: "pack for tomorrow every evening". */
  forLater?: true;
  clocks?: Clock[];
  /** The name speaks of the evening. */
  soundsLate?: true;
  part?: PartOfDay;
  fromDone?: true;
  kind?: 'once' | 'any' | 'needed';
  season?: number[];
  members?: Id[];
  anyone?: true;
  criteria?: Criteria;
  points?: number;
  effort?: number;
}

export interface Setting {
  book: Phrasebook;
  /** On the household's clock. */
  now: LocalTime;
  people: People;
}

type Slots = Partial<Record<string, string>>;
/** `typed` holds the slots as they were typed, for names that differ only by an accent. */
type Rule = (slots: Slots, setting: Setting, typed: Slots) => Facts | undefined;

const MOST_TIMES = 100;
const LONGEST: Record<Period, number> = { h: 999, d: 999, w: 520, mo: 120, y: 10 };

function intervalOf({ n, nth, unit, adverb }: Slots, book: Phrasebook, usual = 1): Facts['interval'] {
  const [, ...said] = book.adverbs.find(([pattern]) => is(pattern, adverb ?? '')) ?? [];
  const every = said[0] ?? (n ? numberOf(book.numbers, n) : nth ? numberOf(book.ordinals, nth) : usual);
  const period = said[1] ?? keyOf(book.units, unit) ?? 'w';
  return every >= 1 && every <= LONGEST[period] ? { every, unit: period } : undefined;
}

function isDate(date: string): boolean {
  const read = wallClock(date);
  return !Number.isNaN(read.getTime()) && dateOf(read.toISOString()) === date;
}

/** Without a year, the next such date. 29 February can be eight years off. */
function dateFrom({ day, month, monthNumber, year }: Slots, { book, now }: Setting): string | undefined {
  const two = (number: number): string => String(number).padStart(2, '0');
  const rest = `${two(month ? monthOf(book, month) : Number(monthNumber))}-${two(numberOf(book.ordinals, day))}`;
  const years = year ? [year] : Array.from({ length: 9 }, (_, ahead) => Number(now.slice(0, 4)) + ahead);
  return years.map((each) => `${each}-${rest}`).find((date) => isDate(date) && (year || date >= dateOf(now)));
}

function monthDaysOf({ nths, day }: Slots, book: Phrasebook): Facts | undefined {
  const monthDays = nths ? ordinalsOf(book, nths) : [day ? numberOf(book.ordinals, day) : -1];
  return monthDays.every((each) => each !== 0 && each <= 31) ? { monthDays } : undefined;
}

const repeating =
  (usual: number): Rule =>
  (slots, { book }) => {
    const interval = intervalOf(slots, book, usual);
    const days = slots.days ?? slots.weekday;
    return interval && { interval, ...(days && { days: daysOf(book, days).days }) };
  };

const daysOn =
  (ahead: number): Rule =>
  (_, { now }) => ({ date: addDays(now, ahead) });

const inAWhile: Rule = (slots, { book, now }) => {
  const { every = 0, unit = 'h' } = intervalOf(slots, book) ?? {};
  if (unit === 'h') return undefined;
  if (unit === 'd' || unit === 'w') return { date: addDays(now, every * (unit === 'w' ? 7 : 1)) };
  return { date: monthsLater(now, every * (unit === 'y' ? 12 : 1)) };
};

const RULES: Record<RuleName, Rule> = {
  interval: repeating(1),
  alternate: repeating(2),
  often: (slots, { book }) => {
    const [interval, count] = [intervalOf(slots, book), countOf(book, slots.count)];
    if (!interval || !(count >= 1 && count <= MOST_TIMES)) return undefined;
    return count === 1 ? { interval } : { interval, count };
  },
  days: (slots, { book }) => {
    const { days, repeats } = daysOf(book, slots.days);
    return repeats ? { days, repeats } : { days };
  },
  everyDays: (slots, { book }) => ({ days: daysOf(book, slots.days).days, repeats: true }),
  exceptDays: (slots, { book }) => ({ except: daysOf(book, slots.days).days }),
  nextDay: ({ weekday, starting }, { book, now }) => {
    const [day = 'MO'] = daysOf(book, weekday).days;
    const ahead = (WEEKDAYS.indexOf(day) - WEEKDAYS.indexOf(weekdayOf(now)) + 7) % 7;
    return { date: addDays(now, ahead === 0 && !starting ? 7 : ahead) };
  },
  monthDays: (slots, { book }) => {
    const days = monthDaysOf(slots, book);
    return days && { ...days, repeats: true };
  },
  onTheNth: (slots, { book }) => monthDaysOf(slots, book),
  nthWeekday: (slots, { book }) => {
    const nths = slots.nths ? ordinalsOf(book, slots.nths) : [numberOf(book.ordinals, slots.nth)];
    return nths.every((nth) => nth !== 0 && nth <= 5) ? { nths, days: daysOf(book, slots.weekday).days } : undefined;
  },
  inNextWeek: ({ weekday }, { book, now }) => {
    const [day = 'MO'] = daysOf(book, weekday).days;
    return { date: addDays(now, 7 + WEEKDAYS.indexOf(day) - WEEKDAYS.indexOf(weekdayOf(now))) };
  },
  thisWeekend: (_, { now }) => ({ date: addDays(now, Math.max(0, 5 - WEEKDAYS.indexOf(weekdayOf(now)))) }),
  morningAndEvening: () => ({ interval: { every: 1, unit: 'd' }, count: 2 }),
  everyPart: () => ({ repeats: true }),
  part: () => ({}),
  today: daysOn(0),
  tomorrow: daysOn(1),
  dayAfterTomorrow: daysOn(2),
  inAWhile,
  forLater: (slots, setting, typed) => {
    const when = (slots.unit ? inAWhile : daysOn(1))(slots, setting, typed);
    return when && { ...when, forLater: true };
  },
  date: (slots, setting) => {
    const date = dateFrom(slots, setting);
    return date ? { date } : undefined;
  },
  times: ({ times, markedTimes }, { book }) => {
    const clocks = clocksOf(book, times ?? markedTimes);
    return clocks && { clocks };
  },
  fromDone: (slots, { book }) => {
    const interval = intervalOf(slots, book);
    return interval && { fromDone: true, ...(slots.unit && { interval }) };
  },
  once: () => ({ kind: 'once' }),
  any: () => ({ kind: 'any' }),
  needed: () => ({ kind: 'needed' }),
  season: ({ month, lastMonth = month }, { book }) => {
    const first = monthOf(book, month);
    const length = ((monthOf(book, lastMonth) - first + 12) % 12) + 1;
    return { season: Array.from({ length }, (_, index) => ((first + index - 1) % 12) + 1).sort((a, b) => a - b) };
  },
  who: (_, { book, people }, { names }) => {
    if (!names) return {};
    const members = membersIn(book, people, names);
    return members && { members };
  },
  everyone: (_, { people }) => ({ members: people.members.map(({ id }) => id) }),
  anyone: () => ({ anyone: true }),
  points: ({ amount, n }, { book }) => ({
    points: amount ? Number(amount.replace(',', '.')) : numberOf(book.numbers, n),
  }),
  effort: ({ n, unit }, { book }) => {
    const effort = numberOf(book.numbers, n) * (unit ? 60 : 1);
    return effort <= 1440 && (!unit || keyOf(book.units, unit) === 'h') ? { effort } : undefined;
  },
  unread: () => undefined,
};

/** Nothing, if the words fit but make no sense: "31 February", "at 25:00". Any pattern may hold `{part}` or `{how}`. */
export function factsOf(rule: RuleName, slots: Slots, typed: Slots, setting: Setting): Facts | undefined {
  const facts = RULES[rule](slots, setting, typed);
  const part = keyOf(setting.book.parts, slots.part);
  const criteria = keyOf(setting.book.criteria, slots.how);
  return facts && { ...facts, ...(part && { part }), ...(criteria && { criteria }) };
}
