import type { Tables } from './tables.ts';

/**
 * What a restore does with each table. `content` goes back in time. `access` says who may come in and where things are
 * sent, and stays as it is where the household still exists; `member` marks the part of it that belongs to one member.
 * `passing` is never restored, so that no message is sent twice.
 */
export const TABLE_KINDS: Record<Exclude<keyof Tables, 'migrations'>, TableKind> = {
  households: 'content',
  parts: 'content',
  members: 'content',
  chores: 'content',
  claims: 'content',
  history: 'content',
  ledger: 'content',
  messages: 'content',
  requests: 'content',
  goal_pages: 'content',
  statistics: 'content',
  streaks: 'content',
  photos: 'content',
  conversations: 'content',
  chat_turns: 'content',
  accounts: 'member',
  identities: 'member',
  credentials: 'member',
  links: 'member',
  pins: 'member',
  calendar_links: 'member',
  channel_links: 'member',
  channel_codes: 'member',
  push_devices: 'member',
  tablets: 'access',
  channels: 'access',
  channel_heard: 'access',
  connections: 'access',
  webhooks: 'access',
  guesses: 'passing',
  outbox: 'passing',
  phone_notices: 'passing',
};

export type TableKind = 'content' | 'member' | 'access' | 'passing';

export function tablesOfKind(...kinds: TableKind[]): string[] {
  return Object.entries(TABLE_KINDS).flatMap(([table, kind]) => (kinds.includes(kind) ? [table] : []));
}
