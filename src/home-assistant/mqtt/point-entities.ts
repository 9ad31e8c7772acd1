// Points, ranks, goals and rewards. Whoever does not use points has none of these.
import { usesPoints } from '../../engines/points/players.ts';
import type { GoalView, RankView, StandingView } from '../../schema/goal-views.ts';
import type { RewardView } from '../../schema/point-views.ts';
import type { MemberView } from '../../schema/views.ts';
import { sayAmount } from '../../views/amounts.ts';
import { goalViews } from '../../views/goals.ts';
import { shopView } from '../../views/shop.ts';
import { about, type Button, type Device, type Entity, keyOf, named, type Sensor } from './entity.ts';
import { NONE_WAITING, type Scene } from './scene.ts';

export function pointEntities(scene: Scene): Entity[] {
  if (!usesPoints(scene.household)) return [];
  const { goals, ranks } = goalViews(scene);
  const { rewards } = shopView(scene);
  const goalsOf = (device: Device): Sensor[] =>
    goals
      .filter(({ rank }) => !rank)
      .flatMap((goal) => {
        const standing = goal.standings.find(({ member }) => member === device.member);
        return standing ? goalSensor(scene, device, goal, standing) : [];
      });

  const players = scene.board.members.filter(({ removed, uses_points }) => !removed && uses_points);
  return [
    ...goalsOf(scene.home),
    ...players.flatMap((player) => {
      const device = { member: player.id, name: player.name };
      return [
        pointsSensor(scene, device, player),
        ...ranks.filter(({ member }) => member === player.id).map((rank) => rankSensor(scene, device, rank)),
        ...goalsOf(device),
        ...rewards.flatMap((reward) => rewardEntities(scene, device, reward)),
      ];
    }),
  ];
}

function pointsSensor({ household, language }: Scene, device: Device, player: MemberView): Sensor {
  const { points, available, earned } = player;
  return {
    platform: 'sensor',
    key: keyOf('points', device.member),
    device,
    ...named(language, 'mqtt.names.points'),
    icon: 'mdi:star-outline',
    unit: household.settings.currency ?? language.t('mqtt.unit'),
    state: points,
    // Home Assistant drops an attribute called `available`.
    attributes: { ...about('points', device), spendable: available, earned },
  };
}

function rankSensor({ language }: Scene, device: Device, view: RankView): Sensor {
  const { rank, next, earned, multiplier, sentence } = view;
  return {
    platform: 'sensor',
    key: keyOf('rank', device.member),
    device,
    ...named(language, 'mqtt.names.rank'),
    icon: 'mdi:medal-outline',
    state: rank?.name ?? null,
    attributes: {
      ...about('rank', device),
      status: sentence,
      next: next?.name ?? null,
      next_threshold: next?.threshold ?? null,
      earned,
      multiplier,
      standing: view.status,
    },
  };
}

function percentOf({ won, progress, threshold }: StandingView): number {
  if (won) return 100;
  return threshold > 0 ? Math.min(Math.max(Math.floor((100 * progress) / threshold), 0), 100) : 0;
}

function goalSensor({ language }: Scene, device: Device, goal: GoalView, standing: StandingView): Sensor {
  const { progress, threshold, won, times_won, sentence } = standing;
  return {
    platform: 'sensor',
    key: keyOf('goal', device.member, goal.id),
    device,
    ...named(language, 'mqtt.names.goal', { name: goal.name }),
    icon: 'mdi:flag-checkered',
    unit: '%',
    state: percentOf(standing),
    attributes: {
      ...about('goal', device),
      goal: goal.name,
      goal_id: goal.id,
      status: sentence,
      progress,
      threshold,
      won,
      times_won,
      standing: standing.state,
      until: goal.window_end,
    },
  };
}

const REWARD_STATES = ['available', 'requested', 'locked'] as const;

function rewardEntities(scene: Scene, device: Device, reward: RewardView): Entity[] {
  const { language } = scene;
  const offer = reward.offers.find(({ member }) => member === device.member);
  if (!offer) return [];
  const { member, cost, missing, can_redeem, redeem_error } = offer;
  const waiting = scene.board.requests.find((other) => other.reward === reward.id && other.member === member);
  const button = (type: 'redeem' | 'approve_reward' | 'disapprove_reward', icon: string, args?: object): Button => ({
    platform: 'button',
    key: keyOf(type, member, reward.id),
    device,
    ...named(language, `mqtt.names.${type}`, { name: reward.name }),
    icon,
    command: { type, args: { member, reward: reward.id, ...args } },
  });
  const state = waiting ? 'requested' : can_redeem ? 'available' : 'locked';
  const sensor: Sensor = {
    platform: 'sensor',
    key: keyOf('reward', member, reward.id),
    device,
    ...named(language, 'mqtt.names.reward', { name: reward.name }),
    icon: 'mdi:gift-outline',
    options: REWARD_STATES,
    state,
    attributes: {
      ...about('reward', device),
      reward: reward.name,
      reward_id: reward.id,
      status: language.t('mqtt.reward_status', {
        state: waiting ? state : (redeem_error ?? state),
        cost: sayAmount(scene, cost),
        missing: sayAmount(scene, missing),
      }),
      cost,
      missing,
      can_redeem,
      redeem_error,
    },
  };
  const own = [sensor, button('redeem', 'mdi:gift-outline')];
  const isChecked = scene.household.settings.approvals && !reward.auto_approve;
  if (!scene.approves || !(isChecked || waiting)) return own;

  const answered = { request: waiting?.id ?? NONE_WAITING };
  return [
    ...own,
    button('approve_reward', 'mdi:thumb-up-outline', answered),
    button('disapprove_reward', 'mdi:undo', answered),
  ];
}
