import type { Id, Instant } from '../schema/basics.ts';

export interface WebhookTables {
  webhooks: {
    household_id: Id;
    id: Id;
    created_at: Instant;
    settings: string;
    revision: number;
    paused: 0 | 1;
    told: number;
    next_at: Instant;
    /** Of several servers, the one that is making an attempt. */
    holder: string | null;
    delivered_at: Instant | null;
    failure: string;
  };
}

export const WEBHOOK_MIGRATION: string[] = [
  `create table if not exists webhooks (
    household_id text not null, id text not null, created_at bigint not null, settings text not null,
    revision bigint not null, paused integer not null, told bigint not null, next_at bigint not null,
    holder text, delivered_at bigint, failure text not null,
    primary key (household_id, id))`,
];
