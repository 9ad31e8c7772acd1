import type { Due, Duration, Id, Instant, LocalTime, TimeZone } from '../../schema/basics.ts';
import type { Claim, Round } from '../../schema/records.ts';
import { calendarStep, elapsedLength, readSpan } from '../time/duration.ts';
import { dueAtWall, readDue, readWall, type WallDue, wallOfDue } from '../time/local-time.ts';
import { dateOf, toWall } from '../time/zone.ts';
import type { Situation } from './draft.ts';
import { type Planned, plannedAfter } from './planned.ts';
import { dueWindowStart, isSeveralADay, scheduleOf, seriesFor } from './schedule.ts';
import { claimsIn, dueDayEnd, isApproved } from './words.ts';

export type Dating = Pick<Round, 'due' | 'occurrence' | 'archived'>;

function asPlanned(planned: Planned | null): Dating {
  return { due: planned?.due ?? null, occurrence: planned?.occurrence ?? null, archived: planned === null };
}

function offSeries(due: Due | null): Dating {
  return { due, occurrence: null, archived: false };
}

export function firstDating({ chore, context }: Situation, member: Id | null): Dating {
  const schedule = scheduleOf(chore.settings, member);
  const series = seriesFor(schedule, context.zone);
  if (series) return asPlanned(plannedAfter(chore, series, { member, occurrence: null }, context.now));
  return offSeries(schedule.due ? readDue(context.zone, schedule.due) : null);
}

/** When the round after this one is due, if this one closes now. */
export function nextDating(situation: Situation, round: Round): Dating {
  const { chore, context } = situation;
  const schedule = scheduleOf(chore.settings, round.member);
  const series = seriesFor(schedule, context.zone);
  if (series) {
    // Work done early settles its own occurrence, and late work never piles up.
    const next = plannedAfter(chore, series, round, context.now);
    const settled = next && settlesToo(situation, round, next.due) ? next.occurrence : null;
    const planned = settled
      ? plannedAfter(chore, series, { member: round.member, occurrence: settled }, context.now)
      : next;
    // A rule that has run out remembers its last occurrence, or a later close would bring back work done early.
    return { ...asPlanned(planned), occurrence: planned?.occurrence ?? settled ?? round.occurrence };
  }
  if (!schedule.repeat_after || !schedule.due) return offSeries(null);
  const doneAt = claimsIn(chore, round).findLast(isApproved)?.made_at;
  const from = doneAt ?? round.due ?? context.now;
  return offSeries(afterInterval(context.zone, context.now, schedule.due, schedule.repeat_after, from));
}

/** A cat fed a day late at 07:55 is not due again at 08:00. */
function settlesToo({ chore, context }: Situation, round: Round, next: Due): boolean {
  const { settings } = chore;
  const latest = claimsIn(chore, round).at(-1);
  if (!latest || settings.criteria === 'shared' || settings.criteria === 'rotation') return false;
  const lateFrom = isSeveralADay(scheduleOf(settings, round.member)) ? round.due?.at : dueDayEnd(context, round);
  return lateFrom !== undefined && latest.made_at >= Math.max(lateFrom, dueWindowStart(settings, context.zone, next));
}

function afterInterval(zone: TimeZone, now: Instant, start: LocalTime, interval: Duration, from: Instant | Due): Due {
  const span = readSpan(interval);
  const elapsed = elapsedLength(span);
  if (elapsed !== undefined) {
    const base = typeof from === 'number' ? from : from.at;
    const steps = Math.max(1, Math.floor((now - base) / elapsed) + 1);
    return { at: base + steps * elapsed, date_only: false };
  }
  let { wall, dateOnly } = intervalBase(zone, readWall(zone, start), from);
  for (;;) {
    wall = calendarStep(wall, span);
    const due = dueAtWall(zone, { wall, dateOnly });
    if (due.at > now) return due;
  }
}

function intervalBase(zone: TimeZone, start: WallDue, from: Instant | Due): WallDue {
  const onDateOf = (wall: number): WallDue => ({ ...start, wall: dateOf(wall) + start.wall - dateOf(start.wall) });
  if (typeof from === 'number') return onDateOf(toWall(zone, from));
  // A time that the clocks pushed forward moved for that day only.
  const old = wallOfDue(zone, from);
  const usual = onDateOf(old.wall);
  return usual.dateOnly === old.dateOnly && dueAtWall(zone, usual).at === from.at ? usual : old;
}

const MOST_OCCURRENCES_IN_A_WINDOW = 1000;

/**
 * Under `carry`, when a waiting claim stops holding its round: once the next occurrence still to come has a due window
 * that began after the claim was made. Otherwise yesterday's unanswered claim would hide today's chore.
 */
export function carryReleaseOf({ chore, context }: Situation, round: Round, claim: Claim): Instant | undefined {
  const series = seriesFor(scheduleOf(chore.settings, round.member), context.zone);
  if (!series || chore.settings.pending_claim !== 'carry') return undefined;
  let isNextFrom = claim.made_at;
  for (let step = 0; step < MOST_OCCURRENCES_IN_A_WINDOW; step += 1) {
    const next = plannedAfter(chore, series, round, isNextFrom)?.due;
    if (!next) return undefined;
    const opens = dueWindowStart(chore.settings, context.zone, next);
    if (opens > claim.made_at) return opens < next.at ? Math.max(opens, isNextFrom) : undefined;
    isNextFrom = next.at;
  }
  return undefined;
}

/** Whether the rule comes round again within a week, so that a pause can let this round go. */
export function comesAgainSoon({ chore, context }: Situation, round: Round): boolean {
  const { zone } = context;
  const own = round.occurrence;
  const next = own && seriesFor(scheduleOf(chore.settings, round.member), zone)?.after(own.at);
  if (!own || !next) return false;
  const weekLater = calendarStep(dateOf(wallOfDue(zone, own).wall), { count: 1, unit: 'w' });
  return dateOf(wallOfDue(zone, next).wall) <= weekLater;
}
