// The commands that a tablet may send, each in the name of a member whom it may act as just then.
import { hasRole } from '../../engines/household/access.ts';
import { findMember } from '../../engines/household/lookup.ts';
import { mayActAs, unlockedApprover } from '../../engines/household/wall.ts';
import type { Actor } from '../../schema/accounts.ts';
import type { CommandOf, Receipt } from '../../schema/commands.ts';
import type { Member } from '../../schema/records.ts';
import { type Answer, accept, refuse } from '../../schema/refusals.ts';
import type { Tablet } from '../../schema/wall.ts';
import { listPins } from '../../store/wall.ts';
import type { Households } from '../work/households.ts';

function actorFor({ household }: Tablet, { id }: Member): Actor {
  return { household, member: id, scope: 'full', chore: null };
}

async function standingAt(households: Households, tablet: Tablet, ref: string): Promise<Answer<Member>> {
  const moment = await households.read(tablet.household);
  const member = moment && findMember(moment.household, ref);
  if (!member) return refuse({ code: 'unknown_member', name: ref });
  const pins = await listPins(households.store, tablet.household);
  return mayActAs(moment, tablet, member, pins) ? accept(member) : refuse({ code: 'pin_needed' });
}

export async function actorAtWall(households: Households, tablet: Tablet, ref: string): Promise<Answer<Actor>> {
  const member = await standingAt(households, tablet, ref);
  return member.ok ? accept(actorFor(tablet, member.result)) : member;
}

/** For what is the same command whatever the member's role. */
export async function sendAtWall(
  households: Households,
  tablet: Tablet,
  type: 'tick_step' | 'redeem',
  { tap, ...args }: CommandOf<'tick_step' | 'redeem'> & { tap?: string },
): Promise<Answer<Receipt>> {
  const actor = await actorAtWall(households, tablet, args.member);
  return actor.ok ? households.run(actor.result, { type, args }, tap) : actor;
}

export async function claimAtWall(
  households: Households,
  tablet: Tablet,
  { tap, ...args }: CommandOf<'claim'> & { tap: string },
): Promise<Answer<Receipt>> {
  const member = await standingAt(households, tablet, args.member);
  if (!member.ok) return member;
  // An approver's word needs no second approver.
  const type = hasRole(member.result, 'approver') ? 'complete' : 'claim';
  return households.run(actorFor(tablet, member.result), { type, args }, tap);
}

export async function undoAtWall(
  households: Households,
  tablet: Tablet,
  { tap, ...args }: CommandOf<'undo'> & { tap?: string },
): Promise<Answer<Receipt>> {
  const member = await standingAt(households, tablet, args.member);
  if (!member.ok) return member;
  const actor = actorFor(tablet, member.result);
  const withdrawn = await households.run(actor, { type: 'undo', args }, tap);
  // A claim that is not waiting was approved at once, or else by an approver, whose word stands.
  const isAnswered = !withdrawn.ok && withdrawn.refusal.code === 'no_claim';
  return isAnswered ? households.run(actor, { type: 'take_back', args }, tap && `${tap}:take_back`) : withdrawn;
}

export async function answerAtWall(
  households: Households,
  tablet: Tablet,
  type: 'approve' | 'disapprove' | 'take_back' | 'approve_reward' | 'disapprove_reward',
  args: CommandOf<'disapprove' | 'disapprove_reward'>,
): Promise<Answer<Receipt>> {
  const moment = await households.read(tablet.household);
  const approver = moment && unlockedApprover(moment, tablet);
  return approver ? households.run(actorFor(tablet, approver), { type, args }) : refuse({ code: 'pin_needed' });
}
