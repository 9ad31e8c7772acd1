import { z } from 'zod';
import type { Instant } from '../../schema/basics.ts';
import type { Incoming } from '../incoming.ts';
import { clip } from '../outgoing.ts';

/** Telegram's times are whole seconds on its own clock, so a message this fresh counts as sent now. */
const AT_ONCE = 10_000;

const Chat = z.object({
  id: z.number(),
  type: z.string(),
  username: z.string().optional(),
  first_name: z.string().optional(),
});
const Update = z.object({
  update_id: z.number(),
  message: z
    .object({
      message_id: z.number(),
      date: z.number(),
      chat: Chat,
      text: z.string().optional(),
      caption: z.string().optional(),
      forward_origin: z.unknown().optional(),
    })
    .optional(),
  callback_query: z
    .object({ id: z.string(), data: z.string().optional(), message: z.object({ chat: Chat }).optional() })
    .optional(),
  my_chat_member: z
    .object({ chat: Chat, date: z.number(), new_chat_member: z.object({ status: z.string() }) })
    .optional(),
});

export interface ReadUpdate {
  incoming?: Incoming;
  /** A tap that Telegram wants acknowledged, whoever made it. */
  tap?: string;
}

/** `/start CODE` is the code, and `/help` is "help". */
function withoutCommand(text: string): string {
  return text.replace(/^\/start\s+(?=\S)/, '').replace(/^\/(\w+)(@\w+)?/, '$1');
}

/** Only private chats count: in a group, anyone could speak as the member who linked it. */
export function readUpdate(update: unknown, bot: string, now: Instant): ReadUpdate {
  const { update_id, message, callback_query: tap, my_chat_member: change } = Update.safeParse(update).data ?? {};
  const chat = message?.chat ?? tap?.message?.chat ?? change?.chat;
  if (chat?.type !== 'private') return { tap: tap?.id };

  const sent = (message ?? change)?.date;
  const from = {
    channel: 'telegram',
    address: String(chat.id),
    label: clip(chat.username ? `@${chat.username}` : (chat.first_name ?? ''), 64),
    sent_at: sent !== undefined && sent * 1000 < now - AT_ONCE ? sent * 1000 : undefined,
  } as const;
  if (tap) {
    const content: Incoming['content'] = tap.data ? { type: 'button', button: tap.data } : { type: 'unreadable' };
    return { tap: tap.id, incoming: { ...from, id: `${bot}:tap:${tap.id}`, content } };
  }
  if (message) {
    // A forwarded "did the dishes" is someone else's words.
    const text = message.forward_origin ? undefined : (message.text ?? message.caption);
    const content: Incoming['content'] = text ? { type: 'text', text: withoutCommand(text) } : { type: 'unreadable' };
    return { incoming: { ...from, id: `${bot}:${chat.id}:${message.message_id}`, content } };
  }
  if (change?.new_chat_member.status !== 'kicked') return {};
  return { incoming: { ...from, id: `${bot}:blocked:${update_id}`, content: { type: 'blocked' } } };
}
