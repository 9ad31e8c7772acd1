// Takes a member out of every table, in the commit that erases them from the live state.
import { dequal } from 'dequal/lite';
import {
  type Erasure,
  erasedMessage,
  erasedMessages,
  erasedSignal,
  isTheirCause,
  maySpeakOf,
  NOTED_SOURCES,
  withoutPhoto,
} from '../../engines/erasure/traces.ts';
import type { Id, Instant } from '../../schema/basics.ts';
import { ChatReply, type ChatTurn } from '../../schema/chat.ts';
import { type Conversation, NEW_CONVERSATION } from '../../schema/conversation.ts';
import type { Message, PastMessage } from '../../schema/messages.ts';
import type { Claim } from '../../schema/records.ts';
import { type Answer, accept } from '../../schema/refusals.ts';
import type { Signal } from '../../schema/signals.ts';
import type { Parcel, Reply } from '../outbox.ts';
import type { Database, Tables } from '../tables.ts';
import type { RowWrite } from './change.ts';
import { dropPhotos } from './photo-rows.ts';

const PAGE = 2000;

type Sweep = (db: Database, household: Id, erasure: Erasure) => Promise<unknown>;

/** Every table is named, so that a new one does not compile until it is known what an erasure does to it. */
const SWEEPS: Record<keyof Tables, Sweep | 'with_the_household' | 'on_leaving' | 'ids_only' | 'impersonal'> = {
  households: 'with_the_household',
  parts: 'with_the_household',
  members: 'with_the_household',
  chores: 'with_the_household',
  accounts: 'on_leaving',
  identities: 'on_leaving',
  credentials: 'on_leaving',
  links: 'on_leaving',
  pins: 'on_leaving',
  calendar_links: 'on_leaving',
  channel_links: 'on_leaving',
  channel_codes: 'on_leaving',
  push_devices: 'on_leaving',
  goal_pages: 'ids_only',
  statistics: 'ids_only',
  streaks: 'ids_only',
  tablets: 'ids_only',
  // The names of what MQTT published are its manager's to rewrite.
  connections: 'ids_only',
  migrations: 'impersonal',
  guesses: 'impersonal',
  channels: 'impersonal',
  webhooks: 'impersonal',
  claims,
  history,
  ledger,
  messages,
  requests,
  conversations,
  chat_turns: chatTurns,
  outbox,
  phone_notices: phoneNotices,
  photos: (db, household, { photos }) => dropPhotos(household, [...photos])(db),
  channel_heard: heard,
};

export function eraseRows(household: Id, erasure: Erasure): RowWrite {
  return async (db) => {
    for (const sweep of Object.values(SWEEPS)) if (typeof sweep === 'function') await sweep(db, household, erasure);
  };
}

/** For tables that grow with the years. */
async function* paged<Row>(
  pageAfter: (last?: Row) => { limit(rows: number): { execute(): Promise<Row[]> } },
): AsyncGenerator<Row> {
  for (let rows = await pageAfter().limit(PAGE).execute(); rows.length > 0; ) {
    yield* rows;
    rows = await pageAfter(rows.at(-1)).limit(PAGE).execute();
  }
}

async function claims(db: Database, household: Id, erasure: Erasure): Promise<void> {
  const query = db.selectFrom('claims').select('record').where('household_id', '=', household);
  for (const { record } of await query.where('record', 'like', '%"photo"%').execute()) {
    const claim = JSON.parse(record) as Claim;
    const erased = withoutPhoto(erasure, claim);
    if (erased === claim) continue;
    const update = db.updateTable('claims').set({ record: JSON.stringify(erased) });
    await update.where('household_id', '=', household).where('id', '=', claim.id).execute();
  }
}

async function history(db: Database, household: Id, erasure: Erasure): Promise<void> {
  const query = db.selectFrom('history').select(['sequence', 'actor_id', 'signal']);
  const inOrder = query.where('household_id', '=', household).orderBy('sequence');
  type Row = Pick<Tables['history'], 'sequence' | 'actor_id' | 'signal'>;
  for await (const row of paged<Row>((last) => inOrder.where('sequence', '>', last?.sequence ?? 0))) {
    const signal = JSON.parse(row.signal) as Signal;
    const erased = erasedSignal(erasure, signal, row.actor_id);
    if (erased === signal) continue;
    const key = { household_id: household, sequence: row.sequence };
    if (erased === null) await drop(db, 'history', key);
    else await rewrite(db, 'history', key, { signal: JSON.stringify(erased) });
  }
}

