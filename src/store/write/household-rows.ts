import { dequal } from 'dequal/lite';
import type { Insertable } from 'kysely';
import { toHundredths } from '../../engines/points/amounts.ts';
import type { Id } from '../../schema/basics.ts';
import { concernsHome } from '../../schema/home/signals.ts';
import type { Chore, Claim } from '../../schema/records.ts';
import { concernsTakeover, type HistoryEntry, isRoutine } from '../../schema/signals.ts';
import { type Database, PARTS, type Tables } from '../tables.ts';
import { inBatches } from './batches.ts';
import { Conflict, type HouseholdChange } from './change.ts';
import { changedGoalPart, writeGoalPages } from './goal-rows.ts';
import { writeStatistics } from './statistics-rows.ts';

/** Snapshots share whatever did not change, so identity tells which records to write. */
function changedIn<Item>(after: Item[], before: Item[] = []): Item[] {
  const unchanged = new Set(before);
  return after.filter((item) => !unchanged.has(item));
}

export async function writeHousehold(db: Database, change: HouseholdChange): Promise<void> {
  const { before, after, request } = change;
  const household_id = after.id;
  await writeHead(db, change);
  await writeParts(db, change);
  await writeGoalPages(db, change);
  await writeStatistics(db, change);

  const chores = changedIn(after.chores, before?.household.chores);
  await writeRecords(db, change, 'members', changedIn(after.members, before?.household.members), (member) => member);
  await writeRecords(db, change, 'chores', chores, ({ claims: _inTheirOwnTable, ...chore }) => chore);
  await dropRemovedChores(db, change);
  await writeClaims(db, change, chores);

  // Rows are made a batch at a time, because an import brings years at once.
  const historyRow = ({ sequence, at, actor, signal }: HistoryEntry): Insertable<Tables['history']> => ({
    household_id,
    sequence,
    at,
    actor_id: actor,
    chore_id: 'chore' in signal ? signal.chore : null,
    member_id: 'member' in signal ? signal.member : null,
    routine: isRoutine(signal) ? 1 : 0,
    takeover: concernsTakeover(signal) ? 1 : 0,
    home: concernsHome(signal) ? 1 : 0,
    type: signal.type,
    signal: JSON.stringify(signal),
  });
  await inBatches(change.history, (entries) => db.insertInto('history').values(entries.map(historyRow)).execute());

  const ledger = change.ledger.map(({ member, amount, ...entry }) => ({
    household_id,
    ...entry,
    member_id: member,
    hundredths: toHundredths(amount),
  }));
  await inBatches(ledger, (rows) => db.insertInto('ledger').values(rows).execute());

  const messages = change.messages.map((message) => ({
    household_id,
    number: message.number,
    member_id: message.member,
    record: JSON.stringify(message),
  }));
  await inBatches(messages, (rows) => db.insertInto('messages').values(rows).execute());

  if (!request) return;
  const row = { household_id, ...request, at: after.settled_at, answer: JSON.stringify(request.answer) };
  await db.insertInto('requests').values(row).execute();
}

/** First, so that on PostgreSQL it takes the household's row lock before anything else is written. */
async function writeHead(db: Database, { before, after, wake_at }: HouseholdChange): Promise<void> {
  const { id, sequence, settled_at } = after;
  const head = {
    settings: JSON.stringify(after.settings),
    takeovers: JSON.stringify(after.takeovers),
    post: JSON.stringify(after.post),
    version: (before?.version ?? 0) + 1,
    sequence,
    settled_at,
    wake_at,
  };
  if (!before) {
    await db
      .insertInto('households')
      .values({ id, ...head })
      .execute();
    return;
  }
  const update = db.updateTable('households').set(head).where('id', '=', id).where('version', '=', before.version);
  if ((await update.executeTakeFirst()).numUpdatedRows === 0n) throw new Conflict('version');
}

async function writeParts(db: Database, change: HouseholdChange): Promise<void> {
  const { before, after } = change;
  const rows = PARTS.filter((name) => after[name] !== before?.household[name]).flatMap((name) => {
    const part = name === 'goals' ? changedGoalPart(change) : after[name];
    return part ? [{ household_id: after.id, name, record: JSON.stringify(part) }] : [];
  });
  if (rows.length === 0) return;
  await db
    .insertInto('parts')
    .values(rows)
    .onConflict((conflict) =>
      conflict.columns(['household_id', 'name']).doUpdateSet(({ ref }) => ({ record: ref('excluded.record') })),
    )
    .execute();
}

async function writeRecords<Item extends { id: Id }>(
  db: Database,
  { before, after }: HouseholdChange,
  table: 'members' | 'chores',
  changed: Item[],
  toRecord: (item: Item) => object,
): Promise<void> {
  // Every addition and removal raises the sequence, so a new record's position is beyond all earlier ones.
  const base = before?.household.sequence ?? 0;
  const rows = changed.map((item) => ({
    household_id: after.id,
    id: item.id,
    position: base + after[table].findIndex(({ id }) => id === item.id),
    record: JSON.stringify(toRecord(item)),
  }));
  await inBatches(rows, (batch) =>
    db
      .insertInto(table)
      .values(batch)
      .onConflict((conflict) =>
        conflict.columns(['household_id', 'id']).doUpdateSet(({ ref }) => ({ record: ref('excluded.record') })),
      )
      .execute(),
  );
}

async function dropRemovedChores(db: Database, { before, after }: HouseholdChange): Promise<void> {
  const kept = new Set(after.chores.map(({ id }) => id));
  for (const { id } of before?.household.chores.filter(({ id }) => !kept.has(id)) ?? []) {
    await db.deleteFrom('chores').where('household_id', '=', after.id).where('id', '=', id).execute();
  }
}

async function writeClaims(
  db: Database,
  { before, after, retired }: HouseholdChange,
  changedChores: Chore[],
): Promise<void> {
  const toRow = (claim: Claim, live: 0 | 1): Insertable<Tables['claims']> => ({
    household_id: after.id,
    id: claim.id,
    chore_id: claim.chore,
    member_id: claim.member,
    owner_id: claim.owner,
    status: claim.status,
    live,
    made_at: claim.made_at,
    serial: claim.serial,
    approval_serial: claim.approval?.serial ?? null,
    record: JSON.stringify(claim),
  });
  const rows = new Map(retired.map((claim) => [claim.id, toRow(claim, 0)]));
  for (const chore of changedChores) {
    const stored = before?.household.chores.find(({ id }) => id === chore.id)?.claims ?? [];
    for (const claim of chore.claims) {
      if (rows.has(claim.id) || !stored.some((old) => dequal(old, claim))) rows.set(claim.id, toRow(claim, 1));
    }
  }
  await inBatches([...rows.values()], (batch) =>
    db
      .insertInto('claims')
      .values(batch)
      .onConflict((conflict) =>
        conflict.columns(['household_id', 'id']).doUpdateSet(({ ref }) => ({
          status: ref('excluded.status'),
          live: ref('excluded.live'),
          approval_serial: ref('excluded.approval_serial'),
          record: ref('excluded.record'),
        })),
      )
      .execute(),
  );
}
