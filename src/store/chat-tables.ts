import type { Id } from '../schema/basics.ts';

/** Each `record` is JSON. */
export interface ChatTables {
  conversations: { household_id: Id; member_id: Id; record: string };
  chat_turns: { household_id: Id; member_id: Id; number: number; record: string };
}

export const CHAT_MIGRATION: string[] = [
  `create table if not exists conversations (
    household_id text not null, member_id text not null, record text not null,
    primary key (household_id, member_id))`,
  `create table if not exists chat_turns (
    household_id text not null, member_id text not null, number bigint not null, record text not null,
    primary key (household_id, member_id, number))`,
];
