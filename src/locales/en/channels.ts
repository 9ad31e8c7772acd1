import type { channelOperations } from '../../schema/channel-views.ts';
import type { DeliveryStatus, TroubleCode } from '../../schema/channels.ts';

const troubles = {
  not_set_up: 'This channel has not been set up. An admin can do that.',
  not_linked: 'No chat or device is linked on this channel.',
  stopped: 'Messages were stopped from that chat. Sending START there switches them back on.',
  blocked: 'That chat has blocked Pitchin. Unblock it, then send START.',
  bad_address: 'That chat or device no longer exists. Link it again.',
  not_in_sandbox: 'That phone is not in Twilio’s sandbox, which has to be joined again every three days.',
  window_closed:
    'After 24 hours without a message from that chat, WhatsApp takes only an approved template. Add the “notice” template, or write to Pitchin from the chat.',
  bad_template: 'Twilio did not accept the template. Check its Content SID and its variables.',
  bad_sender: 'Twilio does not know that number as a WhatsApp sender of this account.',
  bad_credentials: 'The service did not accept the token or key.',
  rate_limited: 'The service asked Pitchin to slow down.',
  no_connection: 'The service could not be reached. Check the server’s internet connection.',
  no_answer: 'The service gave no proper answer.',
  service_error: 'The service reported a fault of its own.',
  interrupted: 'Pitchin was stopped while it was sending.',
  rejected: 'The service refused the request.',
  own_fault: 'Something went wrong in Pitchin. The server’s log says more.',
  forbidden_address: 'Pitchin sends only to public HTTPS addresses, unless the server is started with --allow-host.',
  other_listener:
    'Another program is reading this bot’s messages, or the bot has a webhook. Give Pitchin a bot of its own.',
  webhook_silent:
    'Messages reached Twilio but were not passed on, so Pitchin fetched them late. Check the webhook address in Twilio, and that the server can be reached from the internet.',
  no_public_url:
    'WhatsApp needs an HTTPS address at which Twilio can reach this server. Start Pitchin with --public-url, or use Telegram, which needs none.',
  no_home: 'The companion app is reached through Home Assistant, which is not connected. An admin can connect it.',
  home_down: 'Home Assistant could not be reached, or is still starting.',
  no_phone: 'Home Assistant has no such phone. If it was renamed or its app was set up again, choose it again.',
  phone_taken: 'That phone is linked to another member. An admin can change that.',
} as const satisfies Record<TroubleCode, string>;

const statuses = {
  queued: 'Waiting to be sent.',
  sent: 'Sent.',
  delivered: 'Delivered.',
  read: 'Read.',
  failed: 'It could not be sent.',
  unknown: 'It may or may not have arrived, so it was not sent again.',
  unreachable: 'It was not sent: the chosen channel is not set up, not linked, or stopped.',
  stale: 'It no longer mattered, so it was not sent.',
} as const satisfies Record<DeliveryStatus, string>;

export const channels = {
  troubles,
  numbered: '{sentence} (Error {number}.)',
  statuses,
  taps_unheard:
    'Notifications come without buttons, because Home Assistant tells only its administrators about taps. For buttons, connect Pitchin with an administrator’s token.',
  /** Each is a whole message, in lower case. A translation keeps the English words and adds its own. */
  stop_words: 'stop stopall unsubscribe',
  start_words: 'start unstop',
  replies: {
    linked:
      'Hello {name}! This chat is now linked to {household}. Tell me what you have done, or ask what is left today. Send STOP at any time to stop my messages.',
    wrong_code: 'That code is wrong or has expired. Ask for a new one.',
    stopped:
      'I will send nothing more here unless you write first. Your messages are still in the app. Send START to get them here again.',
    started: 'Messages to this chat are on. Send STOP to stop them, or “help” to see what I understand.',
    unreadable: 'I can only read words that you write yourself, so nothing was changed.',
    too_long: 'That is too long for me, so nothing was changed. Try a shorter message.',
    lost_tap:
      'Your answer reached me late, and I cannot tell what it was for, so nothing was changed. Please tap or send it again.',
    heard_before: 'I got that message, but my answer was lost. Ask what is left today to see where things stand.',
  },
  test: { title: 'A test from Pitchin', text: 'Hello {name}! Messages from {household} reach you here.' },
  /** WhatsApp refuses a template that begins or ends with its variable. */
  templates: {
    body: 'Here is an update on your household’s chores: {message} (Reply here to answer, or send STOP to stop these messages.)',
    done: 'Done',
    approve: 'Approve',
    not_yet: 'Not yet',
  },
  options: {
    twilio_url: 'the address of Twilio’s API, in place of the usual one',
    telegram_url: 'the address of Telegram’s Bot API, in place of the usual one',
    allow_host: 'hosts, as host or host:port with commas between, that push may go to even if private or plain HTTP',
    bad_url: 'A service’s address must begin with http:// or https://, not “{value}”.',
  },
  log: {
    outbox_failed: 'The outbox could not use the database. Trying again in a minute.',
    send_failed: 'A {channel} message of household {household} could not be handled.',
    listen_failed: 'Household {household} could not take in its {channel} messages. Trying again shortly.',
    listeners_failed: 'The list of channels could not be read. Trying again shortly.',
    hearing_failed: 'A chat message to household {household} could not be handled. Its sender was told.',
  },
} as const;

export const channelOperationSummaries = {
  list_channels: 'How each channel is set up, and how it is doing',
  set_up_whatsapp: 'Set up WhatsApp with a Twilio account, which is checked first',
  set_up_telegram: 'Set up Telegram with a bot’s token, which is checked first',
  set_up_push: 'Switch on push notifications',
  set_up_companion: 'Switch on notifications through Home Assistant’s companion app',
  remove_channel: 'Remove a channel, with its secrets, links and devices',
  get_member_channels: 'The chats and devices on which a member can be reached',
  create_link_code: 'Make a one-time code that links a WhatsApp or Telegram chat to a member',
  list_phones: 'The phones that have the companion app, as Home Assistant lists them now',
  link_phone: 'Send a member’s messages to one of those phones',
  unlink_channel: 'Unlink a member’s chat or phone',
  send_test: 'Send a member a test message, and say how it went',
  add_push_device: 'Get your own push notifications on a device',
  remove_push_device: 'Stop push notifications to a device',
  list_sent: 'What became of the latest messages sent to a member, newest first',
} as const satisfies Record<keyof typeof channelOperations, string>;
