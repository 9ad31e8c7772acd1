// Charts with the days, or the weeks, down the side.
import { is } from '../../engines/phrases/grammar.ts';
import { type Cell, cellsOf, type Place, type Row, rowOn, type Sheet, wrong } from './grid.ts';
import { headingOf, headingsOf } from './headings.ts';
import type { Notes } from './notes.ts';
import { isTick, isUnticked, keyOf, patternOf, says } from './words.ts';

const FEWEST_DAYS = 3;
/** A chart starts near the left edge. */
const SIDE_COLUMNS = 5;

/** The first row whose cell in `column` names a day or a week, if enough of them do. */
function firstStep(rows: Row[], column: number): number {
  const headings = headingsOf(rows.map(({ cells }) => cells.get(column)?.text ?? ''));
  const days = new Set(headings.flatMap((heading) => heading?.weekday ?? []));
  const weeks = headings.filter((heading) => heading?.column === 'week');
  if (days.size >= FEWEST_DAYS) return headings.findIndex((heading) => heading?.column === 'weekday');
  return weeks.length > 1 ? headings.indexOf(weeks[0]) : -1;
}

/** Above 0 if the cells read like chores, and below if like people. */
function leaning(cells: Cell[]): number {
  const keys = new Set(cells.map(({ text }) => keyOf(text)));
  const work = `(?:.* )?(?:${patternOf('work')}|${patternOf('room')})(?: .*)?`;
  const signs = [...keys].map((key) => (says('adult', key) ? -1 : Number(is(work, key))));
  return signs.reduce((sum, sign) => sum + sign, 0);
}

/** What stands across the top. Unless the corner says so, the top and the inside must not contradict each other. */
function across(top: Cell[], inside: Cell[], corner: Place & { text?: string }): 'Chore' | 'Who' {
  const said = headingOf(corner.text ?? '')?.column;
  if (said === 'chore') return 'Chore';
  if (said === 'who' || said === 'name') return 'Who';
  const words = inside.filter(({ text }) => !isTick(text) && !isUnticked(text));
  const [above, within] = [Math.sign(leaning(top)), Math.sign(leaning(words))];
  if (words.length === 0 && above >= 0) return 'Chore';
  if (above === within) throw wrong('which_way_across', corner);
  return above > within ? 'Chore' : 'Who';
}

/** The same chart with its days across the top, and its corner filled in. Undefined if the sheet is no such chart. */
export function turned(sheet: Sheet, rows: Row[], notes: Notes): Sheet | undefined {
  for (let side = 0; side < SIDE_COLUMNS; side += 1) {
    const start = firstStep(rows, side) - 1;
    const [head, ...body] = start < 0 ? [] : rows.slice(start);
    const beside = (row: Row): Cell[] => cellsOf(row).filter(({ column }) => column > side);
    if (!head || beside(head).length === 0) continue;

    const corner = { sheet, row: head.number, column: side, text: head.cells.get(side)?.text };
    const kind = across(beside(head), body.flatMap(beside), corner);
    notes.add(kind === 'Who' ? 'people_across' : 'chores_across');
    for (const { number } of rows.slice(0, start)) notes.add('above_headings', rowOn(sheet, number));
    const made: Sheet = { name: sheet.name, hidden: false, rows: new Map(), hiddenRows: new Set(), turnedFrom: sheet };
    const put = (cell: Cell, row: number, column: number): void => {
      const line = made.rows.get(column + 1) ?? { number: column + 1, cells: new Map() };
      made.rows.set(line.number, line);
      line.cells.set(row - 1, { ...cell, sheet: made, row: line.number, column: row - 1 });
    };
    for (const { number, cells } of [head, ...body]) for (const [column, cell] of cells) put(cell, number, column);
    put({ ...corner, text: kind }, head.number, side);
    return made;
  }
  return undefined;
}

/** In a list that is sorted by day, each day is often written once, beside the first of its chores. */
export function dayFilledDown(rows: Row[], column: number, notes: Notes): Row[] {
  const written = rows.flatMap(({ cells }) => cells.get(column) ?? []);
  const days = written.map(({ text }) => headingOf(text)?.weekday);
  const isAgenda =
    days.length >= FEWEST_DAYS &&
    rows[0]?.cells.has(column) &&
    days.every((day, index) => day !== undefined && (index === 0 || day === ((days[index - 1] ?? 0) + 1) % 7));
  if (!isAgenda) return rows;
  let day: Cell | undefined;
  return rows.map((row, index) => {
    // An empty row ends the day.
    if (rows[index - 1]?.number !== row.number - 1) day = undefined;
    day = row.cells.get(column) ?? day;
    if (!day || row.cells.has(column)) return row;
    notes.add('day_from_above', rowOn(day.sheet, row.number));
    return { ...row, cells: new Map([...row.cells, [column, day]]) };
  });
}
