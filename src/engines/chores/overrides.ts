// Skipping, moving or giving away an occurrence that is still to come.

import { dequal } from 'dequal/lite';
import { type Due, type Id, LIMITS } from '../../schema/basics.ts';
import { limitReached } from '../../schema/limits.ts';
import type { Round } from '../../schema/records.ts';
import type { Refusal } from '../../schema/refusals.ts';
import type { Override } from '../../schema/rota.ts';
import { withChanges } from '../household/lookup.ts';
import type { Series } from '../time/series.ts';
import { DAY, midnightFrom, startOfDay } from '../time/zone.ts';
import { numberRound } from './calendar-rota.ts';
import { aboutChore, type Draft, type Situation } from './draft.ts';
import { giveAsPlanned, overrideOf, plannedAfter } from './planned.ts';
import { markByCalendar } from './rotation.ts';
import { closeRound, redate } from './rounds.ts';
import { endsAtMidnight, resetOf, scheduleOf, seriesFor } from './schedule.ts';
import { claimsIn, placeOf } from './words.ts';

export type OverrideChanges = Partial<Pick<Override, 'skip' | 'due' | 'to'>>;

function seriesOfRound({ chore, context }: Situation, round: Round): Series | undefined {
  return seriesFor(scheduleOf(chore.settings, round.member), context.zone);
}

/** Whether it is this round's unclaimed occurrence, a later one, or one just skipped that can still come back. */
export function isComing(situation: Situation, round: Round, occurrence: Due): boolean {
  const { chore, context } = situation;
  const series = seriesOfRound(situation, round);
  if (chore.settings.archived) return false;
  if (!series || !round.occurrence || !dequal(series.after(occurrence.at - 1), occurrence)) return false;
  const isUnclaimed = claimsIn(chore, round).length === 0;
  if (occurrence.at === round.occurrence.at && !round.archived) return isUnclaimed;

  const override = overrideOf(chore, round.member, occurrence);
  if ((override?.due ?? occurrence).at <= context.now) return false;
  if (occurrence.at > round.occurrence.at) return true;
  const next = plannedAfter(chore, series, { member: round.member, occurrence }, context.now);
  return override?.skip === true && isUnclaimed && (next ? next.occurrence.at === round.occurrence.at : round.archived);
}

/** A round that ran into its neighbour's would swallow it, or be swallowed. */
function movesTooFar(situation: Situation, round: Round, occurrence: Due, { at }: Due): boolean {
  const { zone } = situation.context;
  const byDay = endsAtMidnight(resetOf(situation.chore.settings));
  const series = seriesOfRound(situation, round);
  const earlier = series?.after(byDay ? startOfDay(zone, at - 1) : at - 1);
  const later = series?.after(occurrence.at);
  const end = byDay ? midnightFrom(zone, at) : at;
  return (earlier?.at ?? occurrence.at) < occurrence.at || (later?.at ?? Number.POSITIVE_INFINITY) <= end;
}

/** On an `independent` chore, without `member`, it changes every round for which the occurrence is still to come. */
export function setOverride(draft: Draft, occurrence: Due, changes: OverrideChanges, member?: Id): Refusal | undefined {
  const { chore, context } = draft;
  const { due, to } = changes;
  if (chore.settings.archived) return { code: 'chore_archived' };
  if (to && chore.mark === null) return { code: 'invalid_chore', setting: 'criteria', reason: 'not_a_rotation' };
  const stranger = [to, member].find((who) => who && !placeOf(chore, who));
  if (stranger) return { code: 'not_assigned', member: stranger };
  const rounds = chore.rounds.filter(
    (round) => (!member || round.member === null || round.member === member) && isComing(draft, round, occurrence),
  );
  if (rounds.length === 0) return { code: 'no_occurrence' };
  // Putting it back to a time that has come would make it late, or missed, on the spot.
  const isPutOff = (round: Round): boolean => round.occurrence?.at !== occurrence.at || round.due?.at !== occurrence.at;
  const time = due === null && rounds.some(isPutOff) ? occurrence : due;
  if (time && time.at <= context.now) return { code: 'due_in_past' };
  if (due && rounds.some((round) => movesTooFar(draft, round, occurrence, due))) return { code: 'too_far_moved' };

  // Those of the last day stay, since a round that is taken back may need them again.
  const isOver = (old: Override): boolean =>
    (old.due ?? old.occurrence).at < context.now - DAY &&
    !chore.rounds.some((round) => round.occurrence?.at === old.occurrence.at);
  chore.overrides = chore.overrides.filter((old) => !isOver(old));
  for (const round of rounds) change(draft, round, occurrence, changes);
  return chore.overrides.length > LIMITS.overrides ? limitReached('overrides') : undefined;
}

function change(draft: Draft, round: Round, occurrence: Due, changes: OverrideChanges): void {
  const { chore } = draft;
  const old = overrideOf(chore, round.member, occurrence);
  const before = old ?? { occurrence, member: round.member, skip: false, due: null, to: null };
  const override = withChanges<Override>(before, changes);
  if (dequal(override.due, occurrence)) override.due = null;
  const others = chore.overrides.filter((other) => other !== old);
  const isPlain = !override.skip && !override.due && !override.to;
  chore.overrides = (isPlain ? others : [...others, override]).sort((a, b) => a.occurrence.at - b.occurrence.at);
  draft.signals.push({ type: 'occurrence_changed', ...aboutChore(chore), ...override });

  const isOwn = occurrence.at === round.occurrence?.at && !round.archived;
  const comesBack = !isOwn && !override.skip && (round.archived || occurrence.at < (round.occurrence?.at ?? 0));
  if (isOwn && override.skip) {
    closeRound(draft, round, { cause: 'skip', open: 'neutral' });
  } else if (isOwn || comesBack) {
    const due = override.due ?? occurrence;
    const isMoved = changes.due !== undefined && !dequal(due, round.due);
    if (comesBack || isMoved) redate(draft, round, { due, occurrence, archived: false });
    if (comesBack) {
      numberRound(draft, round);
      markByCalendar(draft);
    }
    if (comesBack || changes.to !== undefined) giveAsPlanned(chore, round);
  }
}
