// The channels as an admin and a member see them. Every field is named here, so no secret can slip through.
import { webhookPath } from '../channels/whatsapp/inbound.ts';
import { templatesToRegister } from '../channels/whatsapp/templates.ts';
import { type Language, languageIn } from '../locales/translate.ts';
import type { Id, Instant } from '../schema/basics.ts';
import type {
  ChannelHealth,
  ChannelsView,
  LinkCodeView,
  MemberChannelsView,
  PhoneView,
  PushDeviceView,
  SentView,
} from '../schema/channel-views.ts';
import type { Hindrance, LinkChannel, OutsideChannel } from '../schema/channels.ts';
import type { OutboxStatus } from '../store/channel-tables.ts';
import type { ChannelRecord, ChatLink, HouseholdChannels, PushDevice } from '../store/channels.ts';
import { type OutboxCount, type OutboxRow, shownStatus } from '../store/outbox.ts';
import { type Reader, sayTrouble, timestamp } from './wording.ts';

/** Asks Twilio to try again on any failure, which is safe because a message id acts only once. */
const RETRIES = '#rc=2&rp=all';

function healthView(
  language: Language,
  via: ChannelRecord<OutsideChannel> | undefined,
  counts: OutboxCount[],
): ChannelHealth {
  const total = (...statuses: OutboxStatus[]): number =>
    counts.reduce((sum, { status, count }) => sum + (statuses.includes(status) ? count : 0), 0);
  const last = via?.last_trouble;
  return {
    failing: via !== undefined && (via.sending_fails || via.listening_fails),
    last_failure: last ? { at: timestamp(last.at), code: last.code, sentence: sayTrouble(language, last) } : null,
    queued: total('queued', 'sending'),
    sent: total('sent', 'delivered', 'read'),
    failed: total('failed'),
    unknown: total('unknown'),
    unreachable: total('unreachable'),
  };
}

function hindranceView({ t }: Language, code: Hindrance['code'] | undefined): Hindrance | null {
  return code
    ? { code, sentence: t(code === 'no_home' ? 'channels.troubles.no_home' : 'channels.taps_unheard') }
    : null;
}

export function channelsView(
  { household, language }: Reader,
  channels: HouseholdChannels,
  counts: OutboxCount[],
  publicUrl: string | undefined,
  hindrance: Hindrance['code'] | undefined,
): ChannelsView {
  const health = (name: OutsideChannel): ChannelHealth =>
    healthView(
      language,
      channels[name],
      counts.filter(({ channel }) => channel === name),
    );
  const [twilio, bot, push] = [channels.whatsapp?.settings, channels.telegram?.settings, channels.push?.settings];
  return {
    whatsapp: {
      settings: twilio ? { account_sid: twilio.account_sid, sender: twilio.sender, templates: twilio.templates } : null,
      webhook_url: publicUrl ? publicUrl + webhookPath(household.id) + RETRIES : null,
      templates: templatesToRegister(languageIn(household)),
      health: health('whatsapp'),
    },
    telegram: { settings: bot ? { bot_name: bot.bot_name } : null, health: health('telegram') },
    push: {
      settings: push ? { contact: /^mailto:(.*)/.exec(push.subject)?.[1] ?? null } : null,
      health: health('push'),
    },
    companion: {
      settings: channels.companion ? {} : null,
      hindrance: hindranceView(language, hindrance),
      health: health('companion'),
    },
  };
}

export function deviceView({ id, name, added_at }: PushDevice): PushDeviceView {
  return { id, name, added_at: timestamp(added_at) };
}

export function memberChannelsView(
  member: Id,
  channels: HouseholdChannels,
  links: ChatLink[],
  devices: PushDevice[],
  { language, hindrance }: { language: Language; hindrance: Hindrance['code'] | undefined },
): MemberChannelsView {
  const chat = (channel: LinkChannel): MemberChannelsView['telegram'] => {
    const link = links.find((one) => one.member === member && one.channel === channel);
    return {
      set_up: channel in channels,
      link: link ? { label: link.label, linked_at: timestamp(link.linked_at), stopped: link.stopped } : null,
    };
  };
  return {
    whatsapp: chat('whatsapp'),
    telegram: chat('telegram'),
    push: {
      set_up: 'push' in channels,
      public_key: channels.push?.settings.public_key ?? null,
      devices: devices.filter((device) => device.member === member).map(deviceView),
    },
    companion: { ...chat('companion'), hindrance: hindranceView(language, hindrance) },
  };
}

export function phoneViews(phones: { service: string; name: string }[], links: ChatLink[]): PhoneView[] {
  return phones.map(({ service: phone, name }) => {
    const link = links.find(({ channel, address }) => channel === 'companion' && address === phone);
    return { phone, name, member: link?.member ?? null };
  });
}

export function linkCodeView(
  via: ChannelRecord<'whatsapp'> | ChannelRecord<'telegram'>,
  code: string,
  expiry: Instant,
): LinkCodeView {
  const where =
    via.channel === 'whatsapp'
      ? { send_to: via.settings.sender, url: `https://wa.me/${via.settings.sender.slice(1)}?text=${code}` }
      : { send_to: `@${via.settings.bot_name}`, url: `https://t.me/${via.settings.bot_name}?start=${code}` };
  return { code, ...where, expires_at: timestamp(expiry) };
}

export function sentView(
  language: Language,
  { id, channel, parcel, created_at, trouble, ...row }: OutboxRow,
): SentView {
  const status = shownStatus(row.status);
  return {
    id,
    channel,
    // A clearing is never listed.
    purpose: parcel.purpose === 'clear' ? 'reply' : parcel.purpose,
    at: timestamp(created_at),
    status,
    sentence: language.t(`channels.statuses.${status}`),
    trouble: trouble && { code: trouble.code, sentence: sayTrouble(language, trouble) },
  };
}
