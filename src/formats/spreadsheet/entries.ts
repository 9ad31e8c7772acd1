// What one row says, with its people still as it names them.
import { LIMITS, nameKey } from '../../schema/basics.ts';
import type { Criteria, NewChore } from '../../schema/settings.ts';
import { MOST_LABELS, MOST_STEPS } from '../../schema/sizes.ts';
import { cut, tidyName } from '../reading.ts';
import type { Calendar } from './dates.ts';
import { type Cell, wrong } from './grid.ts';
import { headingOf } from './headings.ts';
import { cellsIn, checkFormulas, type Line } from './lines.ts';
import type { Notes } from './notes.ts';
import { isMoney, type markIn, minutesIn, pointsIn } from './numbers.ts';
import { type People, roleIn, turnsIn, type Who, whoIn } from './people.ts';
import { type Phrases, type Said, saidIn, scheduleOf } from './schedules.ts';
import { isTick, isUnticked, says } from './words.ts';

export interface Context {
  calendar: Calendar;
  mark: ReturnType<typeof markIn>;
  phrases: Phrases;
  people: People;
  notes: Notes;
}

export interface Sketch {
  line: Line;
  settings: NewChore;
  who: Who;
  said: Said;
  /** A chart's days. Without `who`, the day is ticked for the row's own people. */
  days: { weekday: number; cell: Cell; who?: Who }[];
}

function oneLine(text: string): string {
  return tidyName(text.replace(/\s+/g, ' '), Number.POSITIVE_INFINITY);
}

function listIn(cells: Cell[], between: RegExp): string[] {
  const items = cells.flatMap(({ text }) => text.split(between));
  return items.map((item) => oneLine(item).replace(/^(?:[-•*☐]|\d+[.)]) /, '')).filter(Boolean);
}

function textsOf(line: Line, title: string, heading: string | undefined, notes: Notes): NewChore {
  const name = tidyName(title);
  const isRoom = heading !== undefined && says('room', heading);
  const room = oneLine(cellsIn(line, 'room')[0]?.text ?? (isRoom ? heading : ''));
  const description = cellsIn(line, 'notes')
    .map(({ text }) => text)
    .join('\n');
  const named = [...listIn(cellsIn(line, 'labels'), /[,;\n]/), ...(heading && !isRoom ? [oneLine(heading)] : [])];
  const labels = [...new Map(named.map((label) => [nameKey(label), label])).values()];
  const stepCells = cellsIn(line, 'steps');
  const steps = listIn(stepCells, stepCells.some(({ text }) => /[;\n]/.test(text)) ? /[;\n]/ : /,/);
  const isLong = [title, room, ...labels, ...steps].some((text) => text.length > LIMITS.name);
  if (isLong || description.length > LIMITS.note || labels.length > MOST_LABELS || steps.length > MOST_STEPS) {
    notes.add('shortened', name);
  }
  return {
    name,
    ...(description && { description: cut(description, LIMITS.note) }),
    ...(room && { room: tidyName(room) }),
    ...(labels.length > 0 && { labels: labels.slice(0, MOST_LABELS).map((label) => tidyName(label)) }),
    ...(steps.length > 0 && { checklist: steps.slice(0, MOST_STEPS).map((step) => tidyName(step)) }),
  };
}

function amountsOf(line: Line, { mark, notes }: Context): Pick<NewChore, 'points' | 'effort'> {
  const [points] = cellsIn(line, 'points');
  if (points && isMoney(points)) notes.add('money');
  const length = line.entries.find(({ column }) => column === 'minutes');
  const effort = length && minutesIn(length.cell, mark, length.inHours ? 'hours' : 'minutes');
  if (length && effort === undefined) throw wrong('bad_minutes', length.cell);
  return { ...(points && { points: pointsIn(points, mark) }), ...(effort !== undefined && { effort }) };
}

function whoOf(line: Line, people: People): Who {
  const ticked = line.entries.flatMap(({ column, cell, heading }) =>
    column === 'person' && heading && isTick(cell.text) ? [heading] : [],
  );
  const all = [...cellsIn(line, 'who'), ...ticked].map(whoIn);
  // "Week 1", "Week 2" and so on name whose turn it is.
  const weeks = cellsIn(line, 'week').map((cell) => ({ cell, who: whoIn(cell) }));
  const turns = weeks.map(({ who }) => nameKey(who.names.join()));
  const round = new Set(turns).size;
  const odd = weeks.find(
    ({ who }, index) => round > 1 && (who.names.length !== 1 || turns[index] !== turns[index % round]),
  );
  if (odd) throw wrong('bad_rota', odd.cell);
  all.push(...weeks.map(({ who }) => who));

  const [turnCell] = cellsIn(line, 'turns');
  const [roleCell] = cellsIn(line, 'role');
  const names = all.flatMap((who) => who.names);
  for (const name of names) people.add(name, { role: roleCell && roleIn(roleCell) });
  for (const name of cellsIn(line, 'approver').flatMap((cell) => whoIn(cell).names)) {
    people.add(name, { role: 'approver', works: false });
  }
  const criteria: Criteria | undefined =
    (round > 1 ? 'rotation' : all.find((who) => who.criteria)?.criteria) ?? (turnCell && turnsIn(turnCell));
  return { names, group: all.find(({ group }) => group)?.group, criteria };
}

/** A row of somebody's week holds several chores, and a row of members none. */
export function sketchesOf(line: Line, context: Context): Sketch[] {
  const { calendar, phrases, people, notes } = context;
  const { table, subject, section } = line;
  checkFormulas(line);
  const who = whoOf(line, people);
  if (table.shape === 'members') return [];

  const said = saidIn(line, calendar, notes);
  const usual = section && phrases.inHeading(section.text);
  if (section && usual && !said.phrases.some(({ text }) => phrases.settingsOf([text]))) {
    said.phrases.unshift({ text: usual, cell: section });
  }
  const [week] = cellsIn(line, 'week');
  if (week && said.phrases.length === 0) said.phrases.push({ text: 'weekly', cell: week });
  const isOneOff = scheduleOf(said, phrases)?.reset === 'manual';
  if (isOneOff && cellsIn(line, 'done').some(({ text }) => isTick(text) || headingOf(text)?.column === 'done')) {
    notes.add('already_done', subject.text);
    return [];
  }

  const amounts = amountsOf(line, context);
  const sketch = (title: string, days: Sketch['days']): Sketch => ({
    line,
    settings: { ...textsOf(line, title, usual ? undefined : section?.text, notes), ...said.more, ...amounts },
    who,
    said,
    days,
  });
  const filled = line.entries.flatMap(({ weekday, cell }) =>
    weekday === undefined || isUnticked(cell.text) ? [] : [{ weekday, cell }],
  );
  if (table.shape === 'chores') {
    const days = filled.map((day) => (isTick(day.cell.text) ? day : { ...day, who: whoIn(day.cell) }));
    for (const day of days) if ('who' in day) for (const name of day.who.names) people.add(name);
    return [sketch(oneLine(subject.text), days)];
  }
  return filled.flatMap((day) => {
    if (isTick(day.cell.text)) throw wrong('tick_for_chore', day.cell);
    return listIn([day.cell], /[,;\n]/).map((title) => sketch(title, [day]));
  });
}
