import type { Id, Instant } from '../../schema/basics.ts';
import type { Mailbox, Message, Post, Subject } from '../../schema/messages.ts';
import type { Household } from '../../schema/records.ts';
import { isAboutPoints } from '../../schema/signals.ts';
import { concernedBy, seesPointsOf } from '../points/players.ts';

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
  const counted = withMailbox(post, message.member, oneMoreUnread(mailboxOf(post, message.member), message.subject));
  return { ...counted, last_number: number, waiting: [...post.waiting, { number, ...message }] };
}

function oneMoreUnread({ unread, unread_points = {} }: Mailbox, subject: Subject): Partial<Mailbox> {
  const whose = subject.of === 'signal' && isAboutPoints(subject.signal) ? concernedBy(subject.signal) : null;
  if (whose === null) return { unread: unread + 1 };
  return { unread: unread + 1, unread_points: { ...unread_points, [whose]: (unread_points[whose] ?? 0) + 1 } };
}

/** Only what the inbox would list to `viewer` is counted. */
export function unreadBy(household: Household, member: Id, viewer: Id = member): number {
  const { unread, unread_points = {} } = mailboxOf(household.post, member);
  const isShown = (whose: Id): boolean => [member, viewer].every((reader) => seesPointsOf(household, reader, whose));
  return Object.entries(unread_points).reduce((left, [whose, count]) => (isShown(whose) ? left : left - count), unread);
}
