import type { Kysely } from 'kysely';
import type { TokenScope } from '../schema/accounts.ts';
import type { Id, Instant } from '../schema/basics.ts';
import type { ConnectionKind } from '../schema/home/connections.ts';
import type { LedgerEntry } from '../schema/ledger.ts';
import type { CalendarTables } from './calendar-tables.ts';
import type { ChannelTables } from './channel-tables.ts';
import type { ChatTables } from './chat-tables.ts';
import type { GoalTables } from './goal-tables.ts';
import type { GuessTables } from './guess-tables.ts';
import type { PhotoTables } from './photo-tables.ts';
import type { Sharing } from './sharing.ts';
import type { StatisticsTables } from './statistics-tables.ts';
import type { WallTables } from './wall-tables.ts';
import type { WebhookTables } from './webhook-tables.ts';

/** A record as JSON text. Columns beside it repeat only what a query needs. */
type Json = string;
/** SQLite has no booleans, and binding one aborts the process. */
type Flag = 0 | 1;

interface OfHousehold {
  household_id: Id;
}

/** Pieces of the live state that have a row each, so that a commit writes only those that it changed. */
export const PARTS = ['home', 'wiring', 'shop', 'goals'] as const;
export type Part = (typeof PARTS)[number];

export interface Tables
  extends WallTables,
    WebhookTables,
    CalendarTables,
    PhotoTables,
    ChatTables,
    ChannelTables,
    GoalTables,
    GuessTables,
    StatisticsTables {
  migrations: { number: number };
  households: {
    id: Id;
    settings: Json;
    takeovers: Json;
    post: Json;
    version: number;
    sequence: number;
    settled_at: Instant;
    wake_at: Instant | null;
  };
  parts: OfHousehold & { name: Part; record: Json };
  members: OfHousehold & { id: Id; position: number; record: Json };
  chores: OfHousehold & { id: Id; position: number; record: Json };
  claims: OfHousehold & {
    id: Id;
    chore_id: Id;
    member_id: Id;
    owner_id: Id;
    status: string;
    live: Flag;
    made_at: Instant;
    serial: number;
    approval_serial: number | null;
    record: Json;
  };
  history: OfHousehold & {
    sequence: number;
    at: Instant;
    actor_id: Id | null;
    chore_id: Id | null;
    member_id: Id | null;
    routine: Flag;
    takeover: Flag;
    home: Flag;
    type: string;
    signal: Json;
  };
  ledger: OfHousehold & Omit<LedgerEntry, 'member' | 'amount'> & { member_id: Id; hundredths: number };
  messages: OfHousehold & { number: number; member_id: Id; record: Json };
  requests: OfHousehold & { key: string; at: Instant; fingerprint: string; answer: Json };
  accounts: OfHousehold & { member_id: Id; username: string; username_key: string; password_hash: string };
  identities: OfHousehold & { member_id: Id; issuer: string; subject: string; name: string };
  credentials: OfHousehold & {
    id: Id;
    member_id: Id;
    kind: 'session' | 'token';
    secret_hash: string;
    name: string;
    scope: TokenScope;
    chore_id: Id | null;
    created_at: Instant;
    expires_at: Instant | null;
  };
  connections: OfHousehold & {
    kind: ConnectionKind;
    settings: Json;
    notes: Json;
    told: number;
    /** Of several servers, the one that keeps it open. */
    holder: string | null;
  };
  links: { secret_hash: string; household_id: Id | null; member_id: Id | null; expires_at: Instant };
}

export type Database = Kysely<Tables>;

export interface Store {
  db: Database;
  /** False unless other servers may be writing to it too. */
  shared: Sharing | false;
  /** Runs queries that must all see the same moment. */
  snapshot<Result>(queries: (db: Database) => Promise<Result>): Promise<Result>;
  /** Writes all of it, or one household, to a new SQLite file, as of one moment. */
  backUp(file: string, household?: Id): Promise<void>;
  /** Whether its file is undamaged. PostgreSQL looks after its own. */
  isSound(): Promise<boolean>;
  /** Rejects if its file is gone or known to be damaged, or its disk has no room. It reads nothing of the file. */
  checkFile?(): Promise<void>;
  /** So that what was deleted is in none of its files. It never fails. PostgreSQL does this in its own time. */
  emptyLog(): Promise<void>;
  /** By its own clock, if it may be on another machine. */
  time?(): Promise<Instant>;
  close(): Promise<void>;
}
