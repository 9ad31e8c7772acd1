// Balances, prices and requests for rewards.
import { currentMembers, findMember } from '../../engines/household/lookup.ts';
import { addAmounts } from '../../engines/points/amounts.ts';
import type { Id } from '../../schema/basics.ts';
import type { RewardView } from '../../schema/point-views.ts';
import { sayAmount, sayMoney } from '../amounts.ts';
import { purseView, requestViews, shopView } from '../shop.ts';
import { about, hearsOfPoints, isApprover, type Listener, listed } from './listener.ts';

interface Offer {
  reward: RewardView;
  offer: RewardView['offers'][number];
}

function offersTo(listener: Listener, member: Id): Offer[] {
  return shopView(listener)
    .rewards.flatMap((reward) =>
      reward.offers.filter((offer) => offer.member === member).map((offer) => ({ reward, offer })),
    )
    .sort((a, b) => Number(b.offer.can_redeem) - Number(a.offer.can_redeem) || a.offer.cost - b.offer.cost);
}

export function sayPurse(listener: Listener, id: Id): string {
  const { household, language } = listener;
  const { t } = language;
  const member = findMember(household, id);
  if (!member) return '';
  const { points, available, saving_for, worth } = purseView(household, member);
  const say = (amount: number): string => sayAmount(listener, amount);
  const facts = about(listener, id);
  const target = offersTo(listener, id).find(({ reward }) => reward.id === saving_for);
  return [
    t('chat.points.balance', { ...facts, amount: say(points) }),
    available !== points &&
      t('chat.points.held', { held: say(addAmounts(points, -available)), amount: say(available) }),
    worth &&
      worth.amount > 0 &&
      worth.currency !== household.settings.currency &&
      t('chat.points.worth', { money: sayMoney(language, worth.amount, worth.currency) }),
    target &&
      t('chat.points.saving', {
        ...facts,
        name: target.reward.name,
        short: target.offer.missing > 0 ? 'yes' : 'no',
        missing: say(target.offer.missing),
      }),
  ]
    .filter(Boolean)
    .join(' ');
}

/** Highest first. An approver who has none is left out. */
export function sayBalances(listener: Listener): string {
  const { household, language } = listener;
  const players = currentMembers(household).filter(({ id }) => hearsOfPoints(listener, id));
  const shown = players.filter(({ role, points }) => role === 'member' || points !== 0);
  if (players.length === 0) return language.t('chat.notes.not_in_use');
  const lines = (shown.length > 0 ? shown : players)
    .toSorted((a, b) => b.points - a.points)
    .map(({ name: member, points }) =>
      language.t('chat.points.member_balance', { member, amount: sayAmount(listener, points) }),
    );
  return listed(listener, language.t('chat.points.balances'), lines);
}

/** All that is offered to a member, or only some of it. */
export function sayShop(listener: Listener, member: Id, only: Id[] | undefined): string {
  const { t } = listener.language;
  const offers = offersTo(listener, member).filter(({ reward }) => only?.includes(reward.id) ?? true);
  const facts = about(listener, member);
  if (offers.length === 0) return t(only ? 'chat.points.not_offered' : 'chat.points.empty_shop', facts);
  const lines = offers.map(({ reward, offer }) =>
    t('chat.points.offer', {
      name: reward.name,
      amount: sayAmount(listener, offer.cost),
      state: reward.left === 0 ? 'gone' : offer.missing > 0 ? 'short' : 'open',
      missing: sayAmount(listener, offer.missing),
    }),
  );
  const open = offers.find(({ offer }) => offer.can_redeem);
  const dear = offers.find(({ offer }) => offer.missing > 0);
  const hint = open
    ? t('chat.points.how_to_redeem', { name: open.reward.name })
    : dear && t('chat.points.how_to_save', { name: dear.reward.name });
  return [listed(listener, sayPurse(listener, member), lines), facts.whose === 'own' && hint]
    .filter(Boolean)
    .join('\n');
}

export function requestLines(listener: Listener): string[] {
  return requestViews(listener)
    .filter(({ member }) => hearsOfPoints(listener, member) && (member === listener.speaker || isApprover(listener)))
    .map(({ member, reward_name: name, cost }) =>
      listener.language.t('chat.points.request', {
        ...about(listener, member),
        name,
        amount: sayAmount(listener, cost),
      }),
    );
}

export function pointExamples(listener: Listener, other: string | undefined): string[] {
  const { t } = listener.language;
  const plays = hearsOfPoints(listener);
  const [offer] = plays ? offersTo(listener, listener.speaker) : [];
  const gives = other && isApprover(listener) && hearsOfPoints(listener, other);
  return [
    ...(plays ? [t('chat.help.points')] : []),
    ...(offer ? [t('chat.help.shop', { name: offer.reward.name })] : []),
    ...(gives ? [t('chat.help.adjust', { ...about(listener, other), amount: sayAmount(listener, 2) })] : []),
  ];
}
