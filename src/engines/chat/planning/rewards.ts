// Asking for a reward, saving for one, and answering a request.
import type { Id } from '../../../schema/basics.ts';
import type { Step } from '../../../schema/conversation.ts';
import type { Reward, RewardRequest } from '../../../schema/shop.ts';
import { seesPoints, usesPoints } from '../../points/players.ts';
import { costFor, needsApproval, redeemRefusal } from '../../points/shop.ts';
import { sumOf } from './amounts.ts';
import { forEachMember } from './balances.ts';
import {
  best,
  doing,
  isApprover,
  isEmpty,
  NO_PLAN,
  NOT_APPROVER,
  noting,
  oneOf,
  onlyIfConfirmed,
  type Plan,
  type Scene,
} from './plan.ts';
import { NOT_IN_USE } from './points-off.ts';
import type { Request } from './request.ts';

interface Named {
  reward: Reward;
  rank: number;
  sure: boolean;
}

const NO_REQUEST = noting({ note: 'no_request' });

/** A name said in full beats one said in part. Half of it is enough where the words are plainly about the shop. */
function named({ household }: Scene, request: Request): Named[] {
  return best(
    household.shop.rewards.flatMap((reward) => {
      const share = request.rewards?.find(({ id }) => id === reward.id)?.share;
      if (share === undefined) return [];
      return { reward, rank: Math.floor(share), sure: share >= (request.is('outright') ? 0.5 : 1) };
    }),
  );
}

export function openRequests({ household, speaker }: Scene): RewardRequest[] {
  if (!seesPoints(household, speaker.id)) return [];
  return household.shop.requests.filter(({ member }) => usesPoints(household, member));
}

export function answerTo(
  { id: request, member, reward }: RewardRequest,
  grants: boolean,
  note?: string,
  cost?: number,
): Step {
  const args = { member, reward, request };
  return grants
    ? { type: 'approve_reward', args: { ...args, cost } }
    : { type: 'disapprove_reward', args: { ...args, note } };
}

/** Answers the requests that the words fit. Comes to nothing if there are none. */
export function planAnswers(scene: Scene, request: Request, grants: boolean, members: Id[], cost?: number): Plan {
  // Whatever may have been meant as an exception is left waiting.
  const meant = request.is('except') ? (request.rewards ?? []) : named(scene, request).map(({ reward }) => reward);
  const rewards = meant.map(({ id }) => id);
  const fitting = openRequests(scene).filter(
    ({ member, reward }) =>
      (members.length === 0 || members.includes(member)) &&
      (!request.rewards || rewards.includes(reward) !== request.is('except')),
  );
  const deedFor = (one: RewardRequest): Step[] => [answerTo(one, grants, request.reason, cost)];
  if (request.is('all')) return doing(...fitting.map(deedFor));
  // As with the command, a member's oldest request for a reward comes first.
  const oldest = fitting.filter(
    (one) => fitting.find(({ member, reward }) => member === one.member && reward === one.reward) === one,
  );
  return oneOf(
    oldest.map((one) => ({ deed: deedFor(one), rank: 0, sure: true })),
    NO_PLAN,
  );
}

function orElse(plan: Plan, otherwise: Plan): Plan {
  return isEmpty(plan) && plan.notes.length === 0 ? otherwise : plan;
}

export function planGrant(scene: Scene, request: Request): Plan {
  const sum = sumOf(scene, request);
  return forEachMember(scene, request, (member) => {
    if (request.figure && (!sum || request.figure.sign)) return noting({ note: 'bad_amount' });
    const options = named(scene, request).map(({ reward: { id: reward }, rank, sure }) => {
      // What was asked for is approved, and not given a second time.
      const asked = openRequests(scene).find((one) => one.member === member && one.reward === reward);
      const args = { member, reward, cost: sum?.points };
      const step: Step = asked
        ? { type: 'approve_reward', args: { ...args, request: asked.id } }
        : { type: 'grant_reward', args };
      const isMeant = asked !== undefined || (sure && !request.is('gift'));
      return { deed: [step], rank: rank + (asked ? 2 : 0), sure: isMeant && (sum?.sure ?? true) };
    });
    return oneOf(options, NO_REQUEST);
  });
}

export function planApproveReward(scene: Scene, request: Request): Plan {
  if (request.is('gift')) return planGrant(scene, request);
  if (!isApprover(scene)) return NOT_APPROVER;
  const sum = sumOf(scene, request);
  if (request.figure && (!sum || request.figure.sign)) return noting({ note: 'bad_amount' });
  const plan = orElse(planAnswers(scene, request, true, request.members, sum?.points), NO_REQUEST);
  return sum && (!sum.sure || plan.deeds.length > 1) ? onlyIfConfirmed(plan) : plan;
}

export function planRefuseReward(scene: Scene, request: Request): Plan {
  return isApprover(scene) ? orElse(planAnswers(scene, request, false, request.members), NO_REQUEST) : NOT_APPROVER;
}

export function planWithdraw(scene: Scene, request: Request): Plan {
  const { id } = scene.speaker;
  if (request.members.some((member) => member !== id)) return planRefuseReward(scene, request);
  return orElse(planAnswers(scene, { ...request, reason: undefined }, false, [id]), NO_REQUEST);
}

export function planRedeem(scene: Scene, request: Request): Plan {
  const { household, speaker } = scene;
  const member = speaker.id;
  if (!usesPoints(household, member)) return NOT_IN_USE;
  const fitting = named(scene, request);
  const prices = noting({ note: 'shop', rewards: fitting.map(({ reward }) => reward.id) });
  const options = fitting
    .filter(({ reward }) => !redeemRefusal(household, reward, member))
    .map(({ reward, rank, sure }) => {
      const { id } = reward;
      const isRepeated = openRequests(scene).some((one) => one.member === member && one.reward === id);
      const isMispriced = request.figure && sumOf(scene, request)?.points !== costFor(reward, member);
      const isRash = request.is('wish') && !needsApproval(household, reward);
      const deed: Step[] = [{ type: 'redeem', args: { member, reward: id } }];
      return { deed, rank, sure: sure && fitting.length === 1 && !isRepeated && !isMispriced && !isRash };
    });
  // The price says best why not.
  return oneOf(options, prices);
}

export function planSave(scene: Scene, request: Request): Plan {
  const { id: member } = scene.speaker;
  const fitting = named(scene, request);
  if (request.is('minus')) {
    const target = scene.household.shop.saving[member];
    const isMeant = target && (!request.rewards || fitting.some(({ reward }) => reward.id === target));
    return isMeant
      ? doing([{ type: 'save_for', args: { member, reward: null } }])
      : noting({ note: 'not_saving', member });
  }
  return oneOf(
    fitting.map(({ reward, rank, sure }) => ({
      deed: [{ type: 'save_for', args: { member, reward: reward.id } }],
      rank,
      sure,
    })),
    NO_PLAN,
  );
}
