import type { Id, Instant } from '../schema/basics.ts';

export interface CalendarTables {
  calendar_links: {
    household_id: Id;
    id: Id;
    secret_hash: string;
    member_id: Id | null;
    made_by: Id;
    created_at: Instant;
  };
}

export const CALENDAR_MIGRATION: string[] = [
  `create table if not exists calendar_links (
    household_id text not null, id text not null, secret_hash text not null unique, member_id text,
    made_by text not null, created_at bigint not null,
    primary key (household_id, id))`,
];
