import { writeDate } from '../../engines/time/local-time.ts';
import type { Day, Instant, TimeZone } from '../../schema/basics.ts';
import { readMoment, readNumber, wordOf } from '../readers.ts';
import type { Report } from '../report.ts';
import { type Fields, isFields } from '../values.ts';

export interface Context {
  zone: TimeZone;
  now: Instant;
  today: Day;
  report: Report;
}

/** Turns a value that is set into what it means, or into undefined if it makes no sense. */
export type Reader<Value> = (value: unknown) => Value | undefined;

/** "Unset" is missing, null or empty, depending on the version that wrote it. */
function isSet(value: unknown): boolean {
  return value !== undefined && value !== null && value !== '';
}

/** One record of the file. Every field is optional, and a value that makes no sense is reported and taken as unset. */
export class Entry {
  constructor(
    readonly fields: Fields,
    /** What the report calls it. */
    readonly name: string,
    private readonly context: Context,
    /** What the report calls its fields, where their keys are only ids. */
    private readonly setting?: string,
  ) {}

  has(key: string): boolean {
    return Object.hasOwn(this.fields, key);
  }

  isSet(key: string): boolean {
    return this.has(key) && isSet(this.fields[key]);
  }

  /** Of a field's spellings, newest first, the first that is set is read. */
  read<Value>(spellings: string | string[], reader: Reader<Value>): Value | undefined {
    const key = [spellings].flat().find((spelling) => this.isSet(spelling));
    if (key === undefined) return undefined;
    const value = reader(this.fields[key]);
    if (value === undefined) this.context.report.unreadable(this.name, this.setting ?? key, this.fields[key]);
    return value;
  }

  text(spellings: string | string[]): string | undefined {
    return this.read(spellings, (value) => (typeof value === 'object' ? undefined : String(value)));
  }

  number(key: string, least: number, most: number): number | undefined {
    return this.read(key, (value) => {
      const number = readNumber(value);
      return number !== undefined && number >= least && number <= most ? number : undefined;
    });
  }

  flag(spellings: string | string[]): boolean | undefined {
    return this.read(spellings, (value) => FLAGS.get(wordOf(value)));
  }

  choice<Value>(key: string, choices: Record<string, Value>): Value | undefined {
    return this.read(key, (value) => {
      const choice = wordOf(value);
      return Object.hasOwn(choices, choice) ? choices[choice] : undefined;
    });
  }

  instant(key: string): Instant | undefined {
    return this.read(key, (value) => readMoment(value, this.context.zone)?.at);
  }

  /** A date; or the household's date of an instant, moved by `shift` milliseconds. */
  day(key: string, shift = 0): Day | undefined {
    const { zone } = this.context;
    const moment = this.read(key, (value) => readMoment(value, zone));
    return moment && writeDate(zone, moment.at + (moment.local.dateOnly ? 0 : shift));
  }

  ids(spellings: string | string[]): string[] {
    return (
      this.read(spellings, (value) => (isFields(value) ? undefined : [value].flat().filter(isId).map(String))) ?? []
    );
  }

  /** The record under a key; an empty one if there is none. */
  child(key: string, name: string = this.name): Entry {
    return new Entry(this.read(key, asFields) ?? {}, name, this.context);
  }

  /** A table whose keys are ids. */
  table(spellings: string | string[]): Entry {
    const key = Array.isArray(spellings)
      ? (spellings.find((one) => isFilled(this.fields[one])) ?? spellings)
      : spellings;
    return new Entry(this.read(key, asFields) ?? {}, this.name, this.context, [key].flat()[0]);
  }
}

const FLAGS = new Map([
  ['true', true],
  ['1', true],
  ['false', false],
  ['0', false],
]);

function asFields(value: unknown): Fields | undefined {
  if (Array.isArray(value) && value.length === 0) return {};
  return isFields(value) ? value : undefined;
}

function isFilled(value: unknown): boolean {
  return isFields(value) && Object.keys(value).length > 0;
}

/** A section's records by id. A list is taken too, by each record's own id. */
export function recordsOf(section: unknown): [id: string, fields: Fields][] {
  if (typeof section !== 'object' || section === null) return [];
  return Object.entries(section).flatMap(([key, fields]): [string, Fields][] => {
    if (!isFields(fields)) return [];
    return [[Array.isArray(section) && typeof fields.internal_id === 'string' ? fields.internal_id : key, fields]];
  });
}

function isId(value: unknown): boolean {
  return isSet(value) && typeof value !== 'object';
}
