// Accounts, sessions, tokens and links. A secret or a sign-in name is what finds the household.
import type { Selectable } from 'kysely';
import type { Account, AccountView, Actor, Credential, Link } from '../schema/accounts.ts';
import { type Id, type Instant, nameKey } from '../schema/basics.ts';
import type { Identity, OwnSignInView } from '../schema/sign-on.ts';
import { prepared } from './prepared.ts';
import type { Store, Tables } from './tables.ts';

function toCredential(row: Selectable<Tables['credentials']>): Credential {
  const { household_id: household, member_id: member, chore_id: chore } = row;
  const { id, kind, secret_hash, name, scope, created_at, expires_at } = row;
  return { id, kind, secret_hash, name, scope, created_at, expires_at, household, member, chore };
}

const selectCredential = prepared((db, { secretHash }: { secretHash: string }) =>
  db.selectFrom('credentials').selectAll().where('secret_hash', '=', secretHash),
);

export async function findCredential({ db }: Store, secretHash: string, now: Instant): Promise<Credential | undefined> {
  const [row] = (await selectCredential(db, { secretHash })).rows;
  return row && (row.expires_at === null || row.expires_at > now) ? toCredential(row) : undefined;
}

export async function listTokens({ db }: Store, household: Id): Promise<Credential[]> {
  const query = db
    .selectFrom('credentials')
    .selectAll()
    .where('household_id', '=', household)
    .where('kind', '=', 'token');
  return (await query.orderBy('created_at').orderBy('id').execute()).map(toCredential);
}

/** The newest first. */
export async function listSessions({ db }: Store, household: Id, member: Id, now: Instant): Promise<Credential[]> {
  const query = db
    .selectFrom('credentials')
    .selectAll()
    .where('household_id', '=', household)
    .where('member_id', '=', member)
    .where('kind', '=', 'session')
    .where('expires_at', '>', now);
  return (await query.orderBy('created_at', 'desc').orderBy('id').execute()).map(toCredential);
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
  return query.where('household_id', '=', household).orderBy('member_id').execute();
}

export function findIdentity({ db }: Store, { issuer, subject }: Identity): Promise<Link['target'] | undefined> {
  const query = db.selectFrom('identities').select(['household_id as household', 'member_id as member']);
  return query.where('issuer', '=', issuer).where('subject', '=', subject).executeTakeFirst();
}

function listIdentities({ db }: Store, household: Id): Promise<AccountView[]> {
  const query = db.selectFrom('identities').select(['member_id as member', 'name as username']);
  return query.where('household_id', '=', household).orderBy('member_id').execute();
}

/** A member without a password goes by their name at the provider. */
export async function signInNames(store: Store, household: Id): Promise<AccountView[]> {
  const all = [...(await listIdentities(store, household)), ...(await listAccounts(store, household))];
  return [...new Map(all.map(({ member, username }) => [member, { member, username }])).values()];
}

export async function ownSignIn(store: Store, { household, member }: Actor): Promise<OwnSignInView> {
  const isOwn = (account: AccountView): boolean => account.member === member;
  return {
    has_password: (await listAccounts(store, household)).some(isOwn),
    provider_account: (await listIdentities(store, household)).find(isOwn)?.username ?? null,
  };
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
