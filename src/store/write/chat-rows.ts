import type { Id } from '../../schema/basics.ts';
import { CHAT_LIMITS, type ChatTurn } from '../../schema/chat.ts';
import type { Conversation } from '../../schema/conversation.ts';
import type { RowWrite } from './change.ts';

/** Stores a turn and the conversation as it leaves it, and forgets the oldest turn. */
export function addTurn(household_id: Id, member_id: Id, conversation: Conversation, turn: ChatTurn): RowWrite {
  return async (db) => {
    const record = JSON.stringify(conversation);
    await db
      .insertInto('conversations')
      .values({ household_id, member_id, record })
      .onConflict((conflict) => conflict.columns(['household_id', 'member_id']).doUpdateSet({ record }))
      .execute();
    await db
      .insertInto('chat_turns')
      .values({ household_id, member_id, number: turn.number, record: JSON.stringify(turn) })
      .execute();
    await db
      .deleteFrom('chat_turns')
      .where('household_id', '=', household_id)
      .where('member_id', '=', member_id)
      .where('number', '<=', turn.number - CHAT_LIMITS.transcript)
      .execute();
  };
}

export function dropConversation(household: Id, member: Id): RowWrite {
  return async (db) => {
    for (const table of ['conversations', 'chat_turns'] as const) {
      await db.deleteFrom(table).where('household_id', '=', household).where('member_id', '=', member).execute();
    }
  };
}
