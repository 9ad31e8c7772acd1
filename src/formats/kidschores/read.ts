import { english } from '../../locales/translate.ts';
import { LIMITS } from '../../schema/basics.ts';
import type { FileMember } from '../../schema/household-file.ts';
import { HOUSEHOLD_DEFAULTS } from '../../schema/settings.ts';
import { nameOf, uniqueNames } from '../names.ts';
import { fail, type Message } from '../problems.ts';
import { chooseZone, householdName, type ImportOptions, type ReadResult, tidyName, withAdmin } from '../reading.ts';
import { Report } from '../report.ts';
import type { Fields } from '../values.ts';
import { readChore } from './chore.ts';
import type { Container } from './container.ts';
import { type Context, Entry, recordsOf } from './entry.ts';
import { leftOutNotes, reportOrphanedClaims } from './left-out.ts';
import { countPeople, type Person, readPeople } from './people.ts';
import { readQueue } from './standing.ts';

export function readKidsChores(container: Container, options: ImportOptions): ReadResult {
  const { payload, format } = container;
  const [peopleCount, choreCount] = [countPeople(payload), recordsOf(payload.chores).length];
  if (peopleCount === 0) return fail('files.problems.no_people');
  if (peopleCount > LIMITS.members)
    return fail('files.problems.too_many_members', { count: peopleCount, limit: LIMITS.members });
  if (choreCount > LIMITS.chores)
    return fail('files.problems.too_many_chores', { count: choreCount, limit: LIMITS.chores });
  const zone = chooseZone(container.timeZone, options.timeZone);
  if (!zone.ok) return zone;

  const context: Context = { zone: zone.zone, now: options.now, report: new Report() };
  const people = readPeople(payload, context);
  const chores = readChores(payload, people, context);
  const { members, notes } = withAdult(
    people.map(({ member }) => member),
    context,
  );
  // The integration names these files, so a file's name says nothing about the family.
  const name = householdName(container.title);
  const founding = {
    settings: {
      ...HOUSEHOLD_DEFAULTS,
      name,
      time_zone: zone.zone,
      currency: tidyName(container.currency ?? '') || null,
    },
    members,
    chores: chores.map(({ settings }) => settings),
    openings: chores.map(({ opening }) => opening),
  };
  const history: Message = { key: 'files.notes.history_left_out' };
  return {
    ok: true,
    reading: {
      format,
      content: { founding },
      notes: [...zone.notes, ...notes, ...context.report.notes(), ...leftOutNotes(payload, people), history],
      lineOf: () => undefined,
    },
  };
}

function readChores(payload: Fields, people: Person[], context: Context): ReturnType<typeof readChore>[] {
  const records = recordsOf(payload.chores).map(([id, fields]) => ({
    id,
    fields,
    name: nameOf(fields, english.t('files.names.chore')),
  }));
  const unique = uniqueNames(
    records.map(({ name }) => name),
    context.report,
  );
  const queue = readQueue(payload.pending_chore_approvals, context);
  reportOrphanedClaims(new Set(records.map(({ id }) => id)), people, queue, context);
  return records.map(({ id, fields, name }) => {
    const entry = new Entry(fields, unique(name), context);
    const own = queue.filter(({ chore }) => chore === id);
    if (own.some(({ person }) => !people.some(({ ids }) => ids.includes(person))))
      context.report.add('claimant_gone', entry.name);
    return readChore({ id, entry, queue: own }, people, context);
  });
}

/** Home Assistant's own admins could run the integration, so a file may hold only kids. None of them should be in charge. */
function withAdult(members: FileMember[], { report }: Context): { members: FileMember[]; notes: Message[] } {
  if (members.some(({ approver }) => approver)) return withAdmin(members);
  const admin = english.t('files.names.admin');
  const names = [...members.map(({ name }) => name), admin];
  const name = names.map(uniqueNames(names, report)).at(-1) ?? admin;
  return {
    members: [...members, { name, points: 0, approver: true, admin: true }],
    notes: [{ key: 'files.notes.admin_added', facts: { name } }],
  };
}
