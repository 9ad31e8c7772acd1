import { mayActFor } from '../../engines/household/access.ts';
import { findMember } from '../../engines/household/lookup.ts';
import { addAmounts } from '../../engines/points/amounts.ts';
import { rewardKey } from '../../engines/points/ledger.ts';
import { usesPoints } from '../../engines/points/players.ts';
import { aboutRequest } from '../../engines/points/requests.ts';
import {
  aboutReward,
  buyRefusal,
  costFor,
  isOffered,
  missingFor,
  needsApproval,
  redeemRefusal,
  requestsFor,
  savedFor,
} from '../../engines/points/shop.ts';
import type { Id } from '../../schema/basics.ts';
import type { CommandOf, Receipt } from '../../schema/commands.ts';
import { type Answer, accept, refuse } from '../../schema/refusals.ts';
import type { Reward, RewardRequest } from '../../schema/shop.ts';
import type { SignalOf } from '../../schema/signals.ts';
import { type Handlers, onBehalfOf } from '../work/manager.ts';
import type { UnitOfWork } from '../work/unit-of-work.ts';
import { record, withRewardNamed } from './steps.ts';

type Approval = Omit<SignalOf<'reward_approved'>, 'type'>;

function forPlayer(work: UnitOfWork, ref: string, act: (member: Id) => Answer<Receipt>): Answer<Receipt> {
  return onBehalfOf(work, findMember, ref, ({ id }) =>
    usesPoints(work.household, id) ? act(id) : refuse({ code: 'points_off' }),
  );
}

/** The member's oldest request for the reward, or the one named. */
function withRequest(
  work: UnitOfWork,
  args: CommandOf<'approve_reward' | 'disapprove_reward'>,
  act: (reward: Reward, request: RewardRequest) => Answer<Receipt>,
): Answer<Receipt> {
  return forPlayer(work, args.member, (member) =>
    withRewardNamed(work, args.reward, (reward) => {
      const request = requestsFor(work.household.shop, reward.id).find(
        (other) => other.member === member && other.id === (args.request ?? other.id),
      );
      return request ? act(reward, request) : refuse({ code: 'no_request' });
    }),
  );
}

function approve(work: UnitOfWork, approval: Approval): Answer<Receipt> {
  const { member, reward, request } = approval;
  record(work, { type: 'reward_approved', ...approval });
  return accept({ member, reward, request, entry: rewardKey(request) });
}

export const requestCommands: Handlers<
  'redeem' | 'approve_reward' | 'disapprove_reward' | 'grant_reward' | 'save_for'
> = {
  redeem: {
    role: 'member',
    decide: (work, args) =>
      onBehalfOf(work, findMember, args.member, ({ id: member }) =>
        withRewardNamed(work, args.reward, (reward) => {
          const refusal = redeemRefusal(work.household, reward, member);
          if (refusal) return refuse(refusal);
          const about = aboutRequest(reward, { id: work.newId(), member, cost: costFor(reward, member) });
          const waits = needsApproval(work.household, reward);
          record(work, { type: 'reward_requested', ...about, waits });
          if (waits) return accept({ member, reward: reward.id, request: about.request });
          return approve(work, { ...about, how: 'at_once' });
        }),
      ),
  },
  approve_reward: {
    role: 'approver',
    decide: (work, args) =>
      withRequest(work, args, (reward, request) => {
        const { member, cost: held } = request;
        const { cost = held } = args;
        // What is held is spent, even if a penalty has come since. Only a higher price needs more.
        if (missingFor(work.household, member, addAmounts(cost, -held)) > 0)
          return refuse({ code: 'not_enough_points', member });
        return approve(work, { ...aboutRequest(reward, { ...request, cost }), how: 'approve' });
      }),
  },
  disapprove_reward: {
    role: 'member',
    decide(work, args): Answer<Receipt> {
      // Saying no to another's request is an approver's answer, and refused as one.
      const asker = findMember(work.household, args.member)?.id ?? args.member;
      if (!mayActFor(work.household, work.actor, asker)) return refuse({ code: 'not_approver' });
      return withRequest(work, args, (reward, request) => {
        const about = aboutRequest(reward, request);
        if (work.actor === request.member) record(work, { type: 'reward_withdrawn', ...about });
        else record(work, { type: 'reward_disapproved', ...about, note: args.note?.trim() || null });
        return accept({ member: request.member, reward: reward.id, request: request.id });
      });
    },
  },
  grant_reward: {
    role: 'approver',
    decide: (work, args) =>
      forPlayer(work, args.member, (member) =>
        withRewardNamed(work, args.reward, (reward) => {
          const { cost = costFor(reward, member) } = args;
          const refusal = buyRefusal(work.household, reward, member, cost);
          if (refusal) return refuse(refusal);
          return approve(work, { ...aboutRequest(reward, { id: work.newId(), member, cost }), how: 'grant' });
        }),
      ),
  },
  save_for: {
    role: 'member',
    decide: (work, args) =>
      forPlayer(work, args.member, (member) => {
        const { household } = work;
        if (args.reward === null) {
          const before = household.shop.rewards.find(({ id }) => id === household.shop.saving[member]);
          if (before) record(work, { type: 'saving_stopped', ...aboutReward(before), member });
          return accept({ member });
        }
        return withRewardNamed(work, args.reward, (reward) => {
          if (!isOffered(household, reward, member)) return refuse({ code: 'not_offered', member });
          if (savedFor(household, member) !== reward)
            record(work, { type: 'saving_started', ...aboutReward(reward), member });
          return accept({ member, reward: reward.id });
        });
      }),
  },
};
