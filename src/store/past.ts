// What lies outside the live state: history, the ledger, old claims and answered requests.

import type { Selectable } from 'kysely';
import { fromHundredths } from '../engines/points/amounts.ts';
import type { Id, Instant, TimeZone } from '../schema/basics.ts';
import type { Archive } from '../schema/household-file.ts';
import type { LedgerEntry } from '../schema/ledger.ts';
import type { PastMessage } from '../schema/messages.ts';
import type { Claim } from '../schema/records.ts';
import type { Answer } from '../schema/refusals.ts';
import type { HistoryEntry, Signal, SignalType } from '../schema/signals.ts';
import type { HistoryQuery } from '../schema/views.ts';
import { selectHousehold } from './households.ts';
import { archivedPhotos } from './photos.ts';
import { prepared } from './prepared.ts';
import type { Store, Tables } from './tables.ts';

const ENTRY_COLUMNS = ['sequence', 'at', 'actor_id', 'signal'] as const;
type EntryRow = Pick<Selectable<Tables['history']>, (typeof ENTRY_COLUMNS)[number]>;

function toHistoryEntry({ sequence, at, actor_id, signal }: EntryRow): HistoryEntry {
  return { sequence, at, actor: actor_id, signal: JSON.parse(signal) as Signal };
}

function toLedgerEntry(row: Selectable<Tables['ledger']>): LedgerEntry {
  const { key, sequence, at, member_id, hundredths, source, cause, reverses } = row;
  return { key, sequence, at, member: member_id, amount: fromHundredths(hundredths), source, cause, reverses };
}

/** Newest first. */
export async function historyBefore(
  { db }: Store,
  household: Id,
  filter: Pick<HistoryQuery, 'before' | 'member' | 'chore' | 'detail'> & { after?: number; home?: true; limit: number },
): Promise<HistoryEntry[]> {
  let query = db.selectFrom('history').selectAll().where('household_id', '=', household);
  if (filter.before !== undefined) query = query.where('sequence', '<', filter.before);
  if (filter.after !== undefined) query = query.where('sequence', '>', filter.after);
  if (filter.chore) query = query.where('chore_id', '=', filter.chore);
  if (filter.member) query = query.where('member_id', '=', filter.member);
  // A literal, or the partial index cannot be used.
  if (filter.home) query = query.where(({ eb, lit }) => eb('home', '=', lit(1)));
  if (filter.detail !== 'all') query = query.where('routine', '=', 0);
  return (await query.orderBy('sequence', 'desc').limit(filter.limit).execute()).map(toHistoryEntry);
}

/** Oldest first. */
export async function historyAfter(
  { db }: Pick<Store, 'db'>,
  household: Id,
  sequence: number,
  limit: number,
): Promise<HistoryEntry[]> {
  const query = db
    .selectFrom('history')
    .selectAll()
    .where('household_id', '=', household)
    .where('sequence', '>', sequence);
  return (await query.orderBy('sequence').limit(limit).execute()).map(toHistoryEntry);
}

/** Of history, both ends included. */
export interface Stretch {
  first: number;
  last: number;
}

/**
 * The shortest stretch with all that was written from one instant until just before another, if anything was. After a
 * clock has been put back, other times may lie within it.
 */
export async function stretchOfTime(
  { db }: Store,
  household: Id,
  from: Instant,
  until: Instant,
): Promise<Stretch | undefined> {
  const { first, last } = await db
    .selectFrom('history')
    .select(({ fn }) => [fn.min<number | null>('sequence').as('first'), fn.max<number | null>('sequence').as('last')])
    .where('household_id', '=', household)
    .where('at', '>=', from)
    .where('at', '<', until)
    .executeTakeFirstOrThrow();
  return first === null || last === null ? undefined : { first, last };
}

/** Oldest first. */
export async function ledgerWithin(
  { db }: Pick<Store, 'db'>,
  household: Id,
  { first, last }: Stretch,
): Promise<LedgerEntry[]> {
  const query = db.selectFrom('ledger').selectAll().where('household_id', '=', household);
  const rows = await query.where('sequence', '>=', first).where('sequence', '<=', last).orderBy('sequence').execute();
  return rows.map(toLedgerEntry);
}

export async function ledgerCausedBy({ db }: Store, household: Id, entries: HistoryEntry[]): Promise<LedgerEntry[]> {
  const sequences = entries.map(({ sequence }) => sequence);
  const query = db.selectFrom('ledger').selectAll().where('household_id', '=', household);
  return (await query.where('sequence', 'in', sequences).execute()).map(toLedgerEntry);
}

/** Oldest first. It reads the whole stretch, so it is not for everyday commands. */
export async function historyOfTypes(
  { db }: Store,
  household: Id,
  types: SignalType[],
  { first, last }: Stretch,
): Promise<HistoryEntry[]> {
  const query = db.selectFrom('history').select(ENTRY_COLUMNS).where('household_id', '=', household);
  const within = query.where('sequence', '>=', first).where('sequence', '<=', last).orderBy('sequence');
  return (await within.where('type', 'in', types).execute()).map(toHistoryEntry);
}

