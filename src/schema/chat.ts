import { z } from 'zod';
import { Timestamp } from './basics.ts';
import type { Operation } from './operation.ts';

/** The reply's bounds are those of the narrowest channel. */
export const CHAT_LIMITS = { text: 2000, reply: 1500, buttons: 3, label: 20, button: 64, transcript: 100 } as const;

export const ChatButton = z.object({ id: z.string(), label: z.string() }).meta({ id: 'ChatButton' });
export type ChatButton = z.infer<typeof ChatButton>;

export const ChatReply = z
  .object({
    /** Plain text. */
    text: z.string(),
    buttons: z.array(ChatButton),
    /** Whether the message changed anything in the household. */
    acted: z.boolean(),
  })
  .meta({ id: 'ChatReply' });
export type ChatReply = z.infer<typeof ChatReply>;

/** Words, or the id of a button that was tapped. */
export const ChatMessage = z
  .union([
    z.strictObject({ text: z.string().min(1).max(CHAT_LIMITS.text) }),
    z.strictObject({ button: z.string().min(1).max(CHAT_LIMITS.button) }),
  ])
  .meta({ id: 'ChatMessage' });
export type ChatMessage = z.infer<typeof ChatMessage>;

/** One message and its reply. For a tap, `said` is the button's label. */
export const ChatTurn = z
  .object({ number: z.int(), at: Timestamp, said: z.string(), reply: ChatReply })
  .meta({ id: 'ChatTurn' });
export type ChatTurn = z.infer<typeof ChatTurn>;

/** Oldest first. Only the last turn keeps its buttons. */
export const ChatTranscript = z.object({ turns: z.array(ChatTurn) }).meta({ id: 'ChatTranscript' });
export type ChatTranscript = z.infer<typeof ChatTranscript>;

const path = '/households/{household}/chat';

export const chatOperations = {
  say: { method: 'post', path, body: ChatMessage, response: ChatReply },
  get_chat: { method: 'get', path, response: ChatTranscript },
} as const satisfies Record<string, Operation>;
