import type { Day, Id } from '../../schema/basics.ts';
import { FORGIVABLE_DAYS } from '../../schema/mending.ts';
import type { Break, Chore, Claim, Tally } from '../../schema/records.ts';
import type { Miss } from '../../schema/signals.ts';
import { addDays } from '../statistics/periods.ts';
import { writeDate } from '../time/local-time.ts';
import { aboutChore, type Context, changeTally, type Draft, nextSerial, tallyOf } from './draft.ts';
import { hasEnoughTimes } from './times.ts';
import { dayOwed, dueDayOf, dueHasCome } from './words.ts';

export const MISSES_PER_PENALTY = 5;

/** Only a share's first approved or carried claim in a round adds to the streak, and only if it pays the owner. */
export function addToStreak(draft: Draft, claim: Claim): void {
  const { chore } = draft;
  if (claim.pays !== claim.owner || !hasEnoughTimes(chore, claim)) return;
  const isSibling = (other: Claim): boolean => other.round === claim.round && other.owner === claim.owner;
  if (chore.claims.some((other) => other.place !== 'detached' && isSibling(other) && other.added_to_streak)) return;
  claim.added_to_streak = true;
  changeTally(draft, claim.owner, { streak: tallyOf(chore, claim.owner).streak + 1 });
}

/** A streak of 0 is still at stake while forgiving an earlier break could bring it back. */
export function hasStreakAtStake(chore: Chore, member: Id): boolean {
  const { streak, breaks = [] } = tallyOf(chore, member);
  return streak > 0 || breaks.length > 0;
}

export function firstForgivableDay({ zone, now }: Pick<Context, 'zone' | 'now'>): Day {
  return addDays(writeDate(zone, now), -FORGIVABLE_DAYS);
}

function fromFirst<Item>(items: Item[], isKept: (item: Item) => boolean): Item[] {
  const first = items.findIndex(isKept);
  return first < 0 ? [] : items.slice(first);
}

function dayOfBreak({ chore, context }: Draft, number: number): Day {
  const round = chore.rounds.find((current) => current.number === number);
  // A round with no due time closes at midnight, which belongs to the day that it ends.
  return round && dueHasCome(context, round) ? dueDayOf(context, round) : writeDate(context.zone, context.now - 1);
}

/** `dropped` is a carried claim that had added to the streak, and turned out not to be done. */
export function loseStreak(draft: Draft, member: Id, round: number, dropped?: Claim): void {
  const { chore, context } = draft;
  if (!hasStreakAtStake(chore, member)) return;
  const { streak, breaks = [] } = tallyOf(chore, member);
  const day = dropped ? dayOwed(dropped) : dayOfBreak(draft, round);
  if (streak === 0 && breaks.some((other) => other.round === round && other.day === day)) return;

  const lost = streak > 0 ? { round, streak, lost_on: writeDate(context.zone, context.now) } : null;
  const added: Break = { round, day, done: dropped ? Math.max(0, streak - 1) : streak, lost };
  const oldest = firstForgivableDay(context);
  const kept = fromFirst([...breaks, added], (other) => other.day >= oldest && (other.done > 0 || other.lost !== null));
  changeTally(draft, member, { streak: 0, breaks: kept });
  if (lost) draft.signals.push({ type: 'streak_lost', ...aboutChore(chore), member, round, streak });
}

/** Makes some breaks neutral, so that what was done on both sides of each is one run. */
export function mendStreak(draft: Draft, member: Id, isMended: (at: Break) => boolean): void {
  const { streak, breaks = [] } = tallyOf(draft.chore, member);
  if (!breaks.some(isMended)) return;
  const kept: Break[] = [];
  let done = 0;
  let losses: NonNullable<Break['lost']>[] = [];
  const unsay = (): void => {
    for (const loss of losses)
      draft.signals.push({ type: 'streak_restored', ...aboutChore(draft.chore), member, ...loss });
    losses = [];
  };
  for (const at of breaks) {
    done += at.done;
    if (isMended(at)) {
      if (at.lost) losses.push(at.lost);
      continue;
    }
    // A break that had nothing to lose now ends the run, so the loss announced last stands for it.
    kept.push({ ...at, done, lost: at.lost ?? losses.pop() ?? null });
    done = 0;
    unsay();
  }
  unsay();
  changeTally(draft, member, { streak: streak + done, breaks: kept });
}

/** Puts back a tally from before, except its longest run of misses, which never falls. */
export function restoreTally({ chore }: Draft, member: Id, tally: Tally): void {
  chore.tallies[member] = { ...tally, missed_longest_streak: tallyOf(chore, member).missed_longest_streak };
}

export function recordMiss(draft: Draft, member: Id, round: number, day: Day): Miss {
  const { chore, context } = draft;
  const tally = tallyOf(chore, member);
  const { misses = [] } = tally;
  const missed_streak = tally.missed_streak + 1;
  const penalty = missed_streak % MISSES_PER_PENALTY === 0 ? context.missedPenalty(member) : 0;
  const miss = { member, day, serial: nextSerial(draft), penalty };
  const oldest = firstForgivableDay(context);
  changeTally(draft, member, {
    missed: tally.missed + 1,
    missed_streak,
    missed_longest_streak: Math.max(tally.missed_longest_streak, missed_streak),
    last_missed: context.now,
    misses: [
      ...fromFirst(misses, (other) => other.day >= oldest),
      { ...miss, round, previous: tally.last_missed, nth: missed_streak },
    ],
  });
  draft.signals.push({ type: 'chore_missed', ...aboutChore(chore), round, missed_streak, ...miss });
  return miss;
}
