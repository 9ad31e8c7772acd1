import type { Criteria, PartOfDay } from '../../schema/settings.ts';

export type Period = 'h' | 'd' | 'w' | 'mo' | 'y';

/** What a pattern says, beyond what its slots hold. */
export type RuleName =
  | 'interval'
  | 'alternate'
  | 'often'
  | 'days'
  | 'everyDays'
  | 'exceptDays'
  | 'nextDay'
  | 'inNextWeek'
  | 'thisWeekend'
  | 'monthDays'
  | 'onTheNth'
  | 'nthWeekday'
  | 'everyPart'
  | 'morningAndEvening'
  | 'part'
  | 'today'
  | 'tomorrow'
  | 'forLater'
  | 'dayAfterTomorrow'
  | 'inAWhile'
  | 'date'
  | 'times'
  | 'fromDone'
  | 'once'
  | 'any'
  | 'needed'
  | 'season'
  | 'who'
  | 'everyone'
  | 'anyone'
  | 'points'
  | 'effort'
  // Left whole in the name, because a part of it would be misread: the "8 Uhr" of "halb 8 Uhr".
  | 'unread';

/**
 * How one language says who and when. Every string is a regular expression in lower case, in which accents are
 * optional and `{slot}` stands for one of the lists here (see `grammar.ts`).
 */
export interface Phrasebook {
  /** From Monday, with their abbreviations. */
  weekdays: string[];
  /** The forms that by themselves mean every week, if the language has any: "Mondays". */
  everyWeekday: string[];
  workdays: string;
  weekend: string;
  months: string[];
  numbers: Record<number, string>;
  /** -1 is the last. */
  ordinals: Record<number, string>;
  /** What follows the digits of an ordinal. */
  ordinalEnding: string;
  /** "Twice". Any other count is a number and `timesWord`. */
  counts: Record<number, string>;
  timesWord: string;
  units: Record<Period, string>;
  /** "Fortnightly" is 2 `w`. */
  adverbs: [pattern: string, every: number, unit: Period][];
  parts: Record<Exclude<PartOfDay, 'any_time'>, string>;
  criteria: Record<Criteria, string>;
  /** What marks a number as an hour: "o'clock". */
  hourWord: string;
  noon: string;
  /** The last hour that may well mean the afternoon, as in "at 5". */
  lastDoubtfulHour: number;
  /** Words in a name that make any hour doubtful: "dinner at 8". */
  lateWords: string;
  me: string;
  and: string;
  /** Nothing on either side of it is read. */
  or: string;
  /** Between the ends of a range. */
  to: string;
  /** What may open a date to make it the start of a series. */
  starting: string;
  /** Words that change the sense of whatever follows, which is then left alone: "not", "until". */
  doubts: string;
  /** Words that tie a following `~` pattern to the name: "the", as in "put it in the sun". */
  ties: string;
  /**
   * A pattern counts anywhere in the phrase, unless it could be part of a name. With `~` it must be followed by the
   * end, a comma or something else that is understood. With `=` it must also come after one of those. The longest
   * match wins, and of equal ones the first.
   */
  rules: Record<RuleName, string[]>;
}
