// What `pitchin doctor` reads.
import type { Id, Instant } from '../schema/basics.ts';
import type { Trouble } from '../schema/channels.ts';
import type { LedgerEntry } from '../schema/ledger.ts';
import type { Member } from '../schema/records.ts';
import type { OutboxStatus } from './channel-tables.ts';
import { ledgerWithin } from './past.ts';
import type { Store } from './tables.ts';

/** As of one moment, since a server may be paying someone meanwhile. */
export function loadBooks(store: Store, id: Id): Promise<{ household: { members: Member[] }; ledger: LedgerEntry[] }> {
  return store.snapshot(async (db) => {
    const rows = await db.selectFrom('members').select('record').where('household_id', '=', id).execute();
    return {
      household: { members: rows.map(({ record }) => JSON.parse(record) as Member) },
      ledger: await ledgerWithin({ db }, id, { first: 0, last: Number.MAX_SAFE_INTEGER }),
    };
  });
}

interface Unsent {
  status: OutboxStatus;
  waits: boolean;
  created_at: Instant;
  trouble: Trouble | null;
}

/** Oldest first: all that still waits, and what was made after `since` and is not known to have gone. */
export async function unsentRows({ db }: Store, household: Id, since: Instant): Promise<Unsent[]> {
  const rows = await db
    .selectFrom('outbox')
    .select(['status', 'next_at', 'created_at', 'trouble'])
    .where('household_id', '=', household)
    .where('purpose', '!=', 'clear')
    .where((eb) =>
      eb('next_at', 'is not', null).or(eb('status', 'in', ['failed', 'unknown']).and('created_at', '>', since)),
    )
    .orderBy('position')
    .execute();
  return rows.map(({ next_at, trouble, ...row }) => ({
    ...row,
    waits: next_at !== null,
    trouble: JSON.parse(trouble ?? 'null') as Trouble | null,
  }));
}

/** When the oldest household began. */
export async function firstEntryAt({ db }: Store): Promise<Instant | null> {
  const query = db.selectFrom('history').select(({ fn }) => fn.min<number | null>('at').as('at'));
  return (await query.where('type', '=', 'household_created').executeTakeFirstOrThrow()).at;
}
