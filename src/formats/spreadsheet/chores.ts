// From rows to chores: groups become members, rows about one chore become one, and every name is its own.
import { BLANK, fitted, openDraft } from '../../engines/editor/draft.ts';
import { timeOf, WEEKDAYS } from '../../engines/time/written.ts';
import { LIMITS, nameKey } from '../../schema/basics.ts';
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

function planOf(
  group: Sketch[],
  first: Sketch,
  { people, phrases, notes }: Household,
): ChoreChanges & { assignees: string[] } {
  const { said, settings, who, line } = first;
  const days = daysByPerson(group, people);
  const assignees = [...new Set(days.size > 0 ? days.keys() : group.flatMap((each) => namesOf(each, people)))].filter(
    Boolean,
  );
  const on = (chosen: number[]): ChoreChanges | undefined => onDays(said, chosen, phrases, line.subject);
  const isChart = days.size > 0;
  const areOwn = new Set([...days.values()].map(String)).size > 1;
  const byName = first.days.some((day) => day.who) || line.table.shape === 'weeks';
  // "Daily" beside a name for each day says no more than the names do.
  const words = byName && !on([0]) ? { ...said, phrases: [] } : said;
  const onChart = (chosen: number[]): ChoreChanges | undefined => onDays(words, chosen, phrases, line.subject);
  const charted = isChart ? onChart([...new Set([...days.values()].flat())]) : undefined;
  if (isChart && !charted) notes.add('ticks_left_out', settings.name);
  if (words !== said && scheduleOf(said, phrases)?.repeat !== 'FREQ=DAILY') notes.add('days_win', settings.name);

  const schedule = charted ?? scheduleOf(said, phrases);
  if (!schedule) notes.add('unscheduled', settings.name);
  if (charted && areOwn) {
    const own = [...days].map(([name, chosen]) => [
      name,
      { due: onChart(chosen)?.due, repeat: onChart(chosen)?.repeat },
    ]);
    return { ...charted, assignees, schedules: Object.fromEntries(own) };
  }
  const criteria = who.criteria ?? first.days.find((day) => day.who?.criteria)?.who?.criteria;
  if (!criteria && !who.group && group.length === 1 && assignees.length > 1) notes.add('each_own', settings.name);
  return {
    ...schedule,
    assignees,
    ...(criteria && criteria !== 'independent' && assignees.length > 1 && { criteria }),
  };
}

function choreOf(group: Sketch[], first: Sketch, household: Household): NewChore {
  const { people, notes, approvals } = household;
  const { name } = first.settings;
  const plan = planOf(group, first, household);
  const isForAnyone = plan.assignees.length === 0;
  if (isForAnyone && first.who.group !== 'anyone') notes.add('nobody_named', name);
  if (new Set(group.map(({ line }) => line)).size > 1 && first.line.table.shape === 'chores') notes.add('joined', name);

  const adults = new Set(people.all().flatMap((person) => (person.role === 'member' ? [] : [person.name])));
  const amongAdults = !approvals || plan.assignees.every((member) => adults.has(member));
  const { checklist: _steps, ...planned } = {
    ...BLANK,
    ...plan,
    ...(isForAnyone && { criteria: 'shared_first' as const }),
  };
  const { times, rotation_pick } = fitted(BLANK, openDraft({ ...BLANK, ...planned }), amongAdults).settings;
  if (times !== planned.times) throw wrong('shared_quota', first.said.phrases[0]?.cell ?? first.line.subject);
  return {
    ...plan,
    ...first.settings,
    ...(isForAnyone && { assignees: 'anyone' }),
    ...(rotation_pick !== BLANK.rotation_pick && { rotation_pick }),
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
    for (const chore of mark ? same.filter(mark) : []) {
      const name = mark ? `${chore.name} (${mark(chore)})` : chore.name;
      if (name.length > LIMITS.name) continue;
      names.set(chore, tidyName(name));
      notes.add('told_apart', name);
    }
  }
  return chores.map((chore) => ({ ...chore, name: names.get(chore) ?? chore.name }));
}

/** `rows[i]` is where `chores[i]` comes from. */
export function choresOf(sketches: Sketch[], household: Household): { chores: NewChore[]; rows: number[] } {
  const made = grouped(sketches, household.phrases).flatMap((group) =>
    group[0] ? [{ chore: choreOf(group, group[0], household), row: group[0].line.row }] : [],
  );
  const chores = made.map(({ chore }) => chore);
  return { chores: toldApart(chores, household.notes), rows: made.map(({ row }) => row) };
}
