// What goals do at each settling. The pipeline calls these, because they follow from the state and not from one signal.

import {
  aboutAward,
  aboutGoal,
  entrantsOf,
  playersOf,
  prizeOf,
  pursuitsOf,
  type Ruling,
  ruleOn,
} from '../../engines/goals/awards.ts';
import { noteEntry, noteRow } from '../../engines/goals/book.ts';
import { concernedSince, type Judged } from '../../engines/goals/concerned.ts';
import { needsDays, noteDuties } from '../../engines/goals/duties.ts';
import { fold } from '../../engines/goals/fold.ts';
import { ruleByFormer } from '../../engines/goals/former.ts';
import { pageOn } from '../../engines/goals/pages.ts';
import { ladderOf, multiplierOf, ranksHeld, ruleOnRank } from '../../engines/goals/ranks.ts';
import { endReign, keepingOf, ruleOnUpkeep } from '../../engines/goals/upkeep.ts';
import { usesPoints } from '../../engines/points/players.ts';
import type { Occasion } from '../../engines/settle/occasion.ts';
import { addDays } from '../../engines/statistics/periods.ts';
import type { Day, Id } from '../../schema/basics.ts';
import type { Duty, FormerReign, Goal, Rules } from '../../schema/goal-records.ts';
import { isRank } from '../../schema/goals.ts';
import type { HouseholdSettings } from '../../schema/settings.ts';
import type { HistoryEntry } from '../../schema/signals.ts';
import type { UnitOfWork } from '../work/unit-of-work.ts';
import { changeGoals, give, todayIn } from './state.ts';

/** The ledger's rows from `firstRow` on are those that the entry caused. */
export function noteForGoals(work: UnitOfWork, entry: HistoryEntry, firstRow: number): void {
  const { goals, settings } = work.household;
  if (goals.list.length === 0) return;
  const zone = settings.time_zone;
  const rows = work.ledger.slice(firstRow);
  work.change({ goals: rows.reduce((noted, row) => noteRow(noted, zone, row), noteEntry(goals, zone, entry)) });
}

/** Before settling closes any round: ends the day if it is over, or else notes what a command has changed. */
export function noteBeforeSettling(work: UnitOfWork, by: Occasion['by']): void {
  const { goals, members } = work.household;
  if (goals.noting === null) return;
  if (goals.noting !== todayIn(work)) {
    const { day, duties, away } = pageOn(goals, goals.noting);
    // Only a change of time zone ends a day by a command, and then early.
    const excused = work.blameless || by === 'command' ? members.map(({ id }) => id) : away;
    if (duties.length + excused.length > 0) work.emit({ type: 'goal_day_ended', day, duties, away: excused });
    changeGoals(work, { noting: todayIn(work) });
  } else if (by === 'command') {
    const wasMissed = ({ chore, round }: Duty): boolean =>
      work.history.some(
        ({ signal }) => signal.type === 'chore_missed' && signal.chore === chore && signal.round === round,
      );
    work.change({ goals: noteDuties(work.household, work.now, (duty) => !wasMissed(duty)) });
  }
}

/** How each household in memory stood when a review last found nothing to do. */
const lastInOrder = new WeakMap<HouseholdSettings, Judged & { today: Day }>();

/** Whether someone's goals may stand differently than in the last review. Null is the team. */
type Concerns = (member: Id | null) => boolean;

function concernsIn(work: UnitOfWork): Concerns {
  const { household } = work;
  const last = lastInOrder.get(household.settings);
  const concerned = last?.today === todayIn(work) ? concernedSince(last, household) : undefined;
  // Once the review itself has changed anything, that may concern anyone.
  return (member) =>
    !concerned || work.household !== household || (member === null ? concerned.size > 0 : concerned.has(member));
}

/** Gives and takes back awards until all stand as they should. `react` lets the other managers pay each one. */
export function reviewGoals(work: UnitOfWork, react: () => void): void {
  if (work.household.goals.list.length === 0) return;
  const noting = needsDays(work.household.goals) ? todayIn(work) : null;
  if (noting !== work.household.goals.noting) changeGoals(work, { noting });
  work.change({ goals: noteDuties(work.household, work.now, () => false) });

  const concerns = concernsIn(work);
  // One goal's prize may meet a rank, and that rank a goal that counts its awards; but never in a circle.
  let passes = 2 * work.household.goals.list.length + 2;
  for (let seen = -1; seen !== work.household.sequence; passes -= 1) {
    if (passes < 0) throw new Error('Awards keep causing each other');
    seen = work.household.sequence;
    const { household } = work;
    for (const step of stepsOf(work, concerns)) {
      if (work.household.goals.stale) return;
      step();
      react();
    }
    const { settings, goals, members } = household;
    if (work.household === household) lastInOrder.set(settings, { goals, members, today: todayIn(work) });
  }
  setMultipliers(work, concerns);
  work.change({ goals: fold(work.household, todayIn(work)) });
}

