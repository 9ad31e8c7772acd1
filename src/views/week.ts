import { absencesOf, isAvailable } from '../engines/chores/availability.ts';
import { contextOf } from '../engines/chores/draft.ts';
import { endsAtMidnight, resetOf } from '../engines/chores/schedule.ts';
import { isDormant, isOneForAll, openShares, responsibleFor, timesDone } from '../engines/chores/words.ts';
import { forecast, householdAt } from '../engines/settle/forecast.ts';
import { readDue, readInstant, writeDate, writeDue } from '../engines/time/local-time.ts';
import { partForDue } from '../engines/time/parts-of-day.ts';
import { addDays, daysOf, timeOf, written } from '../engines/time/written.ts';
import type { Day, Id } from '../schema/basics.ts';
import type { Chore, Household } from '../schema/records.ts';
import { type Answer, accept, refuse } from '../schema/refusals.ts';
import { ROTA_DAYS_AHEAD } from '../schema/rota.ts';
import { PartOfDay } from '../schema/settings.ts';
import { TABLET_DEFAULTS } from '../schema/wall.ts';
import type { WeekRow, WeekView } from '../schema/week.ts';
import { dayOfTurn, MOST_TURNS } from './rota.ts';
import type { Reader } from './wording.ts';

type Box = WeekRow['boxes'][number];

/** `members` each owe it, or any one of them does. */
interface Job {
  members: Id[];
  box: Box;
}

/** Each day that is still to come, with who is there at noon. */
type Noons = { day: Day; household: Household }[];

/** What the rota's forecast has for each member, along with the chores that have no place on a rota. */
export function weekView(reader: Reader, date: Day | undefined, member?: Id): Answer<WeekView> {
  const { household, now } = reader;
  const zone = household.settings.time_zone;
  const today = writeDate(zone, now);
  const { from, to } = daysOf('week', date ?? today);
  const [first, last] = [daysOf('week', today).from, daysOf('week', addDays(today, ROTA_DAYS_AHEAD)).to];
  if (from < first) return refuse({ code: 'invalid_request', setting: 'date', reason: 'too_small', limit: first });
  if (to > last) return refuse({ code: 'invalid_request', setting: 'date', reason: 'too_big', limit: last });

  const days = Array.from({ length: 7 }, (_, index) => addDays(from, index));
  const chores = household.chores.filter(({ settings }) => !settings.archived);
  const noons: Noons = [];
  let ahead = { ...household, chores: chores.filter(isUndated) };
  for (const day of days.filter((day) => day >= today)) {
    ahead = householdAt(ahead, readInstant(zone, written(day, '12:00')));
    noons.push({ day, household: ahead });
  }

  const rows = chores.flatMap((chore) =>
    rowsOf(chore, [...datedJobs(reader, chore, from, to), ...undatedJobs(reader, chore, noons)]),
  );
  const present = household.members.filter(({ id }) => !member || id === member);
  const lists = [...present.map(({ id }) => id), null].map((whose) => ({
    member: whose,
    away: noons.filter((noon) => whose && absencesOf(noon.household.members).paused.has(whose)).map(({ day }) => day),
    rows: rows
      .filter(({ owner, row }) => owner === whose && (!member || whose || row.among.includes(member)))
      .sort((a, b) => a.order.localeCompare(b.order))
      .map(({ row }) => row),
  }));
  return accept({ days, lists: lists.filter(({ rows }) => rows.length > 0) });
}

function isUndated({ rounds }: Chore): boolean {
  return rounds.some(({ due, archived }) => !due && !archived);
}

/** A share of the current round may have some of its `times` behind it. */
function timesLeft(chore: Chore, member: Id, dueAt: number | undefined): number {
  const done = chore.rounds
    .filter(({ due }) => due?.at === dueAt)
    .flatMap((round) =>
      round.shares.filter((share) => responsibleFor(share) === member).map((share) => timesDone(chore, round, share)),
    );
  return Math.max(1, chore.settings.times - (done[0] ?? 0));
}

