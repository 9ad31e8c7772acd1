// A rule's occurrences as overrides leave them.
import type { Due, Id, Instant } from '../../schema/basics.ts';
import type { Chore, Round } from '../../schema/records.ts';
import type { Override } from '../../schema/rota.ts';
import type { Series } from '../time/series.ts';

export interface Planned {
  occurrence: Due;
  due: Due;
}

export function overrideOf({ overrides }: Chore, member: Id | null, occurrence: Due | null): Override | undefined {
  return overrides.find((override) => override.member === member && override.occurrence.at === occurrence?.at);
}

/** The first occurrence after the round's own that is not skipped, and whose due time is later than `at`. */
export function plannedAfter(
  chore: Chore,
  series: Series,
  { member, occurrence: own }: Pick<Round, 'member' | 'occurrence'>,
  at: Instant,
): Planned | null {
  const isAhead = (override: Override): boolean => !override.skip && (override.due ?? override.occurrence).at > at;
  const isAfterOwn = ({ occurrence }: Override): boolean => own === null || occurrence.at > own.at;
  // One that was put off is still to come after its scheduled time. Overrides are kept in order.
  const putOff = chore.overrides.find(
    (override) =>
      override.member === member && override.occurrence.at <= at && isAfterOwn(override) && isAhead(override),
  );
  let occurrence = putOff?.occurrence ?? series.after(Math.max(at, own?.at ?? at));
  for (; occurrence; occurrence = series.after(occurrence.at)) {
    const override = overrideOf(chore, member, occurrence);
    if (!override || isAhead(override)) return { occurrence, due: override?.due ?? occurrence };
  }
  return null;
}

/** Gives a round's turn to whoever an override names, or back to the mark. */
export function giveAsPlanned(chore: Chore, round: Round): void {
  const to = round.archived ? null : overrideOf(chore, round.member, round.occurrence)?.to;
  if (to) round.given = to;
  else delete round.given;
}
