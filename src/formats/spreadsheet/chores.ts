// From rows to chores: groups become members, rows about one chore become one, and every name is its own.
import { isEachOnesOwn } from '../../engines/editor/draft.ts';
import { timeOf, WEEKDAYS } from '../../engines/time/written.ts';
import { LIMITS, nameKey } from '../../schema/basics.ts';
import { BLANK_CHORE } from '../../schema/defaults.ts';
import type { ChoreChanges, NewChore } from '../../schema/settings.ts';
import { tidyName } from '../reading.ts';
import type { Sketch } from './entries.ts';
import { wrong } from './grid.ts';
import type { Notes } from './notes.ts';
import type { People } from './people.ts';
import { onDays, type Phrases, scheduleOf } from './schedules.ts';

export interface Household {
  people: People;
  phrases: Phrases;
  notes: Notes;
  approvals: boolean;
}

/** A row for each day is a chart too, written downwards. */
function asChart(sketch: Sketch, phrases: Phrases): Sketch {
  const { said, days, line } = sketch;
  const { repeat, due, times, season, part_of_day } = scheduleOf(said, phrases) ?? {};
  const named = /^FREQ=WEEKLY;BYDAY=([A-Z,]+)$/.exec(repeat ?? '')?.[1];
  const saysMore = said.start || times || season || part_of_day || (timeOf(due ?? '') && said.times.length === 0);
  if (!named || saysMore || days.length > 0) return sketch;
  const ticked = WEEKDAYS.flatMap((day, weekday) => (named.includes(day) ? [{ weekday, cell: line.subject }] : []));
  return { ...sketch, said: { ...said, phrases: [] }, days: ticked };
}

/** The rows that differ only in who, or in a chart's days. */
function grouped(sketches: Sketch[], phrases: Phrases): Sketch[][] {
  const groups = new Map<string, Sketch[]>();
  for (const sketch of sketches.map((each) => asChart(each, phrases))) {
    const { settings, who, said, days } = sketch;
    // Those who share a chore in one row are not joined by those of another.
    const team = who.criteria && who.criteria !== 'independent' ? who : who.names.length > 0 || who.group;
    const rest = { ...settings, name: nameKey(settings.name) };
    const key = JSON.stringify([rest, team, scheduleOf(said, phrases), days.length > 0]);
    const group = groups.get(key) ?? [];
    groups.set(key, group);
    group.push(sketch);
  }
  return [...groups.values()];
}

function namesOf({ who, line }: Sketch, people: People): string[] {
  const named = people.namesOf(who);
  // A heading or a sheet for each person.
  const owner = [line.section?.text, line.table.sheet.name].find((name) => name && people.has(name));
  return named.length === 0 && !who.group && owner ? people.namesOf({ names: [owner] }) : named;
}

/** Each person's days in a chart. The empty name is anyone. */
function daysByPerson(group: Sketch[], people: People): Map<string, number[]> {
  const days = new Map<string, number[]>();
  for (const sketch of group) {
    for (const { weekday, who, cell } of sketch.days) {
      const names = who ? people.namesOf(who) : namesOf(sketch, people);
      for (const name of names.length > 0 ? names : ['']) {
        days.set(name, [...new Set([...(days.get(name) ?? []), weekday])].sort());
      }
      if (days.has('') && days.size > 1) throw wrong('whose_day', cell);
    }
  }
  return days;
}

/** Undefined where ticks stand beside a schedule in words, and so record what was done. */
function chartOf(first: Sketch, days: Map<string, number[]>, { phrases, notes }: Household): ChoreChanges | undefined {
  const { settings, line } = first;
  let { said } = first;
  const on = (chosen: number[]): ChoreChanges | undefined => onDays(said, chosen, phrases, line.subject);
  const all = [...days.values()].flat();
  if (!on(all)) {
    const areTicks = line.table.shape === 'chores' && first.days.every(({ who }) => !who);
    // "Daily" beside a name for each day says no more than the names do.
    const agrees = scheduleOf(said, phrases)?.repeat === 'FREQ=DAILY' && new Set(all).size === WEEKDAYS.length;
    if (!agrees) notes.add(areTicks ? 'ticks_left_out' : 'days_win', settings.name);
    if (areTicks) return undefined;
    said = { ...said, phrases: [] };
  }
  if (new Set([...days.values()].map(String)).size === 1) return on(all);
  const own = [...days].map(([name, chosen]) => [name, { due: on(chosen)?.due, repeat: on(chosen)?.repeat }]);
  return { ...on(all), schedules: Object.fromEntries(own) };
}

