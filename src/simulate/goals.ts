// What a scenario can expect of goals, read from the same view that the API serves.
import { findGoal } from '../engines/goals/settings.ts';
import { findMember } from '../engines/household/lookup.ts';
import type { StandingView } from '../schema/goal-views.ts';
import { goalViews } from '../views/goals.ts';
import type { Reader } from '../views/wording.ts';

/** `Goal/Member`, or a team's goal alone. Either name may itself hold a slash, so every split is tried. */
export function findStanding(reader: Reader, label: string): StandingView | undefined {
  const { household } = reader;
  const { goals } = goalViews(reader);
  const standingOf = (goal: string, member: string | null | undefined): StandingView[] =>
    goals.find(({ id }) => id === findGoal(household, goal)?.id)?.standings.filter((one) => one.member === member) ??
    [];
  const members = [...label.matchAll(/\//g)].flatMap(({ index }) =>
    standingOf(label.slice(0, index), findMember(household, label.slice(index + 1))?.id),
  );
  return members[0] ?? standingOf(label, null)[0];
}

export function findRank(reader: Reader, name: string): Record<string, unknown> | undefined {
  const view = goalViews(reader).ranks.find(({ member }) => member === findMember(reader.household, name)?.id);
  if (!view) return undefined;
  const { rank, next, upkeep } = view;
  return {
    ...view,
    rank: rank?.name ?? null,
    next: next?.name ?? null,
    upkeep: upkeep?.progress ?? null,
    keep_by: upkeep?.until ?? null,
  };
}
