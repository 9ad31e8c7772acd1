// An outbox row's way to a phone, through Home Assistant.
import { clearingOf, type Notification, newActionSecret, notificationOf } from '../channels/companion/notification.ts';
import type { Attempt, Outgoing } from '../channels/outgoing.ts';
import { awaitsSomeone } from '../engines/messages/buttons.ts';
import { notifyPhone } from '../home-assistant/phones.ts';
import { forgetNotice, noteNotice } from '../managers/channels/notices.ts';
import type { Households } from '../managers/work/households.ts';
import type { TroubleCode } from '../schema/channels.ts';
import { hindranceOf } from '../store/channels.ts';
import type { OutboxRow } from '../store/outbox.ts';
import type { Outside } from './outside.ts';

/** The usual words would send an admin to look at the wrong thing. */
const OF_THE_HOME: Partial<Record<TroubleCode, TroubleCode>> = {
  not_set_up: 'no_home',
  no_connection: 'home_down',
  bad_address: 'no_phone',
};

export async function sendToPhone(
  households: Households,
  outside: Outside,
  { household, id, member, parcel }: OutboxRow,
  phone: string,
  words: Outgoing,
): Promise<Attempt> {
  const notify = async (notification: Notification): Promise<Attempt> => {
    const attempt = await notifyPhone(households, outside, household, phone, notification);
    const code = 'trouble' in attempt && OF_THE_HOME[attempt.trouble.code];
    return code ? { ...attempt, trouble: { code } } : attempt;
  };
  if (parcel.purpose === 'clear') return notify(clearingOf(parcel.notice));

  const urgent = parcel.purpose !== 'delivery' || parcel.delivery.kind === 'reminder';
  const { publicUrl } = outside;
  const url = publicUrl && words.chore ? `${publicUrl}/#/chores/${words.chore}` : publicUrl;
  const envelope = { id, urgent, url, secret: undefined };
  const messages = parcel.purpose === 'delivery' ? parcel.delivery.messages.filter(awaitsSomeone) : [];
  if (messages.length === 0 || member === null) return notify(notificationOf(words, envelope));

  // A button that nobody would hear is worse than none.
  const buttons = (await hindranceOf(households.store, household)) ? [] : words.buttons;
  const notice = {
    household,
    id,
    member,
    phone,
    sent_at: households.now(),
    messages,
    buttons: buttons.map((one) => one.id),
  };
  const secret = newActionSecret();
  await noteNotice(households, notice, secret);
  const attempt = await notify(notificationOf({ ...words, buttons }, { ...envelope, secret }));
  if (attempt.result !== 'sent' && attempt.result !== 'unknown') await forgetNotice(households, notice);
  return attempt;
}
