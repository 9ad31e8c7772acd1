import type { Account, Credential, Link } from '../../schema/accounts.ts';
import type { Id, Instant } from '../../schema/basics.ts';
import type { LedgerEntry } from '../../schema/ledger.ts';
import type { PastMessage } from '../../schema/messages.ts';
import type { Claim, Household } from '../../schema/records.ts';
import type { MemberIdentity } from '../../schema/sign-on.ts';
import type { HistoryEntry } from '../../schema/signals.ts';
import type { Stored } from '../households.ts';
import type { AnsweredRequest } from '../past.ts';
import type { Database } from '../tables.ts';

export type AccessWrite =
  | { write: 'add_link'; link: Link }
  | { write: 'use_link'; secret_hash: string; set_up?: boolean }
  | { write: 'drop_set_up_links' }
  | { write: 'drop_links'; household: Id; member: Id }
  | { write: 'set_account'; household: Id; account: Account }
  | { write: 'drop_account'; household: Id; member: Id }
  | { write: 'set_identity'; identity: MemberIdentity }
  | { write: 'drop_identity'; household: Id; member: Id }
  | { write: 'add_credential'; credential: Credential }
  | { write: 'drop_credential'; household: Id; id: Id }
  | { write: 'drop_credentials'; household: Id; member: Id; kind?: Credential['kind']; except?: Id };

/** Rows of a subject's own tables. It may be run again, if a commit that it shared has failed. */
export type RowWrite = (db: Database) => Promise<unknown>;

export interface HouseholdChange {
  /** Null for a new household. */
  before: Stored | null;
  after: Household;
  wake_at: Instant | null;
  retired: Claim[];
  history: HistoryEntry[];
  ledger: LedgerEntry[];
  messages: PastMessage[];
  request?: AnsweredRequest;
}

/** Stored whole or not at all. */
export interface Change {
  household?: HouseholdChange;
  access: AccessWrite[];
  rows?: RowWrite[];
}

/** Someone else got there first. Nothing of the change was stored. */
export class Conflict extends Error {
  constructor(readonly over: 'version' | 'link' | 'username' | 'identity') {
    super(over);
  }
}
