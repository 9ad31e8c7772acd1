import type { Due, Id, Instant } from '../../schema/basics.ts';
import { NO_GOALS } from '../../schema/goals.ts';
import type { Chore, Household, Round } from '../../schema/records.ts';
import { makeClaim } from '../chores/claims.ts';
import { contextOf, revise } from '../chores/draft.ts';
import { isOpen, openShares, responsibleFor } from '../chores/words.ts';
import { membersAfter, membersBesides } from '../fair-shares/foresight.ts';
import { settle } from './settle.ts';
import { householdWake } from './wake.ts';

export interface Turn {
  due: Due | null;
  members: Id[];
}

/** A long holiday passes round after round in which nothing is owed; the forecast gives up after this many steps. */
const MOST_STEPS = 200;

/** A chore's next turns, found by running the real rules with everyone doing their share just in time. */
export function forecast(household: Household, chore: Chore, now: Instant, count: number): Turn[] {
  const merged = new Map<string, Turn>();
  const start = { ...household, goals: NO_GOALS, members: membersBesides(household, chore, now) };
  for (const round of chore.rounds) {
    const alone = { ...chore, rounds: [round], claims: chore.claims.filter((claim) => claim.round === round.number) };
    for (const [index, { due, members }] of turnsOf({ ...start, chores: [alone] }, now, count).entries()) {
      const key = due ? `${due.at} ${due.date_only}` : String(index);
      merged.set(key, { due, members: [...(merged.get(key)?.members ?? []), ...members] });
    }
  }
  const order = ({ due }: Turn): number => due?.at ?? Number.MAX_SAFE_INTEGER;
  return [...merged.values()].sort((a, b) => order(a) - order(b)).slice(0, count);
}

function turnsOf(start: Household, from: Instant, count: number): Turn[] {
  const turns: Turn[] = [];
  let household = settle(start, from, { by: 'command', touches: () => true }).household;
  for (let step = 0; step < MOST_STEPS && turns.length < count; step += 1) {
    const [chore] = household.chores;
    const round = chore?.rounds[0];
    if (!chore || !round) break;
    const wake = householdWake(household);
    const doAt = Math.max(household.settled_at, (round.due?.at ?? 0) - 1);
    const members = openShares({ chore, context: contextOf(household, doAt) }, round).map(responsibleFor);

    if (members.length > 0 && (wake === null || wake > doAt)) {
      // Undated rounds all look alike, unless the turn changes hands.
      if (!round.due && chore.mark === null && turns.length > 0) break;
      turns.push({ due: round.due, members });
      household = doRound(household, chore, round, doAt);
    } else if (wake === null) {
      break;
    } else {
      household = settle(household, wake, { by: 'time', touches: () => false }).household;
    }
  }
  return turns;
}

function doRound(household: Household, chore: Chore, { number }: Round, at: Instant): Household {
  const done = revise(chore, contextOf(household, at), (draft) => {
    for (const round of draft.chore.rounds) {
      for (const share of round.shares) {
        if (isOpen(draft, round, share)) makeClaim(draft, { round, share }, `${number}-${share.owner}`, true);
      }
    }
  });
  const members = membersAfter(household, done.signals, at);
  return settle({ ...household, members, chores: [done.chore] }, at, { by: 'command', touches: () => true }).household;
}
