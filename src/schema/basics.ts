import { z } from 'zod';
import { because } from './flaws.ts';
import { LOCALE } from './languages.ts';
import { LONGEST_NAME, LONGEST_NOTE } from './sizes.ts';

export const LIMITS = {
  name: LONGEST_NAME,
  note: LONGEST_NOTE,
  members: 200,
  /** With those who were removed, whose records stay. */
  membersEver: 2000,
  chores: 2000,
  rewards: 1000,
  presets: 1000,
  stock: 1_000_000,
  /** Waiting, for each member. */
  requests: 50,
  goals: 500,
  /** For each member. */
  bookings: 50,
  /** For each chore. */
  overrides: 400,
  calls: 1000,
  /** A call's `data`, as JSON. */
  callData: 8000,
  tokens: 200,
  tablets: 50,
  /** For each member, as are the next three. */
  devices: 10,
  signIns: 100,
  codesAnHour: 10,
  testsAnHour: 20,
  points: 1_000_000_000,
} as const;

export const Id = z.string().regex(/^[a-zA-Z0-9][\w-]{0,63}$/);
export type Id = string;

/** Milliseconds since 1970, UTC. Records hold these; views show them as ISO 8601. */
export const Instant = z.int().min(-62_000_000_000_000).max(253_000_000_000_000);
export type Instant = number;

export const Count = z.int().min(0);

/** A page of a list that runs from newest to oldest. */
export const PageQuery = z.object({
  before: z.coerce.number<number>().int().min(1).optional(),
  limit: z.coerce.number<number>().int().min(1).max(200).optional(),
});

export const Timestamp = z.iso.datetime();

export const Name = z
  .string()
  .trim()
  .min(1)
  .max(LIMITS.name)
  .refine((name) => !/\p{Cc}/u.test(name), because('control_character'));

export const Note = z.string().max(LIMITS.note);

/** An emoji, or `photo:` and a photo's id. The app draws the emoji that it knows from its own set, so that devices agree. */
export const Picture = z.string().min(1).max(32);

/** Two names are the same if only case or Unicode composition differs. An accent makes a different name. */
export function nameKey(name: string): string {
  return name.trim().normalize('NFC').toLowerCase();
}

export const Amount = z
  .number()
  .min(-LIMITS.points)
  .max(LIMITS.points)
  .refine((amount) => Math.round(amount * 100) / 100 === amount, because('too_precise'));

export const LOCAL_TIME = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d)(:\d\d)?(Z|[+-](?:[01]\d|2[0-3]):[0-5]\d)?)?$/;

function isLocalTime(text: string): boolean {
  const [, date, time = '00:00', seconds = ':00'] = LOCAL_TIME.exec(text) ?? [];
  if (!date || date < '1970' || date >= '3000') return false;
  const written = `${date}T${time}${seconds}.000Z`;
  const parsed = new Date(written);
  return !Number.isNaN(parsed.getTime()) && parsed.toISOString() === written;
}

/** A date, or a date and time on the household's wall clock. An offset picks one of a time that exists twice. */
export const LocalTime = z.string().refine(isLocalTime, because('bad_time')).meta({ example: '2027-03-01T18:00' });
export type LocalTime = string;

export const DURATION = /^(\d{1,6})(mo|m|h|d|w)$/;
const MOST_OF_A_UNIT: Record<string, number> = { m: 999_999, h: 876_000, d: 36_500, w: 5200, mo: 1200 };

function isDuration(text: string): boolean {
  const [, count, unit = ''] = DURATION.exec(text) ?? [];
  return Number(count) <= (MOST_OF_A_UNIT[unit] ?? 0);
}

export const Duration = z
  .string(because('bad_duration'))
  .refine(isDuration, because('bad_duration'))
  .meta({ example: '1h' });
export type Duration = string;

/** Making a formatter is slow, and every board that is sent has its zone checked. */
const knownZones = new Set<string>();

function isTimeZone(name: string): boolean {
  // Newer runtimes also accept a bare offset, which knows nothing of summer time.
  if (!/^[A-Za-z][ -~]*$/.test(name)) return false;
  if (knownZones.has(name.toLowerCase())) return true;
  try {
    new Intl.DateTimeFormat('en', { timeZone: name });
    knownZones.add(name.toLowerCase());
    return true;
  } catch {
    return false;
  }
}

export const Locale = z.string().regex(LOCALE, because('unknown_language')).meta({ example: 'de-AT' });

export const TimeZone = z
  .string()
  .max(64)
  .refine(isTimeZone, because('unknown_time_zone'))
  .meta({ example: 'Europe/Berlin' });
export type TimeZone = string;

/** For a date alone, `at` is the midnight that ends it. */
export const Due = z.object({ at: Instant, date_only: z.boolean() });
export type Due = z.infer<typeof Due>;

/** A date on the household's calendar. Work keeps the one it was done on, whatever becomes of the time zone. */
export const Day = z.iso.date();
export type Day = string;
