import type { Due, Id, Instant } from '../../schema/basics.ts';
import { NO_GOALS } from '../../schema/goals.ts';
import type { Chore, Household, Round } from '../../schema/records.ts';
import { makeClaim } from '../chores/claims.ts';
import { contextOf, revise } from '../chores/draft.ts';
import { isDormant, isOpen, openShares, responsibleFor } from '../chores/words.ts';
import { membersAfter, membersBesides } from '../fair-shares/foresight.ts';
import { hasAbsenceToBegin } from './absences.ts';
import { type Settling, settle } from './settle.ts';
import { householdWake } from './wake.ts';

export interface Turn {
  due: Due | null;
  /** The time of the rule that it stands for, which stays when it is moved. */
  occurrence: Due | null;
  members: Id[];
}

/** A long holiday passes round after round in which nothing is owed; the forecast gives up after this many steps without a turn. */
const MOST_IDLE_STEPS = 800;

const AFTER_COMMAND: Settling = { by: 'command', touches: () => true };

/** A chore's next turns, found by running the real rules with everyone doing their share just in time. */
export function forecast(
  household: Household,
  chore: Chore,
  now: Instant,
  count: number,
  until: Instant = Number.POSITIVE_INFINITY,
): Turn[] {
  const merged = new Map<string, Turn>();
  const start = { ...household, goals: NO_GOALS, members: membersBesides(household, chore, now) };
  for (const round of chore.rounds) {
    const alone = { ...chore, rounds: [round], claims: chore.claims.filter((claim) => claim.round === round.number) };
    for (const [index, { due, occurrence, members }] of turnsOf(
      { ...start, chores: [alone] },
      now,
      count,
      until,
    ).entries()) {
      const key = due ? `${due.at} ${due.date_only}` : String(index);
      merged.set(key, { due, occurrence, members: [...new Set([...(merged.get(key)?.members ?? []), ...members])] });
    }
  }
  const order = ({ due }: Turn): number => due?.at ?? Number.MAX_SAFE_INTEGER;
  return [...merged.values()].sort((a, b) => order(a) - order(b)).slice(0, count);
}

function turnsOf(start: Household, from: Instant, count: number, until: Instant): Turn[] {
  const turns: Turn[] = [];
  let household = settle(start, from, AFTER_COMMAND).household;
  for (let idle = 0; idle < MOST_IDLE_STEPS && turns.length < count; idle += 1) {
    const [chore] = household.chores;
    const round = chore?.rounds[0];
    if (!chore || !round || isDormant(chore, round) || (round.due?.at ?? household.settled_at) > until) break;
    const wake = householdWake(household);
    const doAt = Math.max(household.settled_at, (round.due?.at ?? 0) - 1);
    const members = openShares({ chore, context: contextOf(household, doAt) }, round).map(responsibleFor);

    if (members.length > 0 && (wake === null || wake > doAt)) {
      // Undated rounds all look alike, unless the turn changes hands.
      if (!round.due && chore.mark === null && turns.length > 0) break;
      turns.push({ due: round.due, occurrence: round.occurrence, members });
      idle = 0;
      household = doRound(household, chore, round, doAt);
    } else if (wake === null || round.archived) {
      break;
    } else {
      household = woken(household, wake);
    }
  }
  return turns;
}

function woken(household: Household, wake: Instant): Household {
  const settled = settle(household, wake, { by: 'time', touches: () => false }).household;
  return hasAbsenceToBegin(settled, wake) ? settle(settled, wake, AFTER_COMMAND).household : settled;
}

/** How things will stand if nobody does anything until then. */
export function householdAt(start: Household, at: Instant): Household {
  let household = { ...start, goals: NO_GOALS };
  for (let wake = householdWake(household); wake !== null && wake <= at; wake = householdWake(household)) {
    household = woken(household, wake);
  }
  return household;
}

function doRound(household: Household, chore: Chore, { number }: Round, at: Instant): Household {
  const done = revise(chore, contextOf(household, at), (draft) => {
    for (const round of draft.chore.rounds) {
      for (const share of round.shares) {
        for (let time = 0; isOpen(draft, round, share); time += 1) {
          makeClaim(
            draft,
            { round, share },
            { id: `${number}-${share.owner}-${time}`, madeAt: draft.context.now, vouched: 'complete' },
          );
        }
      }
    }
  });
  const members = membersAfter(household, done.signals, at);
  return settle({ ...household, members, chores: [done.chore] }, at, AFTER_COMMAND).household;
}
