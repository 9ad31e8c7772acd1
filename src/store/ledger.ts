import { fromHundredths } from '../engines/points/amounts.ts';
import { type LedgerRow, reversalKey } from '../engines/points/ledger.ts';
import type { Id } from '../schema/basics.ts';
import type { Signal } from '../schema/signals.ts';
import type { Store } from './tables.ts';

interface LedgerFilter {
  key?: string;
  members?: Id[];
  /** Sequence numbers, both left out. */
  after?: number;
  before?: number;
  limit?: number;
}

/** Newest first. */
export async function ledgerRows({ db }: Store, household: Id, filter: LedgerFilter): Promise<LedgerRow[]> {
  if (filter.members?.length === 0) return [];
  let query = db
    .selectFrom('ledger')
    .innerJoin('history', (join) =>
      join.onRef('history.household_id', '=', 'ledger.household_id').onRef('history.sequence', '=', 'ledger.sequence'),
    )
    .leftJoin('ledger as reversal', (join) =>
      join
        .onRef('reversal.household_id', '=', 'ledger.household_id')
        .on((eb) =>
          eb('reversal.key', '=', eb(eb.cast<string>(eb.val(reversalKey('')), 'text'), '||', eb.ref('ledger.key'))),
        ),
    )
    .selectAll('ledger')
    .select(({ ref }) => ['history.signal', ref('reversal.key').as('reversal')])
    .where('ledger.household_id', '=', household);
  if (filter.key !== undefined) query = query.where('ledger.key', '=', filter.key);
  if (filter.members) query = query.where('ledger.member_id', 'in', filter.members);
  if (filter.before !== undefined) query = query.where('ledger.sequence', '<', filter.before);
  if (filter.after !== undefined) query = query.where('ledger.sequence', '>', filter.after);
  if (filter.limit !== undefined) query = query.limit(filter.limit);
  const rows = await query.orderBy('ledger.sequence', 'desc').execute();
  return rows.map(({ household_id: _, member_id, hundredths, signal, reversal, ...entry }) => ({
    ...entry,
    member: member_id,
    amount: fromHundredths(hundredths),
    signal: JSON.parse(signal) as Signal,
    reversed: reversal !== null,
  }));
}

export async function findLedgerRow(store: Store, household: Id, key: string): Promise<LedgerRow | undefined> {
  return (await ledgerRows(store, household, { key, limit: 1 }))[0];
}

/** Each member's balance just after the history entry `sequence`. */
export async function balancesAt(
  { db }: Store,
  household: Id,
  members: Id[],
  sequence: number,
): Promise<Map<Id, number>> {
  if (members.length === 0) return new Map();
  const sums = await db
    .selectFrom('ledger')
    .select(({ fn }) => ['member_id', fn.sum('hundredths').as('hundredths')])
    .where('household_id', '=', household)
    .where('member_id', 'in', members)
    .where('sequence', '<=', sequence)
    .groupBy('member_id')
    .execute();
  return new Map(sums.map(({ member_id, hundredths }) => [member_id, fromHundredths(Number(hundredths))]));
}
