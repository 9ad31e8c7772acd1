import { dequal } from 'dequal/lite';
import type { Updateable } from 'kysely';
import { toHundredths } from '../../engines/points/amounts.ts';
import type { Id } from '../../schema/basics.ts';
import { concernsHome } from '../../schema/home/signals.ts';
import type { LedgerEntry } from '../../schema/ledger.ts';
import type { PastMessage } from '../../schema/messages.ts';
import type { Chore, Claim } from '../../schema/records.ts';
import { concernsTakeover, type HistoryEntry, isRoutine } from '../../schema/signals.ts';
import { prepared } from '../prepared.ts';
import { type Database, PARTS, type Tables } from '../tables.ts';
import { inBatches } from './batches.ts';
import { Conflict, type HouseholdChange } from './change.ts';
import { changedGoalPart, writeGoalPages } from './goal-rows.ts';
import { type RowOf, rowWriter } from './row-writers.ts';
import { writeStatistics } from './statistics-rows.ts';

const putParts = rowWriter('parts', { key: 'name', columns: ['record'] });
const putMembers = rowWriter('members', { key: 'id', columns: ['record'] });
const putChores = rowWriter('chores', { key: 'id', columns: ['record'] });
const putClaims = rowWriter('claims', { key: 'id', columns: ['status', 'live', 'approval_serial', 'record'] });
const addHistory = rowWriter('history');
const addLedger = rowWriter('ledger');
const addMessages = rowWriter('messages');
const addRequests = rowWriter('requests');

const IN_HEAD = ['settings', 'takeovers', 'post'] as const;
type HeadChange = Updateable<Tables['households']> & { id: Id; was: number };

const updateHead = prepared((db, { id, was, ...head }: HeadChange) =>
  db.updateTable('households').set(head).where('id', '=', id).where('version', '=', was),
);

export async function writeHousehold(db: Database, change: HouseholdChange): Promise<void> {
  const { after, history, ledger, messages, request } = change;
  const { id } = after;
  const [members, chores] = [changed(change, 'members'), changed(change, 'chores')];
  await writeHead(db, change);
  await putParts(db, id, partRows(change));
  await writeGoalPages(db, change);
  await writeStatistics(db, change);
  await putMembers(db, id, members.map(recordRow));
  await putChores(db, id, chores.map(recordRow));
  await dropRemovedChores(db, change);
  await putClaims(db, id, claimRows(change, chores));
  // Rows are made a batch at a time, because an import brings years at once.
  await inBatches(history, (entries) => addHistory(db, id, entries.map(historyRow)));
  await addLedger(db, id, ledger.map(ledgerRow));
  await addMessages(db, id, messages.map(messageRow));
  if (request) {
    const { key, fingerprint, answer } = request;
    await addRequests(db, id, [{ key, fingerprint, at: after.settled_at, answer: JSON.stringify(answer) }]);
  }
}

/** First, so that on PostgreSQL it takes the household's row lock before anything else is written. */
async function writeHead(db: Database, { before, after, wake_at }: HouseholdChange): Promise<void> {
  const { id, sequence, settled_at } = after;
  const json = (name: (typeof IN_HEAD)[number]): string => JSON.stringify(after[name]);
  if (!before) {
    const records = { settings: json('settings'), takeovers: json('takeovers'), post: json('post') };
    await db
      .insertInto('households')
      .values({ id, version: 1, sequence, settled_at, wake_at, ...records })
      .execute();
    return;
  }
  const head: HeadChange = { id, was: before.version, version: before.version + 1, sequence, settled_at };
  for (const name of IN_HEAD) if (after[name] !== before.household[name]) head[name] = json(name);
  // To set a column at all is to write its index's page.
  if (wake_at !== before.wake_at) head.wake_at = wake_at;
  const { numAffectedRows } = await updateHead(db, head);
  if (numAffectedRows === 0n) throw new Conflict('version');
}

function partRows(change: HouseholdChange): RowOf<'parts'>[] {
  const { before, after } = change;
  const rows: RowOf<'parts'>[] = [];
  for (const name of PARTS) {
    if (after[name] === before?.household[name]) continue;
    const part = name === 'goals' ? changedGoalPart(change) : after[name];
    if (part) rows.push({ name, record: JSON.stringify(part) });
  }
  return rows;
}

interface Changed<Item> {
  item: Item;
  /** It counts only for a new record. */
  position: number;
}

/** Snapshots share whatever did not change, so identity tells which records to write. */
function changed<List extends 'members' | 'chores'>(
  { before, after }: HouseholdChange,
  list: List,
): Changed<(typeof after)[List][number]>[] {
  const stored: readonly object[] = before?.household[list] ?? [];
  // Every addition and removal raises the sequence, so a new record's position is beyond all earlier ones.
  const base = before?.household.sequence ?? 0;
  const found: Changed<(typeof after)[List][number]>[] = [];
  after[list].forEach((item, index) => {
    if (item !== stored[index] && !stored.includes(item)) found.push({ item, position: base + index });
  });
  return found;
}

function recordRow({ item, position }: Changed<{ id: Id }>): RowOf<'members' | 'chores'> {
  // A chore's claims have a table of their own.
  return { id: item.id, position, record: JSON.stringify('claims' in item ? { ...item, claims: undefined } : item) };
}

async function dropRemovedChores(db: Database, { before, after }: HouseholdChange): Promise<void> {
  const { chores } = after;
  const isGone = ({ id }: Chore, index: number): boolean =>
    chores[index]?.id !== id && !chores.some((chore) => chore.id === id);
  for (const { id } of before?.household.chores.filter(isGone) ?? []) {
    await db.deleteFrom('chores').where('household_id', '=', after.id).where('id', '=', id).execute();
  }
}

function claimRows({ before, retired }: HouseholdChange, chores: Changed<Chore>[]): RowOf<'claims'>[] {
  const rows = new Map(retired.map((claim) => [claim.id, claimRow(claim, 0)]));
  for (const { item: chore } of chores) {
    const stored = before?.household.chores.find(({ id }) => id === chore.id)?.claims ?? [];
    for (const claim of chore.claims) {
      if (rows.has(claim.id) || !stored.some((old) => dequal(old, claim))) rows.set(claim.id, claimRow(claim, 1));
    }
  }
  return [...rows.values()];
}

function claimRow(claim: Claim, live: 0 | 1): RowOf<'claims'> {
  return {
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
  };
}

function historyRow({ sequence, at, actor, signal }: HistoryEntry): RowOf<'history'> {
  return {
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
  };
}

function ledgerRow({ key, sequence, at, member, amount, source, cause, reverses }: LedgerEntry): RowOf<'ledger'> {
  return { key, sequence, at, member_id: member, hundredths: toHundredths(amount), source, cause, reverses };
}

function messageRow(message: PastMessage): RowOf<'messages'> {
  return { number: message.number, member_id: message.member, record: JSON.stringify(message) };
}
