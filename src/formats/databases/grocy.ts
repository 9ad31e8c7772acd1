import { lookUpBy } from '../../engines/group.ts';
import { dueAtWall } from '../../engines/time/local-time.ts';
import { dateOf } from '../../engines/time/zone.ts';
import type { ForeignDatabase, Row } from '../../store/foreign-sqlite.ts';
import { chooseZone, householdName, type ImportOptions, type ReadResult } from '../reading.ts';
import { Report } from '../report.ts';
import { assemble, namedPeople, namedRows, namesOf, type People, type ReadChore, textsOf } from './assemble.ts';
import { type Context, isOn, localOf, type Moment, momentOf, settingMoment } from './cells.ts';
import { grocySchedule, SCHEDULE_COLUMNS } from './grocy-schedule.ts';

const CHORE_COLUMNS = [
  ...SCHEDULE_COLUMNS,
  ...(['id', 'description', 'active', 'consume_product_on_execution', 'assignment_type', 'assignment_config'] as const),
  ...(['next_execution_assigned_to_user_id', 'rescheduled_next_execution_assigned_to_user_id'] as const),
];
const TASK_COLUMNS = [
  ...(['id', 'name', 'description', 'due_date', 'done'] as const),
  ...(['done_timestamp', 'category_id', 'assigned_to_user_id'] as const),
];
const LOG_COLUMNS = [
  'chore_id',
  'tracked_time',
  'done_by_user_id',
  'skipped',
  'undone',
  'scheduled_execution_time',
] as const;

type Chore = Row<(typeof CHORE_COLUMNS)[number]>;
type Task = Row<(typeof TASK_COLUMNS)[number]>;
type LogEntry = Row<(typeof LOG_COLUMNS)[number]>;

interface Around extends Context {
  people: People;
  logOf(chore: string): LogEntry[];
  categories: Map<string, string>;
  /** A row's custom fields, a line each. */
  customLines(table: 'chores' | 'tasks', id: string): string[];
}

export function isGrocy(database: ForeignDatabase): boolean {
  return database.has('chores', 'period_type') && database.has('chores_log', 'tracked_time');
}

export function readGrocy(database: ForeignDatabase, options: ImportOptions): ReadResult {
  const zone = chooseZone(undefined, options.timeZone);
  if (!zone.ok) return zone;
  const report = new Report(options.language);
  const log = database.rows('chores_log', LOG_COLUMNS).filter(({ undone }) => !isOn(undone));
  const around: Around = {
    zone: zone.zone,
    now: options.now,
    report,
    people: readPeople(database, report),
    logOf: lookUpBy(log, ({ chore_id }) => chore_id),
    categories: new Map(database.rows('task_categories', ['id', 'name']).map(({ id, name }) => [id, name])),
    customLines: customFields(database),
  };
  const rows = [...database.rows('chores', CHORE_COLUMNS), ...database.rows('tasks', TASK_COLUMNS)];
  const chores = namedRows(rows, isArchived, report).map((row) =>
    'done' in row ? readTask(row, around) : readChore(row, around),
  );
  const settings = { name: householdName(options.language), points: false, approvals: false };
  const notes = [{ key: 'files.notes.grocy_left_out' } as const];
  return assemble({ format: 'grocy', settings, people: around.people, chores, notes }, around);
}

function isArchived(row: Chore | Task): boolean {
  return 'done' in row ? isOn(row.done) : row.active !== '' && !isOn(row.active);
}

/** Grocy has no approvals, so everyone may change chores, as flatmates do here. */
function readPeople(database: ForeignDatabase, report: Report): People {
  const rights = database.rows('permission_hierarchy', ['id', 'name']).filter(({ name }) => name === 'ADMIN');
  const admins = database
    .rows('user_permissions', ['user_id', 'permission_id'])
    .filter(({ permission_id }) => rights.some(({ id }) => id === permission_id));
  const adminIds = new Set(admins.map(({ user_id }) => user_id));
  // Never `*`: the table also holds passwords.
  const users = database.rows('users', ['id', 'username', 'first_name', 'last_name']);
  return namedPeople(
    users.map(({ id, username, first_name, last_name }) => [
      id,
      { name: `${first_name} ${last_name}`.trim() || username, approver: true, admin: adminIds.has(id) },
    ]),
    report,
  );
}

