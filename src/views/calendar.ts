// A chore's coming turns, as a calendar shows them.
import { memberName } from '../engines/household/lookup.ts';
import { forecast, type Turn } from '../engines/settle/forecast.ts';
import { wallOfDue, writeDue } from '../engines/time/local-time.ts';
import { DAY } from '../engines/time/zone.ts';
import type { CalendarEvent } from '../formats/icalendar.ts';
import type { Due, Id } from '../schema/basics.ts';
import type { Chore, Round } from '../schema/records.ts';
import type { Reader } from './wording.ts';

const AHEAD = 56 * DAY;
/** Enough for three a day. */
const MOST_TURNS = 170;

interface DatedTurn extends Turn {
  due: Due;
}

function turnsFrom({ household, now }: Reader, chore: Chore, round: Round): DatedTurn[] {
  // The forecast would merge members' own rounds by their due time, and lose which occurrence each stands for.
  const alone = { ...chore, rounds: [round] };
  // Off a rule, the turn after this one depends on when this one is done.
  const soon = round.occurrence ? forecast(household, alone, now, MOST_TURNS, now + AHEAD) : [];
  const turns = soon.length > 0 ? soon : forecast(household, alone, now, 1);
  return turns.filter((turn): turn is DatedTurn => turn.due !== null);
}

/** One event for those who owe the same occurrence at the same time. `member` is null for the whole household. */
export function calendarEvents(reader: Reader, chore: Chore, member: Id | null): CalendarEvent[] {
  if (chore.settings.archived) return [];
  const zone = reader.household.settings.time_zone;
  const isMoved = ({ due, occurrence }: DatedTurn): number => Number(due.at !== occurrence?.at);
  const turns = chore.rounds
    .flatMap((round) => turnsFrom(reader, chore, round))
    .filter(({ members }) => member === null || members.includes(member))
    .sort((a, b) => isMoved(a) - isMoved(b));

  const byKey = new Map<string, DatedTurn>();
  for (const turn of turns) {
    const own = turn.occurrence ? writeDue(zone, turn.occurrence) : 'next';
    const first = byKey.get(own);
    // A share that was moved away from the others' becomes an event of its own.
    const key = first && first.due.at !== turn.due.at ? `${own}.${turn.members[0]}` : own;
    byKey.set(key, { ...turn, members: [...new Set([...(byKey.get(key)?.members ?? []), ...turn.members])] });
  }
  return [...byKey].map(([key, turn]) => eventOf(reader, chore, turn, `${chore.id}.${key}.${member ?? 'all'}@pitchin`));
}

function eventOf({ household, language }: Reader, { settings }: Chore, turn: DatedTurn, uid: string): CalendarEvent {
  const { due, members } = turn;
  const names = members.map((member) => memberName(household, member));
  const who = language.list(names, settings.criteria === 'shared_first' ? 'disjunction' : 'conjunction');
  return {
    uid,
    summary: language.t('calendars.event', { chore: settings.name, who }),
    description: settings.description,
    when: due.date_only
      ? { day: wallOfDue(household.settings.time_zone, due).wall }
      : { at: due.at, minutes: settings.effort },
  };
}

export function calendarName({ household, language }: Reader, member: Id | null): string {
  if (member === null) return language.t('calendars.of_household', { household: household.settings.name });
  return language.t('calendars.of_member', { member: memberName(household, member) });
}
