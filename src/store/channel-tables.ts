import type { Id, Instant } from '../schema/basics.ts';
import type { ChatChannel, DeliveryStatus, LinkChannel, OutsideChannel } from '../schema/channels.ts';

type Json = string;
type Flag = 0 | 1;

/** `sending` is stored before the call, so that a crash leaves a trace instead of a second message. */
export type OutboxStatus = DeliveryStatus | 'sending';

/** Why WhatsApp turned a message's first form away. It then gets one more, plainer, form. */
export type Fallback = 'window_closed' | 'bad_template';

export interface ChannelTables {
  channels: {
    household_id: Id;
    channel: OutsideChannel;
    /** The bot or sender, which can serve only one household. */
    identity: string;
    settings: Json;
    set_up_at: Instant;
    /** Whatever WhatsApp received before this has been heard. */
    checked_until: Instant;
    sending_fails: Flag;
    listening_fails: Flag;
    trouble: Json | null;
    trouble_at: Instant | null;
    /** Of several servers, the one that listens. */
    holder: string | null;
  };
  channel_links: {
    household_id: Id;
    channel: LinkChannel;
    member_id: Id;
    address: string;
    alias: string | null;
    label: string;
    linked_at: Instant;
    /** Their last message, from which WhatsApp's 24 hours run. */
    heard_at: Instant;
    stopped: Flag;
    switched_at: Instant;
  };
  channel_codes: {
    household_id: Id;
    channel: ChatChannel;
    member_id: Id;
    code_hash: string;
    /** Only a member's newest code works; older rows stay to be counted. */
    expires_at: Instant;
    issued_at: Instant;
  };
  channel_heard: {
    household_id: Id;
    channel: ChatChannel;
    id: string;
    at: Instant;
    /** Null if it is kept for good. */
    forget_at: Instant | null;
    wrong_code_from: string | null;
  };
  push_devices: { household_id: Id; id: Id; member_id: Id; name: string; target: Json; added_at: Instant };
  phone_notices: {
    household_id: Id;
    /** That of its outbox row. */
    id: Id;
    member_id: Id;
    phone: string;
    secret_hash: string;
    record: Json;
    sent_at: Instant;
    /** It has not been cleared or replaced. */
    showing: Flag;
    tapped: Flag;
  };
  outbox: {
    household_id: Id;
    id: Id;
    position: number;
    channel: OutsideChannel;
    member_id: Id | null;
    /** Rows of one lane go out one at a time, in order. */
    lane: string;
    purpose: 'delivery' | 'reply' | 'test' | 'clear';
    parcel: Json;
    created_at: Instant;
    status: OutboxStatus;
    attempts: number;
    /** When a queued row is due, or when one being sent is given up for unknown. Null once it is settled. */
    next_at: Instant | null;
    /** Of several servers, the one that is sending it. */
    holder: string | null;
    fallback: Fallback | null;
    trouble: Json | null;
  };
}

export const CHANNEL_MIGRATION: string[] = [
  `create table if not exists channels (
    household_id text not null, channel text not null, identity text not null, settings text not null,
    set_up_at bigint not null, checked_until bigint not null, sending_fails integer not null,
    listening_fails integer not null, trouble text, trouble_at bigint, holder text,
    primary key (household_id, channel), unique (channel, identity))`,
  `create table if not exists channel_links (
    household_id text not null, channel text not null, member_id text not null, address text not null, alias text,
    label text not null, linked_at bigint not null, heard_at bigint not null, stopped integer not null,
    switched_at bigint not null,
    primary key (household_id, channel, member_id), unique (household_id, channel, address))`,
  `create table if not exists channel_codes (
    household_id text not null, channel text not null, member_id text not null, code_hash text not null,
    expires_at bigint not null, issued_at bigint not null,
    primary key (household_id, code_hash))`,
  `create table if not exists channel_heard (
    household_id text not null, channel text not null, id text not null, at bigint not null, forget_at bigint,
    wrong_code_from text,
    primary key (household_id, channel, id))`,
  `create index if not exists channel_wrong_codes on channel_heard (household_id, at)
    where wrong_code_from is not null`,
  `create index if not exists channel_heard_to_forget on channel_heard (forget_at) where forget_at is not null`,
  `create table if not exists push_devices (
    household_id text not null, id text not null, member_id text not null, name text not null, target text not null,
    added_at bigint not null,
    primary key (household_id, id))`,
  `create table if not exists phone_notices (
    household_id text not null, id text not null, member_id text not null, phone text not null,
    secret_hash text not null, record text not null, sent_at bigint not null, showing integer not null,
    tapped integer not null,
    primary key (household_id, id), unique (household_id, secret_hash))`,
  `create index if not exists phone_notices_showing on phone_notices (household_id) where showing = 1`,
  `create table if not exists outbox (
    household_id text not null, id text not null, position bigint not null, channel text not null, member_id text,
    lane text not null, purpose text not null, parcel text not null, created_at bigint not null, status text not null,
    attempts integer not null, next_at bigint, holder text, fallback text, trouble text,
    primary key (household_id, id))`,
  `create index if not exists outbox_in_order on outbox (household_id, position)`,
  `create index if not exists outbox_due on outbox (next_at) where next_at is not null`,
  `create index if not exists outbox_lanes on outbox (household_id, lane, position) where next_at is not null`,
];
