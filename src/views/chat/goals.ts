// How goals stand, and what a step did to them.
import type { Outcome } from '../../engines/chat/outcome.ts';
import type { Enquiry } from '../../engines/chat/planning/plan.ts';
import { sharersOf } from '../../engines/fair-shares/plan.ts';
import { memberName } from '../../engines/household/lookup.ts';
import type { Id } from '../../schema/basics.ts';
import type { GoalsView } from '../../schema/goal-views.ts';
import type { SignalOf } from '../../schema/signals.ts';
import { sayAmount } from '../amounts.ts';
import { goalViews } from '../goals.ts';
import { about, hearsOfPoints, type Listener, listed } from './listener.ts';

function sayRank(listener: Listener, { ranks }: GoalsView, member: Id): string[] {
  const { t } = listener.language;
  const facts = about(listener, member);
  return ranks
    .filter((one) => one.member === member)
    .flatMap(({ rank, sentence, upkeep }) => [
      t('chat.points.rank', { ...facts, held: rank ? 'yes' : 'no', name: rank?.name ?? '', sentence }),
      ...(upkeep ? [t('chat.points.upkeep', { sentence: upkeep.sentence })] : []),
    ]);
}

/** Goals that were asked about by name also say what they take and give. */
function sayGoalsOf(listener: Listener, view: GoalsView, member: Id, named?: Id[]): string[] {
  const { t } = listener.language;
  const goals = view.goals.filter(
    ({ id, rank, players }) => players.includes(member) && (named?.includes(id) ?? !rank),
  );
  const lines = goals.flatMap(({ name, standings, sentence: task, prize_sentence }) =>
    standings
      .filter((standing) => (standing.member ?? member) === member && (named || standing.state !== 'over'))
      .map(({ sentence }) =>
        t(named ? 'chat.points.goal_in_full' : 'chat.points.goal', {
          name,
          sentence,
          task,
          prize: prize_sentence ?? '',
        }),
      ),
  );
  const heading = t('chat.points.goals', about(listener, member));
  const list = lines.map((line) => line.trim());
  return [
    ...(!named || goals.some(({ rank }) => rank) ? sayRank(listener, view, member) : []),
    ...(list.length > 0 ? [listed(listener, heading, list)] : []),
  ];
}

export function sayGoals(listener: Listener, { member = listener.speaker, everyone, goals }: Enquiry): string {
  const view = goalViews(listener);
  const members = everyone ? sharersOf(listener.household).map(({ id }) => id) : [member];
  const lines = members.flatMap((id) => sayGoalsOf(listener, view, id, goals));
  // Somebody else's goal was named.
  if (lines.length === 0 && goals) return sayGoals(listener, { note: 'goals', member, everyone });
  return lines.join('\n') || listener.language.t('chat.points.no_goals', about(listener, member));
}

type Moved = SignalOf<'goal_won' | 'goal_taken_back'>;

function sayMoved(listener: Listener, signal: Moved, members: Id[]): string {
  const { household, language } = listener;
  const prizes = [
    ...(signal.points > 0 ? [sayAmount(listener, signal.points)] : []),
    ...household.shop.rewards.filter(({ id }) => signal.rewards.includes(id)).map(({ settings }) => settings.name),
  ];
  const facts = { name: signal.goal_name, prizes: language.list(prizes), pays: prizes.length > 0 ? 'yes' : 'no' };
  if (members.length === 1) {
    return language.t(`chat.points.${signal.type}`, { ...about(listener, signal.member), ...facts });
  }
  const names = language.list(members.map((id) => memberName(household, id)));
  return language.t(`chat.points.several.${signal.type}`, { ...facts, names });
}

/** A team's win is said once. */
export function sayGoalsMoved(listener: Listener, { signals }: Extract<Outcome, { is: 'done' }>): string[] {
  const moved = signals
    .filter((signal): signal is Moved => signal.type === 'goal_won' || signal.type === 'goal_taken_back')
    .filter(({ member }) => hearsOfPoints(listener, member));
  return moved.flatMap((signal) => {
    const alike = moved.filter(
      ({ type, goal, day }) => type === signal.type && goal === signal.goal && day === signal.day,
    );
    return alike[0] === signal
      ? sayMoved(
          listener,
          signal,
          alike.map(({ member }) => member),
        )
      : [];
  });
}