async function ledger(db: Database, household: Id, erasure: Erasure): Promise<void> {
  const query = db.selectFrom('ledger').selectAll().where('household_id', '=', household);
  for (const row of await query.where('source', 'in', NOTED_SOURCES).where('cause', 'is not', null).execute()) {
    if (isTheirCause(erasure, { ...row, member: row.member_id, key: row.reverses ?? row.key }))
      await rewrite(db, 'ledger', { household_id: household, key: row.key }, { cause: null });
  }
}

async function messages(db: Database, household: Id, erasure: Erasure): Promise<void> {
  await drop(db, 'messages', { household_id: household, member_id: erasure.member });
  const all = db.selectFrom('messages').where('household_id', '=', household);
  for (const { member_id } of await all.select('member_id').distinct().execute()) {
    const inOrder = all.selectAll().where('member_id', '=', member_id).orderBy('number');
    for await (const row of paged<Tables['messages']>((last) => inOrder.where('number', '>', last?.number ?? -1))) {
      const message = JSON.parse(row.record) as PastMessage;
      const erased = erasedMessage(erasure, message);
      if (erased === message) continue;
      const key = { household_id: household, member_id, number: row.number };
      if (erased === null) await drop(db, 'messages', key);
      else await rewrite(db, 'messages', key, { record: JSON.stringify(erased) });
    }
  }
}

/** A row stays, so that its request is still not done twice. Its key does not say whose it was, so every chat reply goes. */
function erasedAnswer(erasure: Erasure, answer: Answer<unknown>, at: Instant): Answer<unknown> {
  if (answer.ok) {
    const reply = ChatReply.safeParse(answer.result).data;
    return reply ? accept({ text: '…', buttons: [], acted: reply.acted }) : answer;
  }
  const quoted = Object.entries(answer.refusal).filter(
    ([fact, value]) => ['name', 'value'].includes(fact) && maySpeakOf(erasure, at, [String(value)]),
  );
  return { ok: false, refusal: { ...answer.refusal, ...Object.fromEntries(quoted.map(([fact]) => [fact, '…'])) } };
}

async function requests(db: Database, household: Id, erasure: Erasure): Promise<void> {
  const inOrder = db.selectFrom('requests').selectAll().where('household_id', '=', household).orderBy('key');
  for await (const row of paged<Tables['requests']>((last) => inOrder.where('key', '>', last?.key ?? ''))) {
    const answer = JSON.parse(row.answer) as Answer<unknown>;
    const erased = erasedAnswer(erasure, answer, row.at);
    if (!dequal(erased, answer))
      await rewrite(db, 'requests', { household_id: household, key: row.key }, { answer: JSON.stringify(erased) });
  }
}

/** An open question, or what "undo" would do, may hold a note. */
async function conversations(db: Database, household: Id, erasure: Erasure): Promise<void> {
  for (const row of await db.selectFrom('conversations').selectAll().where('household_id', '=', household).execute()) {
    const { turn, at, asked, undoable } = JSON.parse(row.record) as Conversation;
    const steps = [...(asked?.questions ?? []).flatMap(({ deeds }) => deeds.flat()), ...(undoable?.steps ?? [])];
    const isNoted = steps.some(({ args }) => 'note' in args && erasure.mentions(args.note ?? ''));
    if (!isNoted && !row.record.includes(erasure.member)) continue;
    const record = JSON.stringify({ ...NEW_CONVERSATION, turn, at });
    await rewrite(db, 'conversations', { household_id: household, member_id: row.member_id }, { record });
  }
}

function wordsOf({ text, buttons }: Reply): string[] {
  return [text, ...buttons.map(({ label }) => label)];
}

