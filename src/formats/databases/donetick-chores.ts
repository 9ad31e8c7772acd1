import { lookUpBy } from '../../engines/group.ts';
import { LIMITS } from '../../schema/basics.ts';
import type { NewChore } from '../../schema/settings.ts';
import type { ForeignDatabase, Row } from '../../store/foreign-sqlite.ts';
import { wordOf } from '../readers.ts';
import { cut } from '../reading.ts';
import { type Fields, isFields } from '../values.ts';
import { namedRows, namesOf, type People, type ReadChore, textsOf } from './assemble.ts';
import { type Context, fieldsOf, isOn, localOf, momentOf, settingMoment, wholeNumber } from './cells.ts';
import { donetickSchedule } from './donetick-schedule.ts';

export const CHORE_COLUMNS = [
  ...([
    'id',
    'circle_id',
    'name',
    'description',
    'is_active',
    'is_private',
    'status',
    'priority',
    'project_id',
  ] as const),
  ...(['frequency_type', 'frequency', 'frequency_meta_v2', 'frequency_meta', 'next_due_date', 'is_rolling'] as const),
  ...([
    'assigned_to',
    'assign_strategy',
    'points',
    'require_approval',
    'completion_window',
    'deadline_offset',
  ] as const),
  ...(['notification', 'notification_meta_v2'] as const),
];
export type ChoreRow = Row<(typeof CHORE_COLUMNS)[number]>;

const LOG_COLUMNS = [
  ...(['chore_id', 'performed_at', 'completed_at', 'completed_by', 'assigned_to'] as const),
  ...(['due_date', 'notes', 'points', 'status'] as const),
];
type LogRow = Row<(typeof LOG_COLUMNS)[number]>;
type StepRow = Row<'id' | 'chore_id' | 'name' | 'order_id' | 'parent_id'>;

const AWAITING_APPROVAL = '3';
/** A started timer and a moved date are not work. */
const OUTCOMES = new Map<string, ReadChore['past'][number]['what']>([
  ['1', 'done'],
  ['2', 'skipped'],
  ['4', 'turned_down'],
  ['5', 'missed'],
]);
const PICKS = new Map<string, NewChore['rotation_pick']>([
  ['round_robin', 'order'],
  ['least_completed', 'least_done'],
  ['keep_last_assigned', 'first'],
]);

export function metaOf(chore: ChoreRow): Fields {
  const newer = fieldsOf(chore.frequency_meta_v2);
  return Object.keys(newer).length > 0 ? newer : fieldsOf(chore.frequency_meta);
}

/** An idle trigger is inactive too, but is only waiting. */
function isArchived({ is_active, frequency_type }: ChoreRow): boolean {
  return is_active !== '' && !isOn(is_active) && frequency_type !== 'trigger';
}

export function donetickChores(
  database: ForeignDatabase,
  rows: ChoreRow[],
  people: People,
  context: Context,
): ReadChore[] {
  const { report, zone } = context;
  const ofChore = <Found extends Row<'chore_id'>>(found: Found[]): ((id: string) => Found[]) =>
    lookUpBy(found, (row) => row.chore_id);
  const namesIn = (table: string): Map<string, string> =>
    new Map(database.rows(table, ['id', 'name']).map(({ id, name }) => [id, name]));
  const pools = ofChore(database.rows('chore_assignees', ['id', 'chore_id', 'user_id']).sort((a, b) => +a.id - +b.id));
  const logs = ofChore(database.rows('chore_histories', LOG_COLUMNS));
  const steps = ofChore(database.rows('sub_tasks', ['id', 'chore_id', 'name', 'order_id', 'parent_id']));
  const labelled = ofChore(database.rows('chore_labels', ['chore_id', 'label_id']));
  const [labels, projects] = [namesIn('labels'), namesIn('projects')];
  const isOldLog = !database.has('chore_histories', 'performed_at');
  // An upgrade may add the newer columns and leave them empty.
  const isOld = (entry: LogRow): boolean =>
    isOldLog || entry.status === '' || (!entry.performed_at && !!entry.completed_at);

  return namedRows(rows, isArchived, report).map((row): ReadChore => {
    const { id, name } = row;
    const past = logs(id).flatMap((entry) => deedOf(isOld(entry) ? fromOldLog(entry) : entry, people, context));
    const isIdle = row.frequency_type === 'trigger' && !isOn(row.is_active);
    const due = isIdle ? undefined : settingMoment(row.next_due_date, name, 'next_due_date', context);
    const done = past.filter(({ what }) => what === 'done').map(({ at }) => at);
    const claim =
      row.status === AWAITING_APPROVAL ? logs(id).findLast(({ status }) => status === AWAITING_APPROVAL) : undefined;
    const claimant = claim && people.get(claim.completed_by)?.name;
    if (row.status === AWAITING_APPROVAL) report.add(claimant ? 'claims_waiting' : 'claimant_gone', name);
    if (isOn(row.is_private)) report.add('now_shared', name);
    if (Number(row.deadline_offset) > 0) report.add('deadline_dropped', name);

    const priority = wholeNumber(row.priority, 1, 4);
    const ownLabels = labelled(id).map(({ label_id }) => labels.get(label_id));
    const allLabels = [...ownLabels, projects.get(row.project_id), priority && `P${priority}`].map(
      (label) => label || '',
    );
    const { turn, ...who } = assignmentOf(row, pools(id), people, context);
    return {
      settings: {
        name,
        ...textsOf(name, { description: row.description, labels: allLabels, steps: flattened(steps(id)) }, report),
        ...who,
        ...donetickSchedule(row, metaOf(row), { due, done }, context),
        points: wholeNumber(row.points, 0, LIMITS.points) ?? 0,
        auto_approve: !isOn(row.require_approval),
        claim_window_hours: wholeNumber(row.completion_window, 0, 87_600),
        remind_before: isOn(row.notification) ? reminderOf(row) : undefined,
        archived: isArchived(row),
      },
      turn,
      due: due && !isArchived(row) ? localOf(due) : undefined,
      waiting: claimant
        ? { member: claimant, made_at: momentOf(claim.performed_at, zone)?.at ?? context.now }
        : undefined,
      past,
    };
  });
}

