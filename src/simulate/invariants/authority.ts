import { findMember, findMemberEver } from '../../engines/household/lookup.ts';
import type { CommandType } from '../../schema/commands.ts';
import type { Household } from '../../schema/records.ts';
import type { Signal } from '../../schema/signals.ts';
import type { Invariant, SentRequest } from './observation.ts';

/** Written out from the rules, and not asked of the managers, whose word is what is being checked. */
const FOR_ONESELF: CommandType[] = [
  ...(['claim', 'undo', 'take_back', 'tick_step', 'takeover', 'exchange', 'hand_back'] as const),
  ...(['offer_swap', 'answer_swap', 'request_pause', 'decline_pause', 'expect_back'] as const),
  ...(['focus', 'set_messages', 'read_inbox', 'redeem', 'disapprove_reward', 'save_for'] as const),
];
/** Either side may end these, and a command is taken back by whoever gave it. */
const FOR_EITHER_SIDE: CommandType[] = ['hand_back', 'answer_swap', 'take_back'];

function isApprover(household: Household, ref: string | null): boolean {
  const role = ref === null ? undefined : findMember(household, ref)?.role;
  return role === 'approver' || role === 'admin';
}

function maySend(household: Household, { sender, command: { type, args } }: SentRequest): boolean {
  const member = findMember(household, sender);
  if (type === 'erase_member' || (args.role ?? 'member') !== 'member') {
    const isUnchanged = type === 'edit_member' && findMember(household, String(args.member))?.role === args.role;
    if (!isUnchanged) return member?.role === 'admin';
  }
  if (isApprover(household, sender)) return true;
  if (!member || !FOR_ONESELF.includes(type)) return false;
  return FOR_EITHER_SIDE.includes(type) || findMemberEver(household, String(args.member)) === member;
}

/** Whether it takes an approver to bring this about, by whatever way in. */
function needsApprover({ settings, chores }: Household, signal: Signal): boolean {
  if (signal.type === 'reward_approved') return signal.how === 'approve' || signal.how === 'grant';
  if (signal.type !== 'claim_approved')
    return ['claim_disapproved', 'points_adjusted', 'preset_applied', 'call_confirmed'].includes(signal.type);
  const chore = chores.find(({ id }) => id === signal.chore)?.settings;
  if (signal.how === 'boundary') return chore?.pending_claim !== 'auto_approve';
  return signal.how !== 'at_once' || (settings.approvals && !chore?.auto_approve);
}

/** Nobody approves who may not, and members act only for themselves. */
export function authority(): Invariant {
  return function* ({ before, after, history, request, commits }) {
    // A repeat gets the answer of a time when its sender may have had another role.
    const isDone = request?.answers.some(({ ok }) => ok) && commits > 0 && history.some(({ actor }) => actor !== null);
    if (request && isDone && !maySend(before, request))
      yield { about: `${request.command.type}/${request.sender}`, expected: 'refused', found: 'accepted' };
    for (const { actor, signal } of history) {
      if (needsApprover(before, signal) && needsApprover(after, signal) && !isApprover(before, actor))
        yield { about: signal.type, expected: 'approver', found: actor && findMemberEver(before, actor)?.name };
    }
  };
}
