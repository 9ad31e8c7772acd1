import type { Id, Instant } from '../../schema/basics.ts';
import type { Mailbox, Message, Post } from '../../schema/messages.ts';

const NEW_MAILBOX: Mailbox = { day: 0, used: 0, unread: 0, summarised_day: 0 };

export function mailboxOf(post: Post, member: Id): Mailbox {
  return post.boxes[member] ?? NEW_MAILBOX;
}

export function withMailbox(post: Post, member: Id, changes: Partial<Mailbox>): Post {
  return { ...post, boxes: { ...post.boxes, [member]: { ...mailboxOf(post, member), ...changes } } };
}

/** The budget is renewed at midnight, simply by the day being another. */
export function usedOn(post: Post, member: Id, day: Instant): number {
  const box = mailboxOf(post, member);
  return box.day === day ? box.used : 0;
}

/** Puts a message in its member's inbox, to wait for the gate. */
export function raise(post: Post, message: Omit<Message, 'number'>): Post {
  const number = post.last_number + 1;
  const counted = withMailbox(post, message.member, { unread: mailboxOf(post, message.member).unread + 1 });
  return { ...counted, last_number: number, waiting: [...post.waiting, { number, ...message }] };
}
