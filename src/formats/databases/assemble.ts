// What Donetick and Grocy have in common: rows that name each other by number become a household that goes by names.
import { type Instant, LIMITS, type LocalTime, nameKey } from '../../schema/basics.ts';
import type { ChoreOpening, FileMember, Founding, PastDeed } from '../../schema/household-file.ts';
import { HOUSEHOLD_DEFAULTS, type HouseholdSettings, type NewChore } from '../../schema/settings.ts';
import { MOST_LABELS, MOST_STEPS } from '../../schema/sizes.ts';
import { uniqueNames } from '../names.ts';
import { fail, type Message } from '../problems.ts';
import { cut, type Reading, type ReadResult, tidyName, withAdmin } from '../reading.ts';
import type { Report } from '../report.ts';
import { type Context, plainText } from './cells.ts';

/** Members by their id in the database. */
export type People = Map<string, FileMember>;

export interface ReadChore {
  settings: NewChore & { assignees: string[] | 'anyone' };
  turn?: string;
  /** When the round that is running is due, which its rule alone may not say. */
  due?: LocalTime;
  waiting?: { member: string; made_at: Instant };
  /** `member` is missing where the row names nobody who is still there. */
  past: (Omit<PastDeed, 'chore' | 'member'> & { member: string | undefined })[];
}

export function namedPeople(entries: [id: string, member: FileMember][], report: Report): People {
  const nameOf = ({ name }: FileMember): string => tidyName(name) || report.language.t('files.names.member');
  const unique = uniqueNames(
    entries.map(([, member]) => nameOf(member)),
    report,
  );
  return new Map([...new Map(entries)].map(([id, member]) => [id, { ...member, name: unique(nameOf(member)) }]));
}

/** Rows with their chore's final name. Chores in use come first, so that they keep theirs. */
export function namedRows<Row extends { name: string }>(
  rows: Row[],
  isArchived: (row: Row) => boolean,
  report: Report,
): Row[] {
  const inUse = rows.filter((row) => !isArchived(row));
  const archived = rows.filter(isArchived).reverse();
  const room = Math.max(0, LIMITS.chores - inUse.length);
  if (archived.length > room) report.count('archive_full', archived.length - room);
  const kept = [...inUse, ...archived.slice(0, room)].map((row) => ({
    ...row,
    name: tidyName(row.name) || report.language.t('files.names.chore'),
  }));
  const unique = uniqueNames(
    kept.map(({ name }) => name),
    report,
  );
  return kept.map((row) => ({ ...row, name: unique(row.name) }));
}

export function namesOf(ids: string[], people: People, chore: string, report: Report): string[] {
  const wanted = [...new Set(ids.map((id) => id.trim()))].filter((id) => id !== '' && id !== '0');
  if (wanted.some((id) => !people.has(id))) report.add('assignee_gone', chore);
  return wanted.flatMap((id) => people.get(id)?.name ?? []);
}

interface Texts {
  description: string;
  /** Lines to add below the description. */
  more?: string[];
  labels?: string[];
  steps?: string[];
}

/** A chore's texts, within our limits. */
export function textsOf(
  chore: string,
  { description, more = [], labels = [], steps = [] }: Texts,
  report: Report,
): Pick<NewChore, 'description' | 'labels' | 'checklist'> {
  const tidied = (texts: string[]): string[] => texts.map((text) => tidyName(text)).filter(Boolean);
  const text = [plainText(description), ...more].filter(Boolean).join('\n').replaceAll('\0', '');
  const ownLabels = [...new Map(tidied(labels).map((label) => [nameKey(label), label])).values()];
  const ownSteps = tidied(steps);
  if (text.length > LIMITS.note) report.add('description_cut', chore);
  if (ownLabels.length > MOST_LABELS || ownSteps.length > MOST_STEPS) report.add('list_cut', chore);
  return {
    description: cut(text, LIMITS.note),
    labels: ownLabels.slice(0, MOST_LABELS),
    checklist: ownSteps.slice(0, MOST_STEPS).map((step) => ({ text: step })),
  };
}

function openingOf({ settings, turn, due, waiting }: ReadChore, everyone: string[]): ChoreOpening {
  const holders = settings.assignees === 'anyone' ? everyone : settings.assignees;
  const claims = waiting ? [{ member: waiting.member, waiting: [{ made_at: waiting.made_at, current: true }] }] : [];
  return { turn, shares: [...holders.map((member) => ({ member, due })), ...claims] };
}

interface Read {
  format: Reading['format'];
  settings: Pick<HouseholdSettings, 'name' | 'points' | 'approvals'>;
  people: People;
  chores: ReadChore[];
  notes: Message[];
  /** Points ever spent, by the member's id. */
  spent?: Map<string, number>;
}

export function assemble(
  { format, settings, people, chores, notes, spent }: Read,
  { zone, report }: Context,
): ReadResult {
  if (people.size === 0) return fail('files.problems.no_people');
  if (people.size > LIMITS.members)
    return fail('files.problems.too_many_members', { count: people.size, limit: LIMITS.members });
  if (chores.length > LIMITS.chores)
    return fail('files.problems.too_many_chores', { count: chores.length, limit: LIMITS.chores });

  const admin = withAdmin([...people.values()]);
  const everyone = admin.members.map(({ name }) => name);
  const past = chores.flatMap(({ settings: { name: chore }, past: deeds }) =>
    deeds.flatMap(({ member, ...deed }) => (member ? [{ ...deed, member, chore }] : [])),
  );
  const lost = chores.reduce((sum, chore) => sum + chore.past.length, 0) - past.length;
  if (lost > 0) report.count('past_without_member', lost);
  const founding: Founding = {
    settings: { ...HOUSEHOLD_DEFAULTS, ...settings, language: report.language.tag, time_zone: zone },
    members: admin.members,
    chores: chores.map((chore) => chore.settings),
    openings: chores.map((chore) => openingOf(chore, everyone)),
    past,
    carried: [...people].flatMap(([id, { name, points = 0 }]) => {
      const gone = spent?.get(id) ?? 0;
      return gone > 0 ? [{ member: name, account: { earned: points + gone, spent: gone, postings: [] } }] : [];
    }),
  };
  const brought: Message = { key: 'files.notes.past_brought_in', facts: { count: past.length } };
  const all = [brought, ...admin.notes, ...report.notes(), ...notes];
  return { ok: true, reading: { format, content: { founding }, notes: all, lineOf: () => undefined } };
}
