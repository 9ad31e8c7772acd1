// Accounts, sessions, tokens and links. A secret or a sign-in name is what finds the household.
import type { Selectable } from 'kysely';
import type { Account, Credential, Link } from '../schema/accounts.ts';
import { type Id, type Instant, nameKey } from '../schema/basics.ts';
import type { Store, Tables } from './tables.ts';

function toCredential({ household_id, member_id, chore_id, ...row }: Selectable<Tables['credentials']>): Credential {
  return { ...row, household: household_id, member: member_id, chore: chore_id };
}

export async function findCredential({ db }: Store, secretHash: string, now: Instant): Promise<Credential | undefined> {
  const row = await db.selectFrom('credentials').selectAll().where('secret_hash', '=', secretHash).executeTakeFirst();
  return row && (row.expires_at === null || row.expires_at > now) ? toCredential(row) : undefined;
}

export async function listTokens({ db }: Store, household: Id): Promise<Credential[]> {
  const query = db
    .selectFrom('credentials')
    .selectAll()
    .where('household_id', '=', household)
    .where('kind', '=', 'token');
  return (await query.orderBy('created_at').execute()).map(toCredential);
}

export async function findAccount({ db }: Store, username: string): Promise<(Account & { household: Id }) | undefined> {
  return db
    .selectFrom('accounts')
    .select(['household_id as household', 'member_id as member', 'username', 'password_hash'])
    .where('username_key', '=', nameKey(username))
    .executeTakeFirst();
}

export function listAccounts({ db }: Store, household: Id): Promise<Account[]> {
  const query = db.selectFrom('accounts').select(['member_id as member', 'username', 'password_hash']);
  return query.where('household_id', '=', household).execute();
}

export async function findLink({ db }: Store, secretHash: string, now: Instant): Promise<Link | undefined> {
  const query = db.selectFrom('links').selectAll().where('secret_hash', '=', secretHash).where('expires_at', '>', now);
  const row = await query.executeTakeFirst();
  if (!row) return undefined;
  const { household_id: household, member_id: member } = row;
  return {
    secret_hash: secretHash,
    expires_at: row.expires_at,
    target: household && member ? { household, member } : null,
  };
}