function assignmentOf(
  { name, assign_strategy: strategy, assigned_to }: ChoreRow,
  pool: Row<'user_id'>[],
  people: People,
  { report }: Context,
): Pick<ReadChore['settings'], 'assignees' | 'criteria' | 'rotation_pick'> & { turn?: string } {
  const holder = strategy === 'keep_last_assigned' ? [assigned_to] : [];
  const assignees = namesOf([...holder, ...pool.map(({ user_id }) => user_id), assigned_to], people, name, report);
  if (assignees.length === 0) return { assignees: 'anyone' };
  if (assignees.length === 1) return { assignees };
  if (strategy === 'no_assignee') return { assignees, criteria: 'shared_first' };
  const exact = PICKS.get(strategy);
  if (!exact) report.add(strategy === 'least_assigned' ? 'turns_by_done' : 'turns_in_order', name);
  const rotation_pick = exact ?? (strategy === 'least_assigned' ? 'least_done' : 'order');
  return { assignees, criteria: 'rotation', rotation_pick, turn: people.get(assigned_to)?.name };
}

/** Before June 2025 a row had only the time at which it was completed, and none if it was skipped. */
function fromOldLog(entry: LogRow): LogRow {
  const done = entry.completed_at || entry.performed_at;
  return { ...entry, performed_at: done || entry.due_date, status: done ? '1' : '2' };
}

function deedOf(entry: LogRow, people: People, { zone }: Context): ReadChore['past'] {
  const what = OUTCOMES.get(entry.status);
  const due = momentOf(entry.due_date, zone)?.at;
  const at = momentOf(entry.performed_at, zone)?.at ?? due;
  if (!what || at === undefined) return [];
  const hasDoer = what !== 'missed' && Number(entry.completed_by) > 0;
  const member = people.get(hasDoer ? entry.completed_by : entry.assigned_to)?.name;
  const note = cut(entry.notes.replaceAll('\0', ''), LIMITS.note) || undefined;
  return [{ what, at, due, member, note, points: wholeNumber(entry.points, 0, LIMITS.points) }];
}

/** Each subtask is followed by its own. Any whose parent cannot be reached come last. */
function flattened(rows: StepRow[]): string[] {
  const sorted = rows.toSorted((a, b) => +a.order_id - +b.order_id);
  const under = lookUpBy(sorted, ({ parent_id }) => parent_id || '0');
  const found = new Set<StepRow>();
  const waiting = under('0').toReversed();
  const opened = new Set(['0']);
  for (let row = waiting.pop(); row; row = waiting.pop()) {
    found.add(row);
    if (!opened.has(row.id)) for (const inner of under(row.id).toReversed()) waiting.push(inner);
    opened.add(row.id);
  }
  return [...new Set([...found, ...sorted])].map(({ name }) => name);
}

/** A negative value is that long before the due time. Pitchin reminds once, so the first stands. */
function reminderOf({ notification_meta_v2 }: ChoreRow): string | undefined {
  const templates = [fieldsOf(notification_meta_v2).templates].flat().filter(isFields);
  const before = templates.find(({ value, unit }) => wholeNumber(value, -9999, -1) && /^[mhd]$/.test(wordOf(unit)));
  return before && `${-Number(before.value)}${wordOf(before.unit)}`;
}
