import type { Id } from '../schema/basics.ts';
import type { ChatTurn } from '../schema/chat.ts';
import { Conversation, NEW_CONVERSATION } from '../schema/conversation.ts';
import type { Store } from './tables.ts';

export async function loadConversation({ db }: Store, household: Id, member: Id): Promise<Conversation> {
  const row = await db
    .selectFrom('conversations')
    .select('record')
    .where('household_id', '=', household)
    .where('member_id', '=', member)
    .executeTakeFirst();
  return row ? Conversation.parse(JSON.parse(row.record)) : NEW_CONVERSATION;
}

/** Oldest first. */
export async function listTurns({ db }: Store, household: Id, member: Id): Promise<ChatTurn[]> {
  const rows = await db
    .selectFrom('chat_turns')
    .select('record')
    .where('household_id', '=', household)
    .where('member_id', '=', member)
    .orderBy('number')
    .execute();
  return rows.map(({ record }) => JSON.parse(record) as ChatTurn);
}