/** Turns cannot count to "twice a week", so it becomes days that are evenly apart. */
function spread({ said, line, settings }: Sketch, quota: ChoreChanges, { phrases, notes }: Household): ChoreChanges {
  const { times = 1, repeat, season } = quota;
  const cell = said.phrases[0]?.cell ?? line.subject;
  if (repeat !== 'FREQ=WEEKLY;BYDAY=SU' || times > WEEKDAYS.length) throw wrong('shared_quota', cell);
  notes.add('days_chosen', settings.name);
  const days = Array.from({ length: times }, (_, index) => Math.floor((index * WEEKDAYS.length) / times));
  return { ...onDays({ ...said, phrases: [] }, days, phrases, cell), ...(season && { season }) };
}

function choreOf(group: Sketch[], first: Sketch, household: Household): NewChore {
  const { people, phrases, notes, approvals } = household;
  const { settings, who, line } = first;
  const days = daysByPerson(group, people);
  const named = days.size > 0 ? [...days.keys()] : group.flatMap((each) => namesOf(each, people));
  const assignees = [...new Set(named)].filter(Boolean);
  let schedule = (days.size > 0 && chartOf(first, days, household)) || scheduleOf(first.said, phrases);
  const isTeam = assignees.length > 1 && !schedule?.schedules;
  const given = isTeam ? (who.criteria ?? first.days.find((day) => day.who?.criteria)?.who?.criteria) : undefined;
  const criteria = assignees.length === 0 ? 'shared_first' : (given ?? BLANK_CHORE.criteria);
  if (schedule?.times && !isEachOnesOwn({ ...BLANK_CHORE, criteria })) schedule = spread(first, schedule, household);

  if (!schedule) notes.add('unscheduled', settings.name);
  if (assignees.length === 0 && who.group !== 'anyone') notes.add('nobody_named', settings.name);
  if (isTeam && !given && !who.group && group.length === 1) notes.add('each_own', settings.name);
  if (group.length > 1 && line.table.shape === 'chores') notes.add('joined', settings.name);

  // As in the editor, adults who take turns get a fixed rota.
  const amongAdults = !approvals || assignees.every((name) => people.approves(name));
  return {
    ...schedule,
    ...settings,
    assignees: assignees.length > 0 ? assignees : 'anyone',
    ...(given && given !== BLANK_CHORE.criteria && { criteria }),
    ...(criteria === 'rotation' && schedule?.repeat && amongAdults && { rotation_pick: 'calendar' }),
  };
}

/** Two chores of one name are told apart by their rooms or their people, where those differ. */
function toldApart(chores: NewChore[], notes: Notes): NewChore[] {
  const namesakes = new Map<string, NewChore[]>();
  for (const chore of chores)
    namesakes.set(nameKey(chore.name), [...(namesakes.get(nameKey(chore.name)) ?? []), chore]);
  const marks = [
    ({ room }: NewChore): string => room ?? '',
    ({ assignees }: NewChore): string => (Array.isArray(assignees) ? assignees.join(', ') : ''),
  ];
  const names = new Map<NewChore, string>();
  for (const same of namesakes.values()) {
    const mark = same.length > 1 && marks.find((of) => new Set(same.map(of)).size === same.length);
    if (!mark) continue;
    for (const chore of same.filter(mark)) {
      const name = `${chore.name} (${mark(chore)})`;
      if (name.length > LIMITS.name) continue;
      names.set(chore, tidyName(name));
      notes.add('told_apart', name);
    }
  }
  return chores.map((chore) => ({ ...chore, name: names.get(chore) ?? chore.name }));
}

function rowOf({ line }: Sketch): number | undefined {
  return line.table.sheet.turnedFrom ? undefined : line.row;
}

/** `rows[i]` is where `chores[i]` comes from. */
export function choresOf(
  sketches: Sketch[],
  household: Household,
): { chores: NewChore[]; rows: (number | undefined)[] } {
  const made = grouped(sketches, household.phrases).flatMap((group) =>
    group[0] ? [{ chore: choreOf(group, group[0], household), row: rowOf(group[0]) }] : [],
  );
  const chores = made.map(({ chore }) => chore);
  return { chores: toldApart(chores, household.notes), rows: made.map(({ row }) => row) };
}
