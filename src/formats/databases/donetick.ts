import { lookUpBy } from '../../engines/group.ts';
import { LIMITS, nameKey, TimeZone } from '../../schema/basics.ts';
import type { FileMember } from '../../schema/household-file.ts';
import type { ForeignDatabase, Row } from '../../store/foreign-sqlite.ts';
import { excerpt, type Failure, fail } from '../problems.ts';
import { chooseZone, householdName, type ImportOptions, type ReadResult } from '../reading.ts';
import { Report } from '../report.ts';
import { assemble, namedPeople } from './assemble.ts';
import { isOn, wholeNumber } from './cells.ts';
import { CHORE_COLUMNS, type ChoreRow, donetickChores, metaOf } from './donetick-chores.ts';

type Circle = Row<'id' | 'name'>;

const MOST_CIRCLES_OFFERED = 50;

export function isDonetick(database: ForeignDatabase): boolean {
  return database.has('chores', 'frequency_type') && database.has('user_circles', 'circle_id');
}

export function readDonetick(database: ForeignDatabase, options: ImportOptions): ReadResult {
  const choresOf = lookUpBy(database.rows('chores', CHORE_COLUMNS), (chore) => chore.circle_id);
  const circles = database.rows('circles', ['id', 'name']);
  // Everyone who signs up gets a circle of their own, which stays empty if they join another.
  const inUse = circles.filter(({ id }) => choresOf(id).length > 0);
  const chosen = chooseCircle(inUse.length > 0 ? inUse : circles, options.part);
  if (!chosen.ok) return chosen;
  const { circle } = chosen;
  const rows = choresOf(circle.id);

  // Never `*`: the table also holds passwords.
  const userRows = database.rows('users', ['id', 'username', 'display_name', 'timezone', 'disabled']);
  const users = new Map(userRows.map((user) => [user.id, user]));
  const residents = database
    .rows('user_circles', ['user_id', 'circle_id', 'role', 'is_active', 'points', 'points_redeemed'])
    .filter(({ circle_id }) => circle_id === circle.id)
    .flatMap((place) => {
      const user = users.get(place.user_id);
      return user ? [{ ...user, ...place, name: user.display_name || user.username }] : [];
    });
  const hasRequests = database.has('user_circles', 'is_active');
  const active = residents.filter(({ is_active, disabled }) => (isOn(is_active) || !hasRequests) && !isOn(disabled));
  const zone = chooseZone(zoneOf(active, rows), options.timeZone);
  if (!zone.ok) return zone;

  const context = { zone: zone.zone, now: options.now, report: new Report(options.language) };
  for (const resident of residents)
    if (!active.includes(resident)) context.report.add('not_a_member', excerpt(resident.name));
  const people = namedPeople(
    active.map((resident) => [resident.user_id, memberOf(resident)]),
    context.report,
  );
  const chores = donetickChores(database, rows, people, context);
  const settings = {
    name: householdName(options.language, circle.name),
    points: [...people.values(), ...chores.map((chore) => chore.settings)].some(({ points }) => points),
    approvals: chores.some((chore) => !chore.settings.auto_approve || chore.waiting),
  };
  const spent = new Map(active.map(({ user_id, points_redeemed }) => [user_id, amount(points_redeemed)]));
  const notes = [...zone.notes, { key: 'files.notes.donetick_left_out' } as const];
  return assemble({ format: 'donetick', settings, people, chores, notes, spent }, context);
}

function chooseCircle(circles: Circle[], wanted: string | undefined): { ok: true; circle: Circle } | Failure {
  const named = circles.filter(({ name }) => wanted === undefined || nameKey(name) === nameKey(wanted));
  const circle = circles.find(({ id }) => id === wanted) ?? (named.length === 1 ? named[0] : undefined);
  if (circle) return { ok: true, circle };
  if (circles.length === 0) return fail('files.problems.no_people');
  const parts = circles
    .slice(0, MOST_CIRCLES_OFFERED)
    .map(({ id, name }) => ({ id: excerpt(id), name: excerpt(name) }));
  const choices = parts.map(({ id, name }) => `${id} (${name})`).join(', ');
  return { ok: false, problem: { message: { key: 'files.problems.which_circle', facts: { choices } }, parts } };
}

/** The zone that is named most often. */
function zoneOf(users: Row<'timezone'>[], chores: ChoreRow[]): string | undefined {
  const counts = new Map<unknown, number>();
  for (const zone of [...users.map(({ timezone }) => timezone), ...chores.map((chore) => metaOf(chore).timezone)])
    counts.set(zone, (counts.get(zone) ?? 0) + 1);
  const ranked = [...counts].sort(([, a], [, b]) => b - a).slice(0, 20);
  return ranked.map(([zone]) => TimeZone.safeParse(zone).data).find(Boolean);
}

function amount(text: string): number {
  return wholeNumber(text, -LIMITS.points / 2, LIMITS.points / 2) ?? 0;
}

function memberOf({
  name,
  role,
  points,
  points_redeemed,
}: Row<'name' | 'role' | 'points' | 'points_redeemed'>): FileMember {
  const admin = role === 'admin';
  return { name, admin, approver: admin || role === 'manager', points: amount(points) - amount(points_redeemed) };
}
