import { playersOf, winnings } from '../engines/goals/awards.ts';
import { findGoal, validGoal } from '../engines/goals/settings.ts';
import { FOREVER, nearestWindow } from '../engines/goals/windows.ts';
import { currentMembers } from '../engines/household/lookup.ts';
import type { Id } from '../schema/basics.ts';
import type { Goal } from '../schema/goal-records.ts';
import type { AwardView, GoalPreview, GoalsView, GoalView } from '../schema/goal-views.ts';
import { isRank, type NewGoal } from '../schema/goals.ts';
import { type Answer, accept, refuse } from '../schema/refusals.ts';
import { rankView } from './goals/ranks.ts';
import { standingView } from './goals/standings.ts';
import { sayGoal, todayOf } from './goals/words.ts';
import { type Reader, showsPoints } from './wording.ts';

function goalView(reader: Reader, goal: Goal): GoalView {
  const { id, settings } = goal;
  const window = nearestWindow(settings, todayOf(reader)) ?? FOREVER;
  const players = playersOf(reader.household, goal);
  return {
    id,
    ...settings,
    ...sayGoal(reader, settings),
    rank: isRank(settings),
    window_start: window.from === FOREVER.from ? null : window.from,
    window_end: window.until === FOREVER.until ? null : window.until,
    players,
    standings: (settings.together ? [null] : players).map((one) => standingView(reader, goal, window, one, players)),
  };
}

function awardViews({ household: { goals } }: Reader, members: Id[]): AwardView[] {
  const latest = new Map(goals.awards.map((award) => [`${award.goal}/${award.member}`, award]));
  return [...latest.values()]
    .filter(({ member }) => members.includes(member))
    .sort((a, b) => Number(b.id) - Number(a.id))
    .map(({ id, goal, member, day, points, taken_away }) => {
      const { name = '', picture = null } = goals.list.find((other) => other.id === goal)?.settings ?? {};
      return {
        id,
        goal,
        name,
        picture,
        member,
        day,
        points,
        taken_away,
        times_won: winnings(goals, goal, member).times,
      };
    });
}

/** Empty for a reader whose points are off, and silent about any member whose points are. */
export function goalViews(reader: Reader): GoalsView {
  const { household } = reader;
  if (!showsPoints(reader)) return { goals: [], ranks: [], awards: [] };
  const players = currentMembers(household).filter(({ id }) => showsPoints(reader, id));
  return {
    goals: household.goals.list.map((goal) => goalView(reader, goal)),
    ranks: players.flatMap((member) => rankView(reader, member) ?? []),
    awards: awardViews(
      reader,
      players.map(({ id }) => id),
    ),
  };
}

/** With `ref`, these are changes to that goal. */
export function previewGoal(reader: Reader, changes: NewGoal, ref?: string): Answer<GoalPreview> {
  const { household, now } = reader;
  if (!showsPoints(reader)) return refuse({ code: 'points_off' });
  const goal = ref === undefined ? undefined : findGoal(household, ref);
  if (ref !== undefined && !goal) return refuse({ code: 'unknown_goal', name: ref });
  const settings = validGoal(household, now, changes, goal);
  return settings.ok ? accept(sayGoal(reader, settings.result)) : settings;
}
