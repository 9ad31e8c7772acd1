// `rotation_pick: calendar`: the turn is the occurrence's number, modulo the assignees.
import type { Id } from '../../schema/basics.ts';
import type { Chore, Round } from '../../schema/records.ts';
import type { ChoreSettings } from '../../schema/settings.ts';
import type { Situation } from './draft.ts';
import { seriesFor } from './schedule.ts';

export function followsCalendar({ criteria, rotation_pick }: ChoreSettings): boolean {
  return criteria === 'rotation' && rotation_pick === 'calendar';
}

/** Whose the current round is by the rota. */
export function calendarTurn({ settings: { assignees }, rounds }: Chore): Id | null {
  return assignees[(rounds[0]?.nth ?? 0) % assignees.length] ?? null;
}

/** Counts on from the round before, so that a rota of many years is not walked from its start each time. */
export function numberRound({ chore, context }: Situation, round: Round, before?: Round): void {
  const series = followsCalendar(chore.settings) ? seriesFor(chore.settings, context.zone) : undefined;
  const at = round.occurrence?.at;
  if (!series || at === undefined) return;
  if (before?.occurrence && before.nth !== undefined && before.occurrence.at <= at) {
    round.nth = before.nth + series.count(before.occurrence.at, at);
  } else {
    round.nth = series.count(null, at - 1);
  }
}
