// Finds the tables on a sheet: their headings, what each column holds, and the rows below.
import { address, type Cell, cellsOf, columnOn, type Row, rowOn, type Sheet, wrong } from './grid.ts';
import { type Heading, headingOf, headingScore, headingsOf } from './headings.ts';
import type { Notes } from './notes.ts';
import { dayFilledDown, turned } from './sideways.ts';
import { isTick, isUnticked, says } from './words.ts';

export interface Field extends Omit<Heading, 'column'> {
  /** `person` is a column of ticks under somebody's name. */
  column: Heading['column'] | 'person';
  index: number;
  heading?: Cell | undefined;
}

export interface Table {
  sheet: Sheet;
  /** A row is a chore, somebody's week, or a member. */
  shape: 'chores' | 'weeks' | 'members';
  headings: Row;
  fields: Field[];
  rows: Row[];
  /** Where each of a sheet's tables has its own: "Daily chores", "Weekly chores". */
  title?: Cell | undefined;
}

const MAY_REPEAT = ['who', 'approver', 'week', 'when', 'time', 'labels', 'steps', 'notes', 'done', 'person'];

/** A heading that is merged across columns is that of the first. */
function textsOf(row: Row): string[] {
  const texts: string[] = [];
  for (const { column, text } of cellsOf(row)) texts[column] = text;
  return Array.from(texts, (text) => text ?? '');
}

/** Headings may take two rows, as "Days" above "Mon", "Tue", or "Assigned" above "to". */
function fieldsOf(row: Row, above: Row | undefined): Field[] {
  const texts = textsOf(row);
  const fields = headingsOf(texts).flatMap((heading, index): Field[] =>
    heading ? [{ ...heading, index, heading: row.cells.get(index) }] : [],
  );
  const days = new Set(fields.flatMap(({ weekday }) => weekday ?? []));
  for (const heading of days.size > 0 && !days.has(5) && !days.has(6) ? cellsOf(row) : []) {
    if (!says('weekend', heading.text)) continue;
    for (const weekday of [5, 6]) fields.push({ column: 'weekday', weekday, index: heading.column, heading });
  }
  const upper = above ? cellsOf(above) : [];
  for (const cell of upper.length > 1 ? upper : []) {
    const heading = headingOf(`${cell.text} ${texts[cell.column] ?? ''}`);
    const isTaken = fields.some(({ index, column }) => index === cell.column || column === heading?.column);
    if (heading && !isTaken) fields.push({ ...heading, index: cell.column, heading: cell });
  }
  return fields.sort((a, b) => a.index - b.index);
}

function below(rows: Row[], index: number): Cell[] {
  return rows.flatMap(({ cells }) => (cells.get(index)?.column === index ? (cells.get(index) ?? []) : []));
}

function areTicks(cells: Cell[]): boolean {
  return cells.every(({ text }) => isTick(text) || isUnticked(text));
}

/** Settles the headings that depend on the others: "Name" is a chore's or a person's. */
function settle({ sheet, headings, fields, rows }: Omit<Table, 'shape'>): Table['shape'] {
  const has = (wanted: Field['column']): boolean => fields.some(({ column }) => column === wanted);
  const turn = (from: Field['column'], to: Field['column']): void => {
    for (const field of fields) if (field.column === from) field.column = to;
  };
  const days = fields.filter(({ column }) => column === 'weekday');
  const daysHoldText = days.some(({ index }) => !areTicks(below(rows, index)));
  const isMembers = !has('chore') && has('role') && !has('when') && days.length === 0;

  turn('name', has('chore') || isMembers || (daysHoldText && !has('who')) ? 'who' : 'chore');
  turn('description', has('chore') || isMembers ? 'notes' : 'chore');
  if (has('chore')) return 'chores';
  if (isMembers) return 'members';
  if (daysHoldText && has('who')) return 'weeks';

  // A chart's corner is often empty. Beside ticks stand chores; beside words, either chores or people.
  const corner = Math.min(...rows.flatMap((row) => cellsOf(row).slice(0, 1)).map(({ column }) => column));
  if (daysHoldText || fields.some(({ index }) => index === corner)) {
    throw wrong('which_way', { sheet, row: headings.number, column: corner });
  }
  fields.unshift({ column: 'chore', index: corner });
  return 'chores';
}

