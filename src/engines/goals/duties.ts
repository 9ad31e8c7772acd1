// What each member answers for today. Rounds come and go within a day, so this is noted as the day goes on.

import { dequal } from 'dequal/lite';
import type { Day, Id, Instant } from '../../schema/basics.ts';
import type { Duty, Goals } from '../../schema/goal-records.ts';
import { DAY_METRICS } from '../../schema/goals.ts';
import type { Household } from '../../schema/records.ts';
import { absencesKey } from '../chores/availability.ts';
import { nextDating } from '../chores/dating.ts';
import { contextOf, type Situation, tallyOf } from '../chores/draft.ts';
import { perChore } from '../chores/per-chore.ts';
import { endsAtMidnight, isSeveralADay, resetOf, scheduleOf } from '../chores/schedule.ts';
import { claimsOn, isOpen, isOptional, isSpared, type Place, placesOf, responsibleFor } from '../chores/words.ts';
import { choreWithId, currentMembers } from '../household/lookup.ts';
import { usesPoints } from '../points/players.ts';
import { midnightAfter, startOfDay } from '../time/zone.ts';
import { changePage, pageOn, sameShare } from './pages.ts';

/** Only these need to know who owed what, and who was away. */
export function needsDays({ list }: Goals): boolean {
  return list.some(({ settings }) => DAY_METRICS.includes(settings.metric) || settings.upkeep !== null);
}

/** A chore with no due time, set up in the evening, must not cost a run that is under way. */
function isNewToday({ goals }: Household, { chore, context }: Situation, { round, share }: Place, today: Day): boolean {
  return (
    round.due === null &&
    round.began_at > startOfDay(context.zone, context.now) &&
    tallyOf(chore, share.owner).last_completed === null &&
    goals.list.some(({ made_on }) => made_on < today)
  );
}

function dutiesOn(household: Household, situation: Situation, { round, share }: Place, today: Day): Duty[] {
  const { chore, context } = situation;
  const dayEnd = midnightAfter(context.zone, context.now);
  if (round.due && round.due.at > dayEnd) return [];
  const member = responsibleFor(share);
  const kind = round.due || endsAtMidnight(resetOf(chore.settings)) ? 'due' : 'any_time';
  const duty: Duty = {
    member,
    chore: chore.id,
    round: round.number,
    owner: share.owner,
    kind,
    late: false,
    over: false,
  };
  const [first] = claimsOn(chore, round, share);
  const spared = isSpared(context, share);
  const duties: Duty[] = [];

  // Whoever rescues an overdue chore is not late with it; its owner is.
  const takeover = household.takeovers.find(({ id }) => id === share.taken?.takeover);
  // A stand-in is recorded afterwards, so what counts is when the work was done.
  const help = claimsOn(chore, round, share).find((claim) => claim.member === takeover?.taker);
  const takenAt = takeover && Math.min(takeover.at, help?.made_at ?? takeover.at);
  const isRescue = takenAt !== undefined && takenAt >= (share.taken?.deadline?.at ?? Number.POSITIVE_INFINITY);
  if (isRescue && !spared && takenAt >= startOfDay(context.zone, context.now))
    duties.push({ ...duty, member: share.owner });

  const latest = claimsOn(chore, round, share).findLast(({ day }) => day === today);
  if (latest) {
    const late = first?.day === today && !first.on_time && !spared && !isRescue;
    duties.push({ ...duty, late, ...(first?.day === today && first.approval?.imported && { imported: true }) });
    // As of the claim, so that it does not depend on when the household happens to settle.
    const atClaim = { chore, context: { ...context, now: latest.made_at } };
    const comesAgain = isSeveralADay(scheduleOf(chore.settings, round.member)) && resetOf(chore.settings) !== 'manual';
    const next = comesAgain ? nextDating(atClaim, round).due : null;
    if (next && next.at <= dayEnd) duties.push({ ...duty, kind: 'coming' });
  } else if (isOpen(situation, round, share) && !spared && !isNewToday(household, situation, { round, share }, today)) {
    if (!isOptional(chore, round)) duties.push(duty);
  }
  return duties;
}

const dutiesByChore = perChore<Duty[]>();

/**
 * Brings today's duties up to date. One whose round has gone stays as it last was, unless it is `letOff`: an approver
 * who skips or deletes a chore does not spoil anyone's day.
 */
export function noteDuties(household: Household, now: Instant, letOff: (duty: Duty) => boolean): Goals {
  const { goals, chores } = household;
  const today = goals.noting;
  if (today === null) return goals;
  const page = pageOn(goals, today);
  const context = contextOf(household, now);
  const away = currentMembers(household).flatMap(({ id, pause }) => (pause || !usesPoints(household, id) ? [id] : []));

  const isLive = ({ chore, round }: Duty): boolean =>
    choreWithId(chores, chore)?.rounds.some(({ number }) => number === round) ?? false;
  const duties: Duty[] = [];
  for (const duty of page.duties) {
    if (duty.kind === 'coming') continue;
    const over = !isLive(duty);
    // A pause must not turn a day that was half done into a good one.
    const stays =
      away.includes(duty.member) ||
      (over && (duty.over || !letOff(duty) || page.work.some((work) => sameShare(work, duty))));
    if (stays) duties.push(duty.over === over ? duty : { ...duty, over });
  }
  const basis = [today, midnightAfter(context.zone, now), absencesKey(context), household.takeovers, goals.list];
  const present = dutiesByChore(household, basis, (chore) =>
    placesOf(chore).flatMap((place) => dutiesOn(household, { chore, context }, place, today)),
  );
  for (const ofChore of present) for (const duty of ofChore) if (!away.includes(duty.member)) duties.push(duty);

  const isAlike = away.every((member) => page.away.includes(member)) && dequal(duties, page.duties);
  return isAlike
    ? goals
    : changePage(goals, today, () => ({ duties, away: [...new Set<Id>([...page.away, ...away])] }));
}
