// A button stays in a chat for ever, so its id names the very claim, round or request that it was made for.
import type { Id } from '../../schema/basics.ts';
import type { Command } from '../../schema/commands.ts';
import type { Message } from '../../schema/messages.ts';
import type { Household } from '../../schema/records.ts';
import { writeDue } from '../time/local-time.ts';

/** Telegram's limit. Only ids from a hand-made file can be too long for it, and then there is no button. */
const LONGEST_ID = 64;
/** No id starts with an underscore, so this is never a chore's or a member's. */
const REWARD = '_reward';

export interface Button {
  id: string;
  action: 'approve' | 'disapprove' | 'claim' | 'grant' | 'decline' | 'confirm_call' | 'decline_call';
}

export function buttonsFor({ member, subject, raised_at }: Message): Button[] {
  const buttons = (actions: Button['action'][], ...names: (string | number)[]): Button[] =>
    actions.map((action) => ({ action, id: [action, ...names].join(':') })).filter(({ id }) => id.length <= LONGEST_ID);

  if (subject.of === 'share') {
    const { chore, round, owner, responsible } = subject.share;
    return responsible === member ? buttons(['claim'], chore, round, owner) : [];
  }
  if (subject.of !== 'signal') return [];
  const { signal } = subject;
  if (signal.type === 'calls_held') return buttons(['confirm_call', 'decline_call'], signal.question);
  if (signal.type === 'claim_made')
    return buttons(['approve', 'disapprove'], signal.chore, signal.claim, signal.member);
  if (signal.type === 'reward_requested') return buttons(['approve', 'decline'], REWARD, signal.request);
  return signal.type === 'pause_requested' ? buttons(['grant', 'decline'], signal.member, raised_at) : [];
}

/** Whether it is about something that can be dealt with, and not only news. */
export function awaitsSomeone(message: Message): boolean {
  return message.subject.of === 'share' || buttonsFor(message).length > 0;
}

/** What `member` asks for by tapping a button. Nothing, if it is not one of these or its request has gone. */
export function commandForButton(household: Household, member: Id, id: string): Command | undefined {
  const [action, first, second, third] = id.split(':');
  if ((action === 'confirm_call' || action === 'decline_call') && first)
    return { type: action === 'confirm_call' ? 'confirm' : 'decline', args: { question: Number(first) } };
  if (first === REWARD) return answerToRequest(household, action, second);
  if (action === 'claim' && third)
    return { type: 'claim', args: { chore: first, member, round: Number(second), for: third } };
  if ((action === 'approve' || action === 'disapprove') && third) {
    return { type: action, args: { chore: first, claim: second, member: third } };
  }
  const request = household.members.find((other) => other.id === first)?.pause_request;
  if (!request || String(request.at) !== second) return undefined;
  if (action === 'decline') return { type: 'decline_pause', args: { member: first } };
  if (action === 'grant' && request.from !== undefined) return { type: 'grant_pause', args: { member: first } };
  const until = request.until && writeDue(household.settings.time_zone, request.until);
  return action === 'grant' ? { type: 'pause', args: { member: first, until } } : undefined;
}

function answerToRequest({ shop }: Household, action?: string, request?: Id): Command | undefined {
  const waiting = shop.requests.find(({ id }) => id === request);
  if (!waiting) return undefined;
  const args = { member: waiting.member, reward: waiting.reward, request };
  if (action === 'approve') return { type: 'approve_reward', args };
  return action === 'decline' ? { type: 'disapprove_reward', args } : undefined;
}
