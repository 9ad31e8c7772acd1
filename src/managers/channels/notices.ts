// The life of a phone's notification that asks for something: noted before it goes, tapped at most once, then cleared.
import { createHash } from 'node:crypto';
import { readAction } from '../../channels/companion/notification.ts';
import { findMember } from '../../engines/household/lookup.ts';
import { standingAt } from '../../engines/messages/staleness.ts';
import { languageIn } from '../../locales/translate.ts';
import type { Id } from '../../schema/basics.ts';
import { findChatLink } from '../../store/channels.ts';
import type { Parcel } from '../../store/outbox.ts';
import { findUntapped, type PhoneNotice, showingNotices } from '../../store/phone-notices.ts';
import type { RowWrite } from '../../store/write/change.ts';
import { queueRow } from '../../store/write/outbox-rows.ts';
import { dropNotice, onceMarked, saveNotice } from '../../store/write/phone-rows.ts';
import { sayRefusal } from '../../views/wording.ts';
import type { Households } from '../work/households.ts';
import type { Hearing } from './hearing.ts';

function hashOf(secret: string): string {
  return createHash('sha256').update(secret).digest('base64url');
}

export function noteNotice(households: Households, notice: PhoneNotice, secret: string): Promise<void> {
  return households.writeRows([saveNotice(notice, hashOf(secret))]);
}

/** For one that certainly did not go. */
export function forgetNotice(households: Households, notice: PhoneNotice): Promise<void> {
  return households.writeRows([dropNotice(notice)]);
}

function following(households: Households, { household, member }: PhoneNotice, parcel: Parcel): RowWrite {
  const id = households.newId();
  return queueRow({ household, id, channel: 'companion', member, parcel, created_at: households.now() });
}

function clearing(households: Households, notice: PhoneNotice): RowWrite {
  const parcel = { purpose: 'clear', to: notice.phone, notice: notice.id } as const;
  return onceMarked(notice, 'cleared', [following(households, notice, parcel)]);
}

/** Queues the removal of each notification that has been dealt with, by whoever and wherever. */
export async function clearDealtWith(households: Households, household: Id): Promise<void> {
  const showing = await showingNotices(households.store, household);
  const snapshot = showing.length > 0 && (await households.read(household));
  if (!snapshot) return;
  const stands = standingAt(snapshot.household, snapshot.now);
  const over = showing.filter(({ messages }) => !messages.some(stands));
  if (over.length > 0) await households.writeRows(over.map((notice) => clearing(households, notice)));
}

/** The first tap on a notification is the chat's button of the same name. It is answered only if it changed nothing. */
export async function hearTap({ households, say }: Hearing, household: Id, action: string): Promise<void> {
  const { store } = households;
  const named = readAction(action);
  const notice = named && (await findUntapped(store, household, hashOf(named.secret)));
  const button = named && notice?.buttons[named.index];
  if (!notice || !button) return;
  const link = await findChatLink(store, household, 'companion', notice.member);
  const snapshot = link?.address === notice.phone && (await households.read(household));
  const member = snapshot && findMember(snapshot.household, notice.member);
  if (!member) return;

  const actor = { household, member: member.id, scope: 'full', chore: null } as const;
  const answer = await say(actor, { button }, `companion:${notice.id}`);
  // Its other action came first.
  if (!answer.ok && answer.refusal.code === 'request_id_reused') return;
  const text = answer.ok
    ? answer.result.text
    : sayRefusal(languageIn(snapshot.household, member.id), answer.refusal, snapshot);
  const reply: Parcel = {
    purpose: 'reply',
    reply: { text, buttons: [] },
    to: notice.phone,
    asked_at: households.now(),
  };
  const replies = answer.ok && answer.result.acted ? [] : [following(households, notice, reply)];
  await households.writeRows([onceMarked(notice, 'tapped', [clearing(households, notice), ...replies])]);
}
