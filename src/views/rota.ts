import { overrideOf } from '../engines/chores/planned.ts';
import { forecast } from '../engines/settle/forecast.ts';
import { swapRefusal } from '../engines/settle/swaps.ts';
import {
  readDue,
  readInstant,
  readWall,
  wallOfDue,
  writeDate,
  writeDue,
  writeWall,
} from '../engines/time/local-time.ts';
import { DAY } from '../engines/time/zone.ts';
import type { Facts } from '../locales/translate.ts';
import type { Due, Instant } from '../schema/basics.ts';
import type { Chore } from '../schema/records.ts';
import { type Answer, accept, refuse } from '../schema/refusals.ts';
import { ROTA_DAYS_AHEAD, type RotaQuery, type RotaTurn, type RotaView, type SwapView } from '../schema/rota.ts';
import type { SignalOf } from '../schema/signals.ts';
import { absencesBetween } from './absences.ts';
import { type Reader, sayDue, sayMember } from './wording.ts';

/** Enough for a chore that comes round several times a day, to the last day that can be asked for. */
export const MOST_TURNS = 600;

export function rotaView(reader: Reader, { from, days: length = 7, only }: RotaQuery): Answer<RotaView> {
  const { household, now } = reader;
  const zone = household.settings.time_zone;
  const today = writeDate(zone, now);
  const after = (day: string, days: number): string =>
    writeWall({ wall: readWall(zone, day).wall + days * DAY, dateOnly: true });
  const first = from && from > today ? from : today;
  const latest = after(today, ROTA_DAYS_AHEAD);
  if (first > latest) return refuse({ code: 'invalid_request', setting: 'from', reason: 'too_big', limit: latest });

  const days = Array.from({ length }, (_, index) => after(first, index));
  const until = readDue(zone, after(first, length - 1)).at;
  const turns = household.chores
    .filter(({ settings }) => !settings.archived && (!only || settings.criteria === only))
    .filter(({ rounds }) => rounds.some(({ occurrence }) => occurrence))
    .flatMap((chore) => turnsOf(reader, chore, until))
    .filter(({ day }) => days.includes(day));
  return accept({
    days,
    turns,
    swaps: swapViews(reader),
    away: absencesBetween(household, readInstant(zone, first), until),
  });
}

/** Its due day, or today if it is late. */
export function dayOfTurn({ household, now }: Reader, due: Due): string {
  const zone = household.settings.time_zone;
  return due.at <= now ? writeDate(zone, now) : writeWall({ ...wallOfDue(zone, due), dateOnly: true });
}

function turnsOf(reader: Reader, chore: Chore, until: Instant): RotaTurn[] {
  const { household, now } = reader;
  const zone = household.settings.time_zone;
  const dated = (occurrence: Due, due: Due): Omit<RotaTurn, 'members' | 'skipped' | 'given'> => ({
    chore: chore.id,
    occurrence: writeDue(zone, occurrence),
    due: writeDue(zone, due),
    day: dayOfTurn(reader, due),
    late: due.at <= now,
  });
  const coming = forecast(household, chore, now, MOST_TURNS, until).flatMap(({ occurrence, due, members }) => {
    const to = overrideOf(chore, null, occurrence)?.to;
    const given = members.some((member) => member === to);
    return occurrence && due ? [{ ...dated(occurrence, due), members, skipped: false, given }] : [];
  });
  const skipped = new Map<Instant, RotaTurn>();
  for (const { skip, occurrence, member } of chore.overrides) {
    if (!skip || occurrence.at <= now) continue;
    const members = [...(skipped.get(occurrence.at)?.members ?? []), ...(member ? [member] : [])];
    skipped.set(occurrence.at, { ...dated(occurrence, occurrence), members, skipped: true, given: false });
  }
  return [...coming, ...skipped.values()];
}

export function swapViews({ household, now }: Reader): SwapView[] {
  const zone = household.settings.time_zone;
  return household.chores.flatMap((chore) =>
    chore.swaps
      .filter((offer) => !swapRefusal(household, chore, offer, now))
      .map((offer) => ({
        ...offer,
        chore: chore.id,
        occurrence: writeDue(zone, offer.occurrence),
        for_occurrence: writeDue(zone, offer.for_occurrence),
      })),
  );
}

function sayDay({ household, language }: Reader, due: Due): string {
  return language.t('times.day', { day: 'date', at: new Date(wallOfDue(household.settings.time_zone, due).wall) });
}

export function swapFacts(reader: Reader, signal: SignalOf<'swap_offered' | 'swap_answered'>): Facts {
  return {
    asked: sayMember(reader, signal.asked),
    day: sayDay(reader, signal.occurrence),
    for_day: sayDay(reader, signal.for_occurrence),
    for_chore_name: signal.for_chore_name,
  };
}

export function overrideFacts(reader: Reader, { occurrence, due, to }: SignalOf<'occurrence_changed'>): Facts {
  return {
    occurrence: occurrence.date_only ? sayDay(reader, occurrence) : sayDue(reader, occurrence, 'absolute'),
    moved: String(due !== null),
    due: due ? sayDue(reader, due, 'absolute') : '',
    given: String(to !== null),
    to: to ? sayMember(reader, to) : '',
  };
}
