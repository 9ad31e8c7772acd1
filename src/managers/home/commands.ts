import {
  confirm,
  drop,
  heldAt,
  isHeldAlready,
  lapse,
  lapseTimes,
  type Request,
  request,
} from '../../engines/home/calls.ts';
import type { HomeDraft } from '../../engines/home/draft.ts';
import { forbidding, wishFor } from '../../engines/home/gate.ts';
import { followSettings } from '../../engines/home/housekeeping.ts';
import { labelFor } from '../../engines/home/names.ts';
import { byIds } from '../../engines/home/settings.ts';
import { changedKeys, findChore, findMember } from '../../engines/household/lookup.ts';
import { findReward } from '../../engines/points/shop.ts';
import { readDue } from '../../engines/time/local-time.ts';
import { LIMITS } from '../../schema/basics.ts';
import type { CommandOf, Receipt } from '../../schema/commands.ts';
import type { CallReason, CallSettings, HeldCall } from '../../schema/home/calls.ts';
import type { HomeCommands } from '../../schema/home/commands.ts';
import { limitReached } from '../../schema/limits.ts';
import { type Answer, accept, type Refusal, refuse } from '../../schema/refusals.ts';
import { type Handlers, onBehalfOf, type Reactions, unless } from '../work/manager.ts';
import type { UnitOfWork } from '../work/unit-of-work.ts';
import { changeHome } from './change.ts';

function requestFor({ household }: UnitOfWork, call: CallSettings, reason: CallReason, cause: string | null): Request {
  const wish = wishFor(call);
  return { ...wish, label: labelFor(household.home, wish.entities), reason, cause };
}

function isFull({ household: { home } }: UnitOfWork): boolean {
  return home.held.length + home.outgoing.length >= LIMITS.calls;
}

function answer(
  work: UnitOfWork,
  { call, question }: CommandOf<'confirm'>,
  rule: (draft: HomeDraft, calls: HeldCall[]) => Refusal | undefined,
): Answer<Receipt> {
  const refusal = changeHome(work, (draft): Refusal | undefined => {
    const meant = heldAt(draft.home, draft.now).filter(
      (held) => held.number === (call ?? held.number) && held.question === (question ?? held.question),
    );
    return meant.length > 0 ? rule(draft, meant) : { code: 'nothing_held' };
  });
  return unless(refusal, { call });
}

export const homeCommands: Handlers<keyof typeof HomeCommands> = {
  ha_call: {
    role: 'approver',
    decide(work, args): Answer<Receipt> {
      const refusal = forbidding(work.household, args);
      if (refusal) return refuse(refusal);
      if (isFull(work)) return refuse(limitReached('calls'));
      const { held } = changeHome(work, (draft) => request(draft, [requestFor(work, args, 'asked', null)]));
      return accept({ call: work.household.home.last_call, held: held.length > 0 });
    },
  },
  confirm: { role: 'approver', decide: (work, args) => answer(work, args, confirm) },
  decline: {
    role: 'approver',
    decide: (work, args) =>
      answer(work, args, (draft, calls) => {
        drop(draft, calls, 'declined');
        return undefined;
      }),
  },
  expect_back: {
    role: 'member',
    decide: (work, args) =>
      onBehalfOf(work, findMember, args.member, ({ id: member }) => {
        const until = args.at === null ? null : readDue(work.household.settings.time_zone, args.at);
        changeHome(work, ({ home }) => {
          if (until) home.expected[member] = until.at;
          else delete home.expected[member];
        });
        work.emit({ type: 'back_expected', member, until });
        return accept({ member });
      }),
  },
};

/** A chore's or a reward's call. One that is still waiting for its yes is not asked about twice. */
function carry(work: UnitOfWork, call: CallSettings | null | undefined, reason: CallReason, cause: string): void {
  if (!call || work.blameless || isFull(work)) return;
  const wish = requestFor(work, call, reason, cause);
  if (!isHeldAlready(work.household.home, work.now, wish)) changeHome(work, (draft) => request(draft, [wish]));
}

function forgetTheGone(work: UnitOfWork): void {
  const before = work.household.settings;
  const settings = { ...before, ...byIds(work.household, before) };
  if (changedKeys(before, settings).length > 0) work.change({ settings });
}

export const homeReactions: Reactions = {
  household_configured(work, { changed }): void {
    if (changed.includes('housekeeping')) changeHome(work, followSettings);
  },
  claim_approved: (work, { chore, chore_name }) =>
    carry(work, findChore(work.household, chore)?.settings.call, 'chore', chore_name),
  reward_approved: (work, { reward, reward_name }) =>
    carry(work, findReward(work.household, reward)?.settings.call, 'reward', reward_name),
  chore_removed: forgetTheGone,
  member_removed(work, { member }): void {
    forgetTheGone(work);
    changeHome(work, ({ home }) => delete home.expected[member]);
  },
};

/** At the real now only, like messages. */
export function lapseCalls(work: UnitOfWork): void {
  if (lapseTimes(work.household.home).some((at) => at <= work.now)) changeHome(work, lapse);
}
