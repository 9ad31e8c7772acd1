// WhatsApp, Telegram, Web Push and Home Assistant's companion app: how they are set up, who is reached by them, and
// what became of each message.
import { z } from 'zod';
import { type Id, Name } from './basics.ts';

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
export const Templates = z.strictObject({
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
/** `local` if it may be in the home's own network. It lasts as long as the `sign_in`, or token, that added it. */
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

/** Why the companion app cannot be used, or not fully. */
export const Hindrance = z
  .object({ code: z.enum(['no_home', 'taps_unheard']), sentence: z.string() })
  .meta({ id: 'Hindrance' });
export type Hindrance = z.infer<typeof Hindrance>;
