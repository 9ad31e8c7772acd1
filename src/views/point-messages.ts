import { findReward } from '../engines/points/shop.ts';
import type { Facts } from '../locales/translate.ts';
import type { Signal, SignalOf } from '../schema/signals.ts';
import { payoutFacts, sayAmount } from './amounts.ts';
import type { Reader } from './wording.ts';

function sayWin(reader: Reader, { goal_name, renewal, points, rewards }: SignalOf<'goal_won'>): string {
  const { t, list } = reader.language;
  const won = t('messages.goal_won', { goal: goal_name, renewal: String(renewal) });
  const prizes = [
    ...(points === 0 ? [] : [sayAmount(reader, points)]),
    ...rewards.flatMap((id) => findReward(reader.household, id)?.settings.name ?? []),
  ];
  return prizes.length > 0 ? `${won} ${t('messages.prize', { prizes: list(prizes) })}` : won;
}

/** A message about a balance, a reward or a goal; nothing for any other signal. */
export function sayPointNews(reader: Reader, signal: Signal, facts: Facts): string | undefined {
  const { t } = reader.language;
  switch (signal.type) {
    case 'reward_requested':
      return t('messages.reward_request', { ...facts, reward: signal.reward_name });
    case 'reward_approved':
      return t('messages.reward_approved', { ...facts, reward: signal.reward_name, how: signal.how });
    case 'reward_disapproved':
    case 'reward_released':
      return t(`messages.${signal.type}`, { ...facts, reward: signal.reward_name });
    case 'points_adjusted':
      return t('messages.adjusted', facts);
    case 'preset_applied':
      return t('messages.preset', { ...facts, preset: signal.preset_name });
    case 'points_paid_out':
      return t('messages.paid_out', { ...facts, ...payoutFacts(reader, signal) });
    case 'entry_reversed':
      return t('messages.reversed', { ...facts, source: signal.source, cause: signal.cause ?? '' });
    case 'goal_won':
      return sayWin(reader, signal);
    default:
      return undefined;
  }
}
