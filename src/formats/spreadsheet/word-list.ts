/** What a column can be about. `status` is known only so that its ticks are not taken for a person's. */
export const COLUMNS = [
  'chore',
  'name',
  'description',
  'who',
  'approver',
  'role',
  'turns',
  'week',
  'when',
  'due',
  'last_done',
  'time',
  'minutes',
  'points',
  'room',
  'labels',
  'steps',
  'notes',
  'done',
  'status',
] as const;
export type Column = (typeof COLUMNS)[number];

/**
 * The words of one language's spreadsheets. Each is a regular expression for a whole cell in lower case, in which
 * accents are optional and every run of punctuation is one space.
 */
export interface WordList {
  columns: Record<Column, string>;
  /** Headings under which a bare number is a schedule, and the phrase that it stands in. */
  counted: [heading: string, phrase: string][];
  /** The weekdays' first letters, from Monday. */
  initials: string;
  /** What is tried on a schedule that is not understood as it is. */
  rewrites: [from: RegExp, to: string][];
  cells: {
    yes: string;
    no: string;
    blank: string;
    total: string;
    everyone: string;
    anyone: string;
    children: string;
    adults: string;
    /** What a family calls an adult, and what a role column does. */
    adult: string;
    admin: string;
    child: string;
    /** Words that no name has. */
    not_a_name: string;
    and: string;
    or: string;
    rotation: string;
    morning: string;
    afternoon: string;
    evening: string;
    any_time: string;
    room: string;
    /** Words that are common in a chore's name, and are nobody's. */
    work: string;
    weekend: string;
    /** What heads a price list. */
    rewards: string;
    points: string;
    minutes: string;
    hours: string;
    /** What a heading adds to a schedule: "Daily chores". */
    chores: string;
  };
}
