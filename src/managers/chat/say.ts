import type { Actor } from '../../schema/accounts.ts';
import type { Instant } from '../../schema/basics.ts';
import type { ChatMessage, ChatReply } from '../../schema/chat.ts';
import { type Answer, refuse } from '../../schema/refusals.ts';
import type { Households } from '../work/households.ts';

/** `sent_at` is for a message that was fetched after an outage. */
export type ChatInput = ChatMessage & { sent_at?: Instant };

export async function say(
  _households: Households,
  _actor: Actor,
  _input: ChatInput,
  _requestId?: string,
): Promise<Answer<ChatReply>> {
  return refuse({ code: 'unavailable' });
}