function tableOf(sheet: Sheet, headings: Row, rows: Row[], notes: Notes): Table {
  const fields = fieldsOf(headings, sheet.rows.get(headings.number - 1));
  const shape = settle({ sheet, headings, fields, rows });
  const used = new Set(rows.flatMap((row) => cellsOf(row).map(({ column }) => column)));
  const unknown = [...used].sort((a, b) => a - b).filter((index) => !fields.some((field) => field.index === index));

  const ticked = unknown.filter((index) => headings.cells.has(index) && areTicks(below(rows, index)));
  const arePeople = ticked.length > 1 && !fields.some(({ column }) => column === 'who');
  for (const index of unknown) {
    const heading = headings.cells.get(index);
    if (arePeople && ticked.includes(index)) {
      fields.push({ column: 'person', index, heading });
      notes.add('people_columns', heading?.text);
    } else {
      notes.add('unknown_columns', heading?.text ?? columnOn(sheet, index));
    }
  }
  const seen = new Map<string, Cell | undefined>();
  for (const { column, weekday, heading, index } of fields) {
    const isRead = shape === 'members' ? column === 'who' || column === 'role' : column !== 'status';
    if ((!isRead || column === 'done') && used.has(index)) notes.add('unknown_columns', heading?.text);
    const other = seen.get(`${column}${weekday}`);
    if (other && heading && isRead && used.has(index) && !MAY_REPEAT.includes(column)) {
      throw wrong('same_heading', heading, { other: address(other) });
    }
    if (used.has(index)) seen.set(`${column}${weekday}`, heading);
  }
  const [leftmost] = fields;
  const filled = leftmost?.column === 'when' ? dayFilledDown(rows, leftmost.index, notes) : rows;
  return { sheet, shape, headings, fields, rows: filled };
}

/** Alone in its row, and set apart from what comes before. */
function titleAbove(rows: Row[], start: number): Cell | undefined {
  const row = rows[start - 1];
  const [cell, other] = row ? cellsOf(row) : [];
  return cell && !other && rows[start - 2]?.number !== cell.row - 1 ? cell : undefined;
}

/** Each row of headings starts a table, which runs to the next. */
export function tablesOn(sheet: Sheet, notes: Notes): Table[] {
  const rows = [...sheet.rows.values()].sort((a, b) => a.number - b.number);
  const scores = rows.map((row) => headingScore(textsOf(row)));
  let starts = scores.flatMap((score, index) => (score > 1 ? [index] : []));
  if (starts.length === 0) {
    const sideways = sheet.turnedFrom ? undefined : turned(sheet, rows, notes);
    if (sideways) return tablesOn(sideways, notes);
    // Of a title "Chores" and the heading "Chore" below it, the wider or else the later is the heading.
    const first = scores.indexOf(1);
    if (first < 0) return [];
    const widths = rows.map((row, index) => (scores[index] === 1 && index < first + 5 ? cellsOf(row).length : 0));
    starts = [widths.lastIndexOf(Math.max(...widths))];
  }
  const titles = starts.map((start) => titleAbove(rows, start));
  const titleRows = starts.length > 1 && titles.every(Boolean) ? 1 : 0;
  for (const { number } of rows.slice(0, (starts[0] ?? 0) - titleRows))
    notes.add('above_headings', rowOn(sheet, number));
  return starts.flatMap((start, index) => {
    const [headings, ...body] = rows.slice(start, (starts[index + 1] ?? Number.POSITIVE_INFINITY) - titleRows);
    const title = titleRows > 0 ? titles[index] : undefined;
    return headings && body.length > 0 ? [{ ...tableOf(sheet, headings, body, notes), title }] : [];
  });
}