function jobsFor(chore: Chore, members: Id[], box: Box, left: (member: Id) => number): Job[] {
  if (isOneForAll(chore)) return members.length > 0 ? [{ members, box }] : [];
  return members.flatMap((member) => Array.from({ length: left(member) }, () => ({ members: [member], box })));
}

function datedJobs(reader: Reader, chore: Chore, from: Day, to: Day): Job[] {
  const { household, now } = reader;
  const zone = household.settings.time_zone;
  if (!chore.rounds.some(({ due }) => due)) return [];
  return forecast(household, chore, now, MOST_TURNS, readDue(zone, to).at).flatMap(({ due, members }) => {
    const day = due && dayOfTurn(reader, due);
    if (!due || !day || day < from || day > to) return [];
    const late = due.at <= now;
    const box = { day, time: (!late && timeOf(writeDue(zone, due))) || null, late };
    return jobsFor(chore, members, box, (member) => timesLeft(chore, member, due.at));
  });
}

/** Nobody can say when the turn of an undated chore will pass, so all who take turns share its boxes. */
function undatedJobs({ household, now }: Reader, chore: Chore, noons: Noons): Job[] {
  const rounds = chore.rounds.filter((round) => !round.due && !round.archived && !isDormant(chore, round));
  const isThere = (member: Id, { household: then }: Noons[number]): boolean => {
    const same = then.chores.find(({ id }) => id === chore.id) ?? chore;
    return isAvailable({ chore: same, context: absencesOf(then.members) }, member);
  };
  const today = writeDate(household.settings.time_zone, now);
  return rounds.flatMap((round) => {
    const owners = isOneForAll(chore) ? chore.settings.assignees : round.shares.map(({ owner }) => owner);
    // Asked as if everyone were home, since `isThere` answers for each day.
    const home = { ...household, members: household.members.map((one) => ({ ...one, pause: null, bookings: [] })) };
    const open = openShares({ chore: { ...chore, off_season: false }, context: contextOf(home, now) }, round);
    const undone = isOneForAll(chore) && open.length > 0 ? owners : open.map(responsibleFor);
    const left = (member: Id): number => timesLeft(chore, member, undefined);
    if (!endsAtMidnight(resetOf(chore.settings))) {
      const members = undone.filter((member) => noons.some((noon) => isThere(member, noon)));
      return jobsFor(chore, members, { day: null, time: null, late: false }, left);
    }
    return noons.flatMap((noon) => {
      const members = (noon.day === today ? undone : owners).filter((member) => isThere(member, noon));
      const box = { day: noon.day, time: null, late: false };
      return jobsFor(chore, members, box, noon.day === today ? left : () => chore.settings.times);
    });
  });
}

/** Routines in their order, and what has no day of its own last. */
function rowsOf(chore: Chore, jobs: Job[]): { owner: Id | null; order: string; row: WeekRow }[] {
  const { name, times, max_per_day, part_of_day, routine_order } = chore.settings;
  const ownerOf = ({ members }: Job): Id | null => (members.length === 1 ? (members[0] ?? null) : null);
  return [...new Set(jobs.map(ownerOf))].map((owner) => {
    const own = jobs.filter((job) => ownerOf(job) === owner);
    const boxes = own.map(({ box }) => box);
    const day = boxes[0]?.day ?? null;
    const isSpread = times > (max_per_day ?? times) && boxes.every((box) => box.day === day);
    const any_day = day === null || isSpread;
    const part = PartOfDay.options.indexOf(part_of_day ?? partForDue(boxes[0]?.time ?? undefined, TABLET_DEFAULTS));
    const order = [Number(any_day), part, String(routine_order ?? 'x').padStart(2, '0'), boxes[0]?.time, name].join();
    const among = owner ? [] : [...new Set(own.flatMap(({ members }) => members))];
    return { owner, order, row: { chore: chore.id, among, any_day, boxes } };
  });
}