/** The zone in which history began, if it was ever changed. */
export async function firstTimeZone({ db }: Pick<Store, 'db'>, household: Id): Promise<TimeZone | undefined> {
  const changes = db.selectFrom('history').selectAll().where('type', '=', 'time_zone_changed');
  const row = await changes.where('household_id', '=', household).orderBy('sequence').limit(1).executeTakeFirst();
  const signal = row && toHistoryEntry(row).signal;
  return signal?.type === 'time_zone_changed' ? signal.from : undefined;
}

/** The member's most recently approved claim on a chore, or the one named; and what the share did besides. */
export async function findApprovedClaim(
  { db }: Store,
  household: Id,
  which: { chore: Id; member: Id; claim?: Id },
): Promise<{ claim: Claim; otherwiseCompleted: Instant | null } | undefined> {
  const approved = db
    .selectFrom('claims')
    .where('household_id', '=', household)
    .where('chore_id', '=', which.chore)
    .where('status', '=', 'approved');
  const named = which.claim ? approved.where('id', '=', which.claim) : approved;
  const row = await named
    .select('record')
    .where('member_id', '=', which.member)
    .orderBy('approval_serial', 'desc')
    .limit(1)
    .executeTakeFirst();
  if (!row) return undefined;

  const claim = JSON.parse(row.record) as Claim;
  const others = approved.select('made_at').where('owner_id', '=', claim.owner).where('id', '!=', claim.id);
  const latest = await others.orderBy('made_at', 'desc').limit(1).executeTakeFirst();
  return { claim, otherwiseCompleted: latest?.made_at ?? null };
}

export async function stillApproved({ db }: Store, household: Id, claims: Id[]): Promise<Set<Id>> {
  if (claims.length === 0) return new Set();
  const query = db.selectFrom('claims').select('id').where('household_id', '=', household).where('id', 'in', claims);
  return new Set((await query.where('status', '=', 'approved').execute()).map(({ id }) => id));
}

/** Oldest first. */
export async function takeoverHistory({ db }: Store, household: Id, since: Instant): Promise<HistoryEntry[]> {
  const query = db.selectFrom('history').selectAll().where('household_id', '=', household).where('at', '>=', since);
  const rows = await query.where(({ eb, lit }) => eb('takeover', '=', lit(1))).execute();
  return rows.map(toHistoryEntry).sort((a, b) => a.sequence - b.sequence);
}

/** Newest first. */
export async function messagesBefore(
  { db }: Store,
  household: Id,
  member: Id,
  page: { before: number; limit: number },
): Promise<PastMessage[]> {
  const query = db
    .selectFrom('messages')
    .select('record')
    .where('household_id', '=', household)
    .where('member_id', '=', member);
  const rows = await query.where('number', '<', page.before).orderBy('number', 'desc').limit(page.limit).execute();
  return rows.map(({ record }) => JSON.parse(record) as PastMessage);
}

export interface AnsweredRequest {
  key: string;
  fingerprint: string;
  answer: Answer<unknown>;
}

const selectRequest = prepared((db, { household, key }: { household: Id; key: string }) =>
  db
    .selectFrom('requests')
    .select(['fingerprint', 'answer'])
    .where('household_id', '=', household)
    .where('key', '=', key),
);

export async function findRequest({ db }: Store, household: Id, key: string): Promise<AnsweredRequest | undefined> {
  const [row] = (await selectRequest(db, { household, key })).rows;
  return row && { key, fingerprint: row.fingerprint, answer: JSON.parse(row.answer) as Answer<unknown> };
}

export function loadArchive(store: Store, id: Id): Promise<Archive | undefined> {
  return store.snapshot(async (db) => {
    const stored = await selectHousehold(db, id);
    if (!stored) return undefined;
    const past = db.selectFrom('claims').select('record').where('household_id', '=', id).where('live', '=', 0);
    const history = db.selectFrom('history').selectAll().where('household_id', '=', id).orderBy('sequence');
    const ledger = db.selectFrom('ledger').selectAll().where('household_id', '=', id).orderBy('sequence');
    const messages = db.selectFrom('messages').select('record').where('household_id', '=', id).orderBy('number');
    // Sorted here, because the two databases collate ids differently.
    const claims = (await past.execute()).map(({ record }) => JSON.parse(record) as Claim);
    return {
      household: stored.household,
      past_claims: claims.sort((a, b) => a.made_at - b.made_at || (a.id < b.id ? -1 : 1)),
      history: (await history.execute()).map(toHistoryEntry),
      ledger: (await ledger.execute()).map(toLedgerEntry),
      messages: (await messages.execute()).map(({ record }) => JSON.parse(record) as PastMessage),
      photos: await archivedPhotos({ db }, id),
    };
  });
}
