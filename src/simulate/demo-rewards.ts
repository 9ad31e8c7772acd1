// The sample family's shop, and what they do with their points.
import type { Language } from '../locales/translate.ts';
import type { Command } from '../schema/commands.ts';
import type { Founding } from '../schema/household-file.ts';

/** A command, and the name of whoever sends it. */
export type Errand = [by: string, command: Command];

export function demoRewards({ t }: Language): Pick<Founding, 'rewards' | 'bonuses' | 'penalties' | 'goals'> {
  const members = [t('demo.older'), t('demo.younger')];
  return {
    rewards: [
      { name: t('demo.story'), picture: '📚', cost: 5, auto_approve: true },
      { name: t('demo.games'), picture: '🎮', cost: 10 },
      { name: t('demo.ice_cream'), picture: '🍦', cost: 15, costs: { [t('demo.younger')]: 10 } },
      { name: t('demo.film'), picture: '🍿', cost: 25 },
      { name: t('demo.swimming'), picture: '🏊', cost: 80, stock: 2 },
      { name: t('demo.fair'), picture: '🎡', cost: 150, stock: 1 },
    ],
    bonuses: [
      { name: t('demo.kindness'), picture: '❤️', points: 3 },
      { name: t('demo.unasked'), picture: '👏', points: 5 },
    ],
    penalties: [{ name: t('demo.socks'), picture: '🧦', points: 1 }],
    goals: [
      { name: t('demo.bronze'), picture: '🥉', members, metric: 'points', threshold: 25, prize: { points: 2 } },
      { name: t('demo.silver'), picture: '🥈', members, metric: 'points', threshold: 100, prize: { points: 5 } },
      { name: t('demo.gold'), picture: '🥇', members, metric: 'points', threshold: 250, prize: { multiplier: 1.5 } },
      { name: t('demo.busy_week'), picture: '🚀', members, threshold: 20, every: 'week', prize: { points: 3 } },
      {
        name: t('demo.shiny_teeth'),
        picture: '🔥',
        members,
        metric: 'chore_streak',
        chores: [t('starters.brush_teeth')],
        threshold: 10,
        prize: { rewards: [t('demo.story')] },
      },
      {
        name: t('demo.all_of_us'),
        picture: '🤝',
        together: true,
        threshold: 250,
        prize: { rewards: [t('demo.film')] },
      },
    ],
  };
}

/** What happens on the evening so many days ago, or at 0 just now. */
export function errandsOn({ t }: Language, daysAgo: number): Errand[] {
  const [admin, approver, older, younger] = [t('demo.admin'), t('demo.approver'), t('demo.older'), t('demo.younger')];
  const ask = (member: string, reward: string): Errand => [member, { type: 'redeem', args: { member, reward } }];
  const get = (member: string, reward: string): Errand[] => [
    ask(member, reward),
    [admin, { type: 'approve_reward', args: { member, reward } }],
  ];
  const save = (member: string, reward: string): Errand => [member, { type: 'save_for', args: { member, reward } }];
  const apply = (member: string, preset: string): Errand => [approver, { type: 'apply', args: { member, preset } }];
  const diary: Record<number, Errand[]> = {
    17: [ask(younger, t('demo.story'))],
    15: get(older, t('demo.film')),
    13: [apply(younger, t('demo.kindness')), ...get(younger, t('demo.ice_cream'))],
    10: [save(older, t('demo.fair')), apply(older, t('demo.socks'))],
    7: [[admin, { type: 'pay_out', args: { member: older, points: 30 } }], ...get(younger, t('demo.film'))],
    4: [save(younger, t('demo.swimming')), ...get(older, t('demo.games'))],
    1: [apply(older, t('demo.unasked'))],
    0: [ask(younger, t('demo.ice_cream'))],
  };
  return diary[daysAgo] ?? [];
}
