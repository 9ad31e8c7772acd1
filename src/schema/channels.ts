// WhatsApp, Telegram, Web Push and Home Assistant's companion app: how they are set up, who is reached by them, and
// what became of each message.
import { z } from 'zod';
import { Id, Name, Timestamp } from './basics.ts';
import type { Operation } from './operation.ts';

export const OutsideChannel = z.enum(['whatsapp', 'telegram', 'push', 'companion']);
export type OutsideChannel = z.infer<typeof OutsideChannel>;

/** The channels on which a member has one chat, or one phone. */
export const LinkChannel = OutsideChannel.exclude(['push']);
export type LinkChannel = z.infer<typeof LinkChannel>;

/** The channels that carry a conversation, and to which a member is linked by a code. */
export const ChatChannel = LinkChannel.exclude(['companion']);
export type ChatChannel = z.infer<typeof ChatChannel>;

/**
 * `sent` means that the service took it; only WhatsApp reports `delivered` and `read`. `unknown` may or may not have
 * arrived, and is never sent again. `unreachable` was not tried, and `stale` no longer mattered when its turn came.
 */
export const DeliveryStatus = z.enum([
  'queued',
  'sent',
  'delivered',
  'read',
  'failed',
  'unknown',
  'unreachable',
  'stale',
]);
export type DeliveryStatus = z.infer<typeof DeliveryStatus>;

export const TroubleCode = z.enum([
  'not_set_up',
  'not_linked',
  'stopped',
  'blocked',
  'bad_address',
  'not_in_sandbox',
  'window_closed',
  'bad_template',
  'bad_sender',
  'bad_credentials',
  'rate_limited',
  'no_connection',
  'no_answer',
  'service_error',
  'interrupted',
  'rejected',
  'own_fault',
  'forbidden_address',
  'other_listener',
  'webhook_silent',
  'no_public_url',
  'no_home',
  'home_down',
  'no_phone',
  'phone_taken',
]);
export type TroubleCode = z.infer<typeof TroubleCode>;

/** What went wrong. It keeps the service's error number, but none of its words, which can quote a secret. */
export interface Trouble {
  code: TroubleCode;
  number?: number;
}

const ContentSid = z
  .string()
  .trim()
  .regex(/^HX[0-9a-fA-F]{32}$/);

export const TemplateName = z.enum(['notice', 'done', 'approve', 'question']);
export type TemplateName = z.infer<typeof TemplateName>;

/** The Content SID of each template that has been registered with Twilio. */
const Templates = z.strictObject({
  notice: ContentSid.optional(),
  done: ContentSid.optional(),
  approve: ContentSid.optional(),
  question: ContentSid.optional(),
});

export const WhatsAppSetUp = z.strictObject({
  account_sid: z
    .string()
    .trim()
    .regex(/^AC[0-9a-fA-F]{32}$/),
  /** May be left out to keep the stored one, while the account stays the same. */
  auth_token: z
    .string()
    .trim()
    .regex(/^[\x21-\x7e]{8,128}$/)
    .optional(),
  /** The WhatsApp sender's number, with its country code. */
  sender: z
    .string()
    .trim()
    .regex(/^\+[1-9](?:[ ()-]{0,2}\d){6,14}$/)
    .meta({ example: '+14155238886' }),
  templates: Templates.optional(),
});
export type WhatsAppSetUp = z.infer<typeof WhatsAppSetUp>;

export const TelegramSetUp = z.strictObject({
  bot_token: z
    .string()
    .trim()
    .regex(/^\d{1,20}:[\w-]{20,100}$/),
});
export type TelegramSetUp = z.infer<typeof TelegramSetUp>;

export const PushSetUp = z.strictObject({
  /** An e-mail address that push services can write to. Needed unless the server has a public HTTPS address. */
  contact: z.email().max(200).optional(),
});
export type PushSetUp = z.infer<typeof PushSetUp>;

/** What is stored for each channel, secrets included. It never leaves the server. */
export interface ChannelSettings {
  whatsapp: Required<WhatsAppSetUp>;
  telegram: { bot_token: string; bot_name: string };
  push: { subject: string; public_key: string; private_key: string };
  /** It goes by the household's connection to Home Assistant. */
  companion: Record<string, never>;
}

export const PhoneChoice = z.strictObject({
  /** A service of Home Assistant's `notify` domain. */
  phone: z.string().max(255).meta({ example: 'mobile_app_pixel' }),
});
export type PhoneChoice = z.infer<typeof PhoneChoice>;

/** `endpoint` and `keys` as `PushSubscription.toJSON()` gives them. */
export const NewPushDevice = z.strictObject({
  name: Name,
  endpoint: z.url().max(2000),
  keys: z.object({ p256dh: z.string().regex(/^[\w-]{87}=?$/), auth: z.string().regex(/^[\w-]{22}(?:==)?$/) }),
});
export type NewPushDevice = z.infer<typeof NewPushDevice>;
/** `local` if it may be in the home's own network. It lasts as long as the `sign_in` that added it, unless a token did. */
export type PushTarget = Omit<NewPushDevice, 'name'> & { local?: boolean; sign_in?: Id };

/**
 * The JSON that a service worker receives, always under 3 kB. A tap on a button is sent on as
 * `POST api/v1/households/{household}/chat` with `{ button: id }`. A tap elsewhere opens `url`.
 */
export interface PushPayload {
  title: string;
  text: string;
  household: Id;
  /** At most two. */
  buttons: { id: string; label: string }[];
  /** A hash link such as `#/`, relative to the app. */
  url: string;
  language?: string;
}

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

/** Why the companion app cannot be used, or not fully. */
const Hindrance = z
  .object({ code: z.enum(['no_home', 'taps_unheard']), sentence: z.string() })
  .meta({ id: 'Hindrance' });
export type Hindrance = z.infer<typeof Hindrance>;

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

const CHANNELS = '/households/{household}/channels';
const MEMBER = '/households/{household}/members/{member}';
const Nothing = z.object({});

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
