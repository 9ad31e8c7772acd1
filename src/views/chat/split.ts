import { fairSharesView } from '../fair-shares.ts';
import { about, type Listener, listed } from './listener.ts';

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