function customFields(database: ForeignDatabase): Around['customLines'] {
  const fields = new Map(database.rows('userfields', ['id', 'entity', 'caption']).map((field) => [field.id, field]));
  const values = database.rows('userfield_values', ['field_id', 'object_id', 'value']).filter(({ value }) => value);
  const valuesOf = lookUpBy(values, ({ field_id, object_id }) => `${fields.get(field_id)?.entity} ${object_id}`);
  return (table, id) =>
    valuesOf(`${table} ${id}`).map(({ field_id, value }) => `${fields.get(field_id)?.caption}: ${value}`);
}

function readChore(row: Chore, around: Around): ReadChore {
  const { id, name, description } = row;
  const { people, report, zone } = around;
  const past = around.logOf(id).flatMap((entry): ReadChore['past'] => {
    const at = momentOf(entry.tracked_time, zone)?.at;
    const scheduled = momentOf(entry.scheduled_execution_time, zone);
    const due = scheduled && (row.period_type === 'monthly' ? endOfDay(scheduled, around) : scheduled.at);
    const member = people.get(entry.done_by_user_id)?.name;
    return at === undefined ? [] : [{ what: isOn(entry.skipped) ? 'skipped' : 'done', at, due, member }];
  });
  const schedule = grocySchedule(
    row,
    past.map(({ at }) => at),
    around,
  );
  if (isOn(row.consume_product_on_execution)) report.add('stock_dropped', name);
  const turn = row.rescheduled_next_execution_assigned_to_user_id || row.next_execution_assigned_to_user_id;
  return {
    settings: {
      name,
      ...textsOf(name, { description, more: around.customLines('chores', id) }, report),
      ...assignmentOf(row, around),
      ...schedule.settings,
      archived: isArchived(row),
    },
    turn: people.get(turn)?.name,
    due: isArchived(row) ? undefined : schedule.due,
    past,
  };
}

function endOfDay({ local }: Moment, { zone }: Context): number {
  return dueAtWall(zone, { wall: dateOf(local.wall), dateOnly: true }).at;
}

function assignmentOf(
  { name, assignment_type: type, assignment_config }: Chore,
  { people, report }: Around,
): Pick<ReadChore['settings'], 'assignees' | 'criteria' | 'rotation_pick'> {
  const ids = type === '' || type === 'no-assignment' ? [] : assignment_config.split(',');
  const assignees = namesOf(ids, people, name, report).sort();
  if (assignees.length <= 1) return { assignees: assignees.length === 0 ? 'anyone' : assignees };
  if (type === 'who-least-did-first') return { assignees, criteria: 'rotation', rotation_pick: 'least_done' };
  if (type !== 'in-alphabetical-order') report.add('turns_in_order', name);
  return { assignees, criteria: 'rotation', rotation_pick: 'order' };
}

function readTask(row: Task, around: Around): ReadChore {
  const { id, name, description } = row;
  const { people, report, zone } = around;
  const stated = settingMoment(row.due_date.replace(/ 00:00:00$/, ''), name, 'due_date', around);
  const due = stated && localOf(stated);
  const [member] = namesOf([row.assigned_to_user_id], people, name, report);
  const labels = [around.categories.get(row.category_id) ?? ''];
  const at = isArchived(row) ? momentOf(row.done_timestamp, zone)?.at : undefined;
  return {
    settings: {
      name,
      ...textsOf(name, { description, labels, more: around.customLines('tasks', id) }, report),
      assignees: member ? [member] : 'anyone',
      due,
      reset: 'manual',
      archived: isArchived(row),
    },
    due: isArchived(row) ? undefined : due,
    past: at === undefined ? [] : [{ what: 'done', at, due: stated && dueAtWall(zone, stated.local).at, member }],
  };
}
