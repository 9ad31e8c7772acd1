// What the API shows of the channels, and its operations on them. No secret is among it.
import { z } from 'zod';
import { Id, Timestamp } from './basics.ts';
import {
  DeliveryStatus,
  Hindrance,
  NewPushDevice,
  OutsideChannel,
  PhoneChoice,
  PushSetUp,
  TelegramSetUp,
  TemplateName,
  Templates,
  TroubleCode,
  WhatsAppSetUp,
} from './channels.ts';
import { HOUSEHOLD, MEMBER, Nothing, type Operation } from './operation.ts';

const TroubleView = z.object({ code: TroubleCode, sentence: z.string() }).meta({ id: 'Trouble' });

export const ChannelHealth = z
  .object({
    /** Whether the latest attempt to send, or to listen, went wrong. */
    failing: z.boolean(),
    last_failure: z.object({ at: Timestamp, code: TroubleCode, sentence: z.string() }).nullable(),
    queued: z.int(),
    /** These four count the last seven days. */
    sent: z.int(),
    failed: z.int(),
    unknown: z.int(),
    unreachable: z.int(),
  })
  .meta({ id: 'ChannelHealth' });
export type ChannelHealth = z.infer<typeof ChannelHealth>;

/** A template as it must be registered in Twilio's Content Template Builder. */
export const TemplateView = z.object({
  name: TemplateName,
  type: z.enum(['twilio/text', 'twilio/quick-reply']),
  body: z.string(),
  buttons: z.array(z.object({ title: z.string(), id: z.string() })),
  needs_approval: z.boolean(),
});
export type TemplateView = z.infer<typeof TemplateView>;

/** For the admin. A channel's `settings` are null until it is set up. */
export const ChannelsView = z
  .object({
    whatsapp: z.object({
      settings: z.object({ account_sid: z.string(), sender: z.string(), templates: Templates }).nullable(),
      /** To paste into Twilio. Null if the server has no public address, without which WhatsApp cannot be set up. */
      webhook_url: z.string().nullable(),
      templates: z.array(TemplateView),
      health: ChannelHealth,
    }),
    telegram: z.object({ settings: z.object({ bot_name: z.string() }).nullable(), health: ChannelHealth }),
    push: z.object({ settings: z.object({ contact: z.string().nullable() }).nullable(), health: ChannelHealth }),
    companion: z.object({ settings: z.object({}).nullable(), hindrance: Hindrance.nullable(), health: ChannelHealth }),
  })
  .meta({ id: 'Channels' });
export type ChannelsView = z.infer<typeof ChannelsView>;

const ChatLinkView = z.object({
  set_up: z.boolean(),
  /** `label` is enough to recognise the account by. `stopped` is after STOP, or after blocking the sender. */
  link: z.object({ label: z.string(), linked_at: Timestamp, stopped: z.boolean() }).nullable(),
});

export const PushDeviceView = z.object({ id: Id, name: z.string(), added_at: Timestamp }).meta({ id: 'PushDevice' });
export type PushDeviceView = z.infer<typeof PushDeviceView>;

/** For the member, and for an admin. */
export const MemberChannelsView = z
  .object({
    whatsapp: ChatLinkView,
    telegram: ChatLinkView,
    push: z.object({
      set_up: z.boolean(),
      /** The `applicationServerKey`, in URL-safe base64. Each household has its own. */
      public_key: z.string().nullable(),
      devices: z.array(PushDeviceView),
    }),
    companion: ChatLinkView.extend({ hindrance: Hindrance.nullable() }),
  })
  .meta({ id: 'MemberChannels' });
export type MemberChannelsView = z.infer<typeof MemberChannelsView>;

/** `member` is whoever is linked to it. */
export const PhoneView = z.object({ phone: z.string(), name: z.string(), member: Id.nullable() }).meta({ id: 'Phone' });
export type PhoneView = z.infer<typeof PhoneView>;

/** The member sends `code` to `send_to`. `url` opens that chat with the code filled in. */
export const LinkCodeView = z.object({ code: z.string(), send_to: z.string(), url: z.string(), expires_at: Timestamp });
export type LinkCodeView = z.infer<typeof LinkCodeView>;

export const SentView = z
  .object({
    id: Id,
    channel: OutsideChannel,
    purpose: z.enum(['delivery', 'reply', 'test']),
    at: Timestamp,
    status: DeliveryStatus,
    /** The status in plain words. */
    sentence: z.string(),
    trouble: TroubleView.nullable(),
  })
  .meta({ id: 'Sent' });
export type SentView = z.infer<typeof SentView>;

const CHANNELS = `${HOUSEHOLD}/channels` as const;

/**
 * The first six are the admin's. The rest are a member's own, and an admin's for anyone, except that a device is
 * only ever added for oneself. Linking makes that the member's channel; so does a first device, for someone who has
 * none but the app. Losing the last way to be reached on one's channel goes back to the app.
 */
export const channelOperations = {
  list_channels: { method: 'get', path: CHANNELS, response: ChannelsView },
  set_up_whatsapp: { method: 'put', path: `${CHANNELS}/whatsapp`, body: WhatsAppSetUp, response: ChannelsView },
  set_up_telegram: { method: 'put', path: `${CHANNELS}/telegram`, body: TelegramSetUp, response: ChannelsView },
  set_up_push: { method: 'put', path: `${CHANNELS}/push`, body: PushSetUp, response: ChannelsView },
  set_up_companion: { method: 'put', path: `${CHANNELS}/companion`, response: ChannelsView },
  remove_channel: { method: 'delete', path: `${CHANNELS}/{channel}`, response: ChannelsView },

  get_member_channels: { method: 'get', path: `${MEMBER}/channels`, response: MemberChannelsView },
  create_link_code: { method: 'post', path: `${MEMBER}/channels/{channel}/code`, response: LinkCodeView },
  list_phones: { method: 'get', path: `${MEMBER}/phones`, response: z.array(PhoneView) },
  link_phone: { method: 'put', path: `${MEMBER}/channels/companion`, body: PhoneChoice, response: Nothing },
  unlink_channel: { method: 'delete', path: `${MEMBER}/channels/{channel}`, response: Nothing },
  send_test: { method: 'post', path: `${MEMBER}/channels/{channel}/test`, response: SentView },
  add_push_device: { method: 'post', path: `${MEMBER}/push_devices`, body: NewPushDevice, response: PushDeviceView },
  remove_push_device: { method: 'delete', path: `${MEMBER}/push_devices/{device}`, response: Nothing },
  list_sent: { method: 'get', path: `${MEMBER}/sent`, response: z.array(SentView) },
} as const satisfies Record<string, Operation>;
