import { fromHundredths, toHundredths } from '../../engines/points/amounts.ts';
import { LIMITS } from '../../schema/basics.ts';
import { nameOf, uniqueNames } from '../names.ts';
import { cut } from '../reading.ts';
import type { Fields } from '../values.ts';
import { type Context, Entry, recordsOf } from './entry.ts';
import { findPerson, type Person } from './people.ts';
import { pictureOf } from './pictures.ts';

export interface NamedRecord<Section extends string = string> {
  id: string;
  section: Section;
  entry: Entry;
}

const ASSIGNEES = ['assigned_user_ids', 'assigned_assignees', 'assigned_kids'];

/** The records of sections that share one set of names here. */
export function namedRecords<Section extends string>(
  payload: Fields,
  sections: Section[],
  context: Context,
): NamedRecord<Section>[] {
  const records = sections.flatMap((section) =>
    recordsOf(payload[section]).map(([id, fields]) => {
      const name = nameOf(
        fields,
        context.report.language.t(section === 'chores' ? 'files.names.chore' : 'files.names.other'),
      );
      return { id, section, fields, name };
    }),
  );
  const unique = uniqueNames(
    records.map(({ name }) => name),
    context.report,
  );
  return records.map(({ id, section, fields, name }) => ({
    id,
    section,
    entry: new Entry(fields, unique(name), context),
  }));
}

export function readLooks(entry: Entry, { report }: Context): { name: string; description?: string; picture?: string } {
  const description = entry.text('description')?.trim();
  if (description && description.length > LIMITS.note) report.add('description_cut', entry.name);
  const picture = pictureOf(entry.text('icon') ?? '');
  return {
    name: entry.name,
    ...(description && { description: cut(description, LIMITS.note) }),
    ...(picture && { picture }),
  };
}

export function reportLabels({ fields, name }: Entry, { report }: Context): void {
  const isLabelled = ([key, value]: [string, unknown]): boolean =>
    key.endsWith('_labels') && Array.isArray(value) && value.length > 0;
  if (Object.entries(fields).some(isLabelled)) report.add('labels_dropped', name);
}

export function assigneeIds(entry: Entry, ...olderSpellings: string[]): string[] {
  return entry.ids([...ASSIGNEES, ...olderSpellings]);
}

export function peopleNamed(ids: string[], people: Person[], owner: Entry, { report }: Context): Person[] {
  const found = ids.map((id) => findPerson(people, id));
  if (found.includes(undefined)) report.add('assignee_gone', owner.name);
  return [...new Set(found)].filter((person) => person !== undefined);
}

export function readAmount(entry: Entry, key: string, least = 0): number | undefined {
  const amount = entry.number(key, least, LIMITS.points);
  return amount === undefined ? undefined : fromHundredths(toHundredths(amount));
}

const MOST_COUNTED = 10_000_000;

export function readCount(entry: Entry, key: string): number {
  return Math.floor(entry.number(key, 0, MOST_COUNTED) ?? 0);
}

/** The sums for all time of the periods object under a key. */
export function allTime(entry: Entry, key = 'periods'): Entry {
  return entry.child(key).child('all_time').child('all_time');
}

/** A person's record in one of their tables; an empty one if they have none. */
export function ownRecord({ entries }: Person, table: string, id: string): Entry {
  const tables = entries.map((entry) => entry.table(table));
  const found = tables.find((candidate) => candidate.isSet(id)) ?? tables[0];
  if (!found) throw new Error('A person has at least one record');
  return found.child(id);
}
