// Goals, the week and the split of the work.
import type { Id } from '../../schema/basics.ts';
import { fairSharesView } from '../fair-shares.ts';
import { goalViews } from '../goals.ts';
import { about, type Listener, listed } from './listener.ts';

export function sayGoals(listener: Listener, member: Id): string {
  const { t } = listener.language;
  const { goals, ranks } = goalViews(listener);
  const facts = about(listener, member);
  const rank = ranks
    .filter((one) => one.member === member)
    .map(({ rank: held, sentence }) =>
      t('chat.points.rank', { ...facts, held: held ? 'yes' : 'no', name: held?.name ?? '', sentence }),
    );
  const lines = goals
    .filter((goal) => !goal.rank && goal.players.includes(member))
    .flatMap(({ name, standings }) =>
      standings
        .filter((standing) => (standing.member ?? member) === member && standing.state !== 'over')
        .map(({ sentence }) => t('chat.points.goal', { name, sentence })),
    );
  const list = lines.length > 0 ? [listed(listener, t('chat.points.goals', facts), lines)] : [];
  return [...rank, ...list].join('\n') || t('chat.points.no_goals', facts);
}

export function saySplit(listener: Listener): string {
  const { t } = listener.language;
  if (!listener.household.settings.show_fair_shares) return t('chat.split.off');
  const { members, verdict, summary, suggestion } = fairSharesView(listener);
  if (verdict === 'nothing_to_split') return summary;
  const lines = members.map(({ member, lately, planned }) =>
    t('chat.split.member', {
      ...about(listener, member),
      planned: Math.round(planned.minutes),
      fair: Math.round(planned.fair),
      known: lately ? 'yes' : 'no',
      done: Math.round(lately?.minutes ?? 0),
    }),
  );
  const advice = suggestion ? [`${suggestion.sentence} ${suggestion.effect}`] : [];
  return [summary, listed(listener, t('chat.split.heading'), lines), ...advice].join('\n');
}
