// What must be looked up before a member can be erased.
import { NOTED_SOURCES } from '../engines/erasure/traces.ts';
import type { Id, Instant } from '../schema/basics.ts';
import type { PastMessage } from '../schema/messages.ts';
import type { Claim } from '../schema/records.ts';
import type { SignalOf } from '../schema/signals.ts';
import type { Store } from './tables.ts';

/** Whoever uploaded them. */
export async function proofsOf({ db }: Store, household: Id, member: Id): Promise<Id[]> {
  const claims = db.selectFrom('claims').select('record').where('household_id', '=', household);
  const rows = await claims.where('member_id', '=', member).where('record', 'like', '%"photo"%').execute();
  return rows.flatMap(({ record }) => (JSON.parse(record) as Claim).photo ?? []);
}

export async function latestMessages({ db }: Store, household: Id, member: Id, count: number): Promise<PastMessage[]> {
  const messages = db.selectFrom('messages').select('record').where('household_id', '=', household);
  const rows = await messages.where('member_id', '=', member).orderBy('number', 'desc').limit(count).execute();
  return rows.map(({ record }) => JSON.parse(record) as PastMessage);
}

export async function lastRenaming({ db }: Store, household: Id, member: Id): Promise<Instant | null> {
  const history = db.selectFrom('history').select(['at', 'signal']).where('household_id', '=', household);
  const edits = await history.where('member_id', '=', member).where('type', '=', 'member_edited').execute();
  const times = edits
    .filter(({ signal }) => (JSON.parse(signal) as SignalOf<'member_edited'>).changed.includes('name'))
    .map(({ at }) => at);
  return times.length > 0 ? Math.max(...times) : null;
}

/** The keys of the ledger rows that a member wrote by hand. */
export async function postingsBy({ db }: Store, household: Id, member: Id): Promise<string[]> {
  const rows = await db
    .selectFrom('ledger')
    .innerJoin('history', (join) =>
      join.onRef('history.household_id', '=', 'ledger.household_id').onRef('history.sequence', '=', 'ledger.sequence'),
    )
    .select('key')
    .where('ledger.household_id', '=', household)
    .where('actor_id', '=', member)
    .where('source', 'in', NOTED_SOURCES)
    .execute();
  return rows.map(({ key }) => key);
}
