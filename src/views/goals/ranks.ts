import { awardsIn, awardsOf } from '../../engines/goals/awards.ts';
import { earnedToward, ladderOf, ranksHeld, ranksInForce } from '../../engines/goals/ranks.ts';
import { keepingOf, traceUpkeep } from '../../engines/goals/upkeep.ts';
import { FOREVER } from '../../engines/goals/windows.ts';
import { addAmounts } from '../../engines/points/amounts.ts';
import type { Id } from '../../schema/basics.ts';
import type { Goal } from '../../schema/goal-records.ts';
import type { RankView } from '../../schema/goal-views.ts';
import type { Member } from '../../schema/records.ts';
import { sayAmount } from '../amounts.ts';
import type { Reader } from '../wording.ts';
import { sayDay, todayOf } from './words.ts';

function stepOf(rank: Goal | undefined): RankView['rank'] {
  if (!rank) return null;
  const { name, picture, threshold } = rank.settings;
  return { goal: rank.id, name, picture, threshold };
}

function upkeepView(reader: Reader, member: Id): RankView['upkeep'] {
  const { goals } = reader.household;
  const keeping = keepingOf(goals, member);
  if (!keeping) return null;
  const { rank, reign, upkeep } = keeping;
  const today = todayOf(reader);
  const { status, points, window } = traceUpkeep(goals, member, reign, upkeep, today, today).cycle;
  const sentence = reader.language.t(`goals.ranks.${status}`, {
    progress: points,
    amount: sayAmount(reader, upkeep.points),
    day: sayDay(reader, window.until),
    name: rank.settings.name,
  });
  return { progress: points, threshold: upkeep.points, until: window.until, sentence };
}

/** Nothing for a member who has no ladder to climb. */
export function rankView(reader: Reader, member: Member): RankView | undefined {
  const { goals } = reader.household;
  const { t } = reader.language;
  const ladder = ladderOf(goals, member.id);
  if (ladder.length === 0) return undefined;
  const highest = ranksHeld(goals, member.id).at(-1);
  // A rank that an approver took away cannot be reached by earning more.
  const next = ladder
    .slice(highest ? ladder.indexOf(highest) + 1 : 0)
    .find(({ id }) => awardsIn(awardsOf(goals, id, member.id), FOREVER).length === 0);
  const missing = next && addAmounts(next.settings.threshold, -earnedToward(goals, next, member));
  return {
    member: member.id,
    rank: stepOf(ranksInForce(goals, member.id).at(-1)),
    next: stepOf(next),
    earned: member.earned,
    multiplier: member.multiplier,
    status: goals.reigns[member.id]?.status ?? 'active',
    upkeep: upkeepView(reader, member.id),
    sentence: next
      ? t('goals.ranks.next', { amount: sayAmount(reader, missing ?? 0), name: next.settings.name })
      : t(highest === ladder.at(-1) ? 'goals.ranks.top' : 'goals.ranks.barred'),
  };
}