export function setMultipliers(work: UnitOfWork, concerns: Concerns = () => true): void {
  for (const member of work.household.members) {
    if (!concerns(member.id)) continue;
    const multiplier = multiplierOf(work.household.goals, member.id);
    if (multiplier !== member.multiplier) work.changeMember(member.id, () => ({ multiplier }));
  }
}

/** Ranks come last, since every other prize counts toward them. */
function stepsOf(work: UnitOfWork, concerns: Concerns): (() => void)[] {
  const { goals, members } = work.household;
  const each = <Item>(
    items: Item[],
    review: (work: UnitOfWork, item: Item, concerns: Concerns) => void,
  ): (() => void)[] => items.map((item) => () => review(work, item, concerns));
  const ids = members.map(({ id }) => id);
  const others = goals.list.filter(({ settings }) => !isRank(settings));
  const isWhole = goals.open_from === null;
  return [
    ...each(isWhole ? goals.list.flatMap((goal) => goal.former.map((rules) => ({ goal, rules }))) : [], reviewFormer),
    ...each(others, reviewGoal),
    ...each(isWhole ? goals.former_reigns : [], reviewFormerReign),
    ...each(ids, reviewUpkeep),
    ...each(ladderOf(goals), reviewRank),
    ...each(ids, crown),
  ];
}

function carryOut(work: UnitOfWork, goal: Goal, { won, lost }: Ruling): void {
  for (const award of lost) work.emit({ type: 'goal_taken_back', ...aboutAward(goal, award), by_hand: false });
  for (const win of won) give(work, goal, { ...win, ...prizeOf(work.household, goal.settings) });
}

function reviewGoal(work: UnitOfWork, goal: Goal, concerns: Concerns): void {
  const { household } = work;
  for (const pursuit of pursuitsOf(household, goal, todayIn(work))) {
    if (concerns(pursuit.member)) carryOut(work, goal, ruleOn(household, pursuit));
  }
}

function reviewFormer(work: UnitOfWork, { goal, rules }: { goal: Goal; rules: Rules }): void {
  carryOut(work, goal, ruleByFormer(work.household, goal, rules));
}

function reviewFormerReign(work: UnitOfWork, former: FormerReign): void {
  const { household } = work;
  const rank = household.goals.list.find(({ id }) => id === former.reign.goal);
  if (!rank) return;
  const { won, lost } = ruleOnUpkeep(household.goals, former, addDays(former.until, -1), former.until);
  carryOut(work, rank, { won: playersOf(household, rank).includes(former.member) ? won : [], lost });
}

function reviewRank(work: UnitOfWork, rank: Goal, concerns: Concerns): void {
  const { household } = work;
  const entrants = entrantsOf(household, rank);
  for (const member of household.members.filter(({ id }) => entrants.includes(id))) {
    if (concerns(member.id)) carryOut(work, rank, ruleOnRank(household, rank, member, todayIn(work)));
  }
}

function reviewUpkeep(work: UnitOfWork, member: Id, concerns: Concerns): void {
  if (!concerns(member)) return;
  const { goals } = work.household;
  const keeping = keepingOf(goals, member);
  if (!keeping || ranksHeld(goals, member).at(-1) !== keeping.rank) return;
  const { status, won, lost } = ruleOnUpkeep(goals, { ...keeping, member }, todayIn(work), todayIn(work));
  carryOut(work, keeping.rank, { won: usesPoints(work.household, member) ? won : [], lost });
  if (status === keeping.reign.status) return;
  changeGoals(work, { reigns: { ...goals.reigns, [member]: { ...keeping.reign, status } } });
  work.emit({ type: 'goal_upkeep_changed', ...aboutGoal(keeping.rank), member, status });
}

/** A new highest rank, up or down, starts its upkeep afresh. Someone who has left has none to keep. */
function crown(work: UnitOfWork, member: Id, concerns: Concerns): void {
  if (!concerns(member)) return;
  const { goals, sequence, members } = work.household;
  const isHere = members.some(({ id, removed_at }) => id === member && removed_at === null);
  const goal = isHere ? ranksHeld(goals, member).at(-1)?.id : undefined;
  if (goal === goals.reigns[member]?.goal) return;
  const ended = endReign(goals, member, todayIn(work));
  const fresh = { since: todayIn(work), sequence, status: 'active', cycle: null } as const;
  changeGoals(work, { ...ended, reigns: { ...ended.reigns, ...(goal && { [member]: { goal, ...fresh } }) } });
}