/** The whole turn goes: what was said beside the name is about them too. */
async function chatTurns(db: Database, household: Id, erasure: Erasure): Promise<void> {
  const query = db.selectFrom('chat_turns').selectAll().where('household_id', '=', household);
  for (const { record, ...key } of await query.execute()) {
    const { at, said, reply } = JSON.parse(record) as ChatTurn;
    if (maySpeakOf(erasure, Date.parse(at), [said, ...wordsOf(reply)])) await drop(db, 'chat_turns', key);
  }
}

function erasedParcel(erasure: Erasure, parcel: Parcel, at: Instant): Parcel | null {
  if (parcel.purpose === 'reply') return maySpeakOf(erasure, at, wordsOf(parcel.reply)) ? null : parcel;
  if (parcel.purpose !== 'delivery') return parcel;
  const left = erasedMessages(erasure, parcel.delivery.messages);
  return left.length > 0 ? { ...parcel, delivery: { ...parcel.delivery, messages: left } } : null;
}

async function outbox(db: Database, household: Id, erasure: Erasure): Promise<void> {
  for (const row of await db.selectFrom('outbox').selectAll().where('household_id', '=', household).execute()) {
    const parcel = JSON.parse(row.parcel) as Parcel;
    // An answer to a stranger may have gone to their number, before it was linked or after.
    const erased = row.member_id === null ? null : erasedParcel(erasure, parcel, row.created_at);
    const key = { household_id: household, id: row.id };
    if (erased === null) await drop(db, 'outbox', key);
    else if (!dequal(erased, parcel)) await rewrite(db, 'outbox', key, { parcel: JSON.stringify(erased) });
  }
}

async function phoneNotices(db: Database, household: Id, erasure: Erasure): Promise<void> {
  for (const row of await db.selectFrom('phone_notices').selectAll().where('household_id', '=', household).execute()) {
    const notice = JSON.parse(row.record) as { messages: Message[] };
    const erased = { ...notice, messages: erasedMessages(erasure, notice.messages) };
    if (dequal(erased, notice)) continue;
    const key = { household_id: household, id: row.id };
    if (erased.messages.length === 0) await drop(db, 'phone_notices', key);
    else await rewrite(db, 'phone_notices', key, { record: JSON.stringify(erased) });
  }
}

/** Once a number is unlinked, it cannot be told from a stranger's. So only those of the others' links stay. */
async function heard(db: Database, household: Id, { member }: Erasure): Promise<void> {
  const wrongCodes = db.updateTable('channel_heard').set({ wrong_code_from: null });
  await wrongCodes.where('household_id', '=', household).where('wrong_code_from', 'is not', null).execute();

  const telegram = { household_id: household, channel: 'telegram' } as const;
  const links = db
    .selectFrom('channel_links')
    .select('address')
    .where((eb) => eb.and(telegram));
  const others = (await links.where('member_id', '!=', member).execute()).map(({ address }) => address);
  const rows = db
    .selectFrom('channel_heard')
    .select('id')
    .where((eb) => eb.and(telegram));
  for (const { id } of await rows.execute()) {
    // Telegram numbers messages within a chat, so a message's id holds the chat's.
    const [, chat] = /^\d+:(-?\d+):/.exec(id) ?? [];
    if (chat !== undefined && !others.includes(chat)) await drop(db, 'channel_heard', { ...telegram, id });
  }
}

type Key<Table extends keyof Tables> = Partial<Tables[Table]> & { household_id: Id };
/** Kysely cannot type a query on a table that is itself a parameter; the callers' keys are typed instead. */
type AnyTable = 'messages';

function drop<Table extends keyof Tables>(db: Database, table: Table, key: Key<Table>): Promise<unknown> {
  return db
    .deleteFrom(table as AnyTable)
    .where((eb) => eb.and(key as Key<AnyTable>))
    .execute();
}

function rewrite<Table extends keyof Tables>(
  db: Database,
  table: Table,
  key: Key<Table>,
  values: Partial<Tables[Table]>,
): Promise<unknown> {
  return db
    .updateTable(table as AnyTable)
    .set(values as Partial<Tables[AnyTable]>)
    .where((eb) => eb.and(key as Key<AnyTable>))
    .execute();
}
