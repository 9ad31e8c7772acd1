// A step about points or rewards in words, and what it did to balances.
import type { Outcome } from '../../engines/chat/outcome.ts';
import { balanceOf } from '../../engines/points/ledger.ts';
import { worthOf } from '../../engines/points/pocket-money.ts';
import { costFor, findPreset, findReward, needsApproval } from '../../engines/points/shop.ts';
import type { Facts } from '../../locales/translate.ts';
import type { Id } from '../../schema/basics.ts';
import { memberIn, type PointStep } from '../../schema/conversation.ts';
import type { Household } from '../../schema/records.ts';
import type { Reward } from '../../schema/shop.ts';
import { sayAmount, sayMoney } from '../amounts.ts';
import { about, hearsOfPoints, type Listener } from './listener.ts';

type Done = Extract<Outcome, { is: 'done' }>;

function rewardIn(household: Household, { args }: PointStep): Reward | undefined {
  return 'reward' in args && args.reward ? findReward(household, args.reward) : undefined;
}

export function wareName({ household, language }: Listener, step: PointStep): string {
  const { args } = step;
  if ('preset' in args) return findPreset(household, args.preset)?.name ?? language.t('chat.points.gone');
  if (!('reward' in args) || args.reward === null) return '';
  return rewardIn(household, step)?.settings.name ?? language.t('chat.points.gone');
}

/** What the step gives or costs; what it takes away is negative. */
function amountOf(household: Household, step: PointStep): number {
  const { args } = step;
  if ('points' in args) return args.points ?? 0;
  if ('preset' in args) {
    const preset = findPreset(household, args.preset);
    return (preset?.points ?? 0) * (preset?.kind === 'penalty' ? -1 : 1);
  }
  const reward = rewardIn(household, step);
  if (!reward || !('member' in args)) return 0;
  const held = 'request' in args ? household.shop.requests.find(({ id }) => id === args.request)?.cost : undefined;
  return ('cost' in args ? args.cost : undefined) ?? held ?? costFor(reward, args.member);
}

export function pointFacts(listener: Listener, step: PointStep, amount = amountOf(listener.household, step)): Facts {
  const { household, language, speaker } = listener;
  const worth = worthOf(household.settings, amount);
  const reward = rewardIn(household, step);
  const name = wareName(listener, step);
  return {
    ...about(listener, memberIn(step) ?? speaker),
    name,
    named: name ? 'yes' : 'no',
    waits: reward && needsApproval(household, reward) ? 'yes' : 'no',
    way: amount < 0 ? 'take' : 'give',
    amount: sayAmount(listener, Math.abs(amount)),
    changed: worth && worth.currency !== household.settings.currency ? 'yes' : 'no',
    money: worth ? sayMoney(language, worth.amount, worth.currency) : '',
  };
}

function sayBalance(listener: Listener, member: Id): string {
  const amount = sayAmount(listener, balanceOf(listener.household, member));
  return listener.language.t('chat.points.now', { ...about(listener, member), amount });
}

export function sayPointsDone(listener: Listener, step: PointStep, { signals, ledger }: Done): string[] {
  const { t } = listener.language;
  // The request is gone by now, and with it the price at which it was made.
  const cost = signals.find((signal) => 'request' in signal && 'points' in signal);
  const facts = pointFacts(listener, step, cost && 'points' in cost ? cost.points : undefined);
  const note = 'note' in step.args && step.args.note ? [t('chat.reason', { note: step.args.note })] : [];
  const balances = [...new Set(ledger.map(({ member }) => member))].filter((member) => hearsOfPoints(listener, member));
  return [
    t(`chat.points.done.${step.type}`, facts),
    ...note,
    ...balances.map((member) => sayBalance(listener, member)),
  ];
}
