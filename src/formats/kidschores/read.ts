import { writeDate } from '../../engines/time/local-time.ts';
import { LIMITS } from '../../schema/basics.ts';
import type { FileMember, Founding } from '../../schema/household-file.ts';
import { uniqueNames } from '../names.ts';
import { type Failure, fail, type Message } from '../problems.ts';
import { chooseZone, type ImportOptions, type ReadResult, withAdmin } from '../reading.ts';
import { Report } from '../report.ts';
import type { Fields } from '../values.ts';
import { readChore } from './chore.ts';
import type { Container } from './container.ts';
import { type Context, recordsOf } from './entry.ts';
import { readGame } from './game.ts';
import { GOAL_SECTIONS } from './goals.ts';
import { reportOrphanedClaims } from './orphans.ts';
import { countPeople, type Person, readPeople } from './people.ts';
import { type NamedRecord, namedRecords } from './records.ts';
import { readSettings } from './settings.ts';
import { readQueue } from './standing.ts';

export function readKidsChores(container: Container, options: ImportOptions): ReadResult {
  const { payload, format } = container;
  const wrongSize = sizeProblem(payload);
  if (wrongSize) return wrongSize;
  const zone = chooseZone(container.timeZone, options.timeZone);
  if (!zone.ok) return zone;

  const { now } = options;
  const context: Context = {
    zone: zone.zone,
    now,
    today: writeDate(zone.zone, now),
    report: new Report(options.language),
  };
  const people = readPeople(payload, context);
  const records = namedRecords(payload, ['chores'], context);
  const chores = readChores(payload, records, people, context);
  const meanChore = chores.reduce((sum, { settings }) => sum + (settings.points ?? 0), 0) / (chores.length || 1);
  const { members, notes } = withAdult(
    people.map(({ member }) => member),
    context,
  );
  const founding: Founding = {
    settings: readSettings(container, context),
    members,
    chores: chores.map(({ settings }) => settings),
    openings: chores.map(({ opening }) => opening),
    ...readGame(payload, { people, records, meanChore }, context),
  };
  const leftOut: Message = { key: 'files.notes.kidschores_left_out' };
  const all = [...zone.notes, ...notes, ...context.report.notes(), leftOut];
  return { ok: true, reading: { format, content: { founding }, notes: all, lineOf: () => undefined } };
}

function sizeProblem(payload: Fields): Failure | undefined {
  const count = (...sections: string[]): number => sections.flatMap((section) => recordsOf(payload[section])).length;
  const [people, chores] = [countPeople(payload), count('chores')];
  if (people === 0) return fail('files.problems.no_people');
  if (people > LIMITS.members) return fail('files.problems.too_many_members', { count: people, limit: LIMITS.members });
  if (chores > LIMITS.chores) return fail('files.problems.too_many_chores', { count: chores, limit: LIMITS.chores });
  const tooMany = [
    { what: 'rewards', count: count('rewards'), limit: LIMITS.rewards },
    { what: 'presets', count: count('bonuses', 'penalties'), limit: LIMITS.presets },
    { what: 'goals', count: count(...GOAL_SECTIONS), limit: LIMITS.goals },
  ].find((list) => list.count > list.limit);
  return tooMany && fail('files.problems.too_many_others', tooMany);
}

function readChores(
  payload: Fields,
  records: NamedRecord[],
  people: Person[],
  context: Context,
): ReturnType<typeof readChore>[] {
  const queue = readQueue(payload.pending_chore_approvals, context);
  reportOrphanedClaims(new Set(records.map(({ id }) => id)), people, queue, context);
  return records.map(({ id, entry }) => {
    const own = queue.filter(({ chore }) => chore === id);
    if (own.some(({ person }) => !people.some(({ ids }) => ids.includes(person))))
      context.report.add('claimant_gone', entry.name);
    return readChore({ id, entry, queue: own }, people, context);
  });
}

/** Home Assistant's own admins could run the integration, so a file may hold only kids. None of them should be in charge. */
function withAdult(members: FileMember[], { report }: Context): { members: FileMember[]; notes: Message[] } {
  if (members.some(({ approver }) => approver)) return withAdmin(members);
  const admin = report.language.t('files.names.admin');
  const names = [...members.map(({ name }) => name), admin];
  const name = names.map(uniqueNames(names, report)).at(-1) ?? admin;
  return {
    members: [...members, { name, points: 0, approver: true, admin: true }],
    notes: [{ key: 'files.notes.admin_added', facts: { name } }],
  };
}
