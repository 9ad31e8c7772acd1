import type { Id, Instant } from '../schema/basics.ts';

export interface WallTables {
  tablets: {
    household_id: Id;
    id: Id;
    /** Of the pairing code while `code_expires_at` is set, and of the tablet's own secret after that. */
    secret_hash: string;
    code_expires_at: Instant | null;
    settings: string;
    created_at: Instant;
    unlocked_member: Id | null;
    unlocked_until: Instant;
  };
  pins: { household_id: Id; member_id: Id; pin_hash: string; misses: number; locked_until: Instant };
}

export const WALL_MIGRATION: string[] = [
  `create table if not exists tablets (
    household_id text not null, id text not null, secret_hash text not null unique, code_expires_at bigint,
    settings text not null, created_at bigint not null, unlocked_member text, unlocked_until bigint not null,
    primary key (household_id, id))`,
  `create table if not exists pins (
    household_id text not null, member_id text not null, pin_hash text not null, misses bigint not null,
    locked_until bigint not null,
    primary key (household_id, member_id))`,
];
