import type { ChatReply, ChatTranscript, chatOperations } from '../schema/chat.ts';
import { parse } from '../schema/flaws.ts';
import { type Answer, accept, refuse } from '../schema/refusals.ts';
import { listTurns } from '../store/chat.ts';
import type { Routes } from './context.ts';
import { look } from './look.ts';
import { RequestHeaders } from './request-headers.ts';

export const chatRoutes: Routes<typeof chatOperations> = {
  async say({ households, actor, body, http }): Promise<Answer<ChatReply>> {
    const headers = parse(RequestHeaders, { 'Idempotency-Key': http.req.header('Idempotency-Key') });
    if (!headers.ok) return refuse({ code: 'invalid_request', ...headers.flaw });
    const { say } = await import('../managers/chat/say.ts');
    return say(households, actor, body, headers.value['Idempotency-Key']);
  },
  async get_chat(call): Promise<Answer<ChatTranscript>> {
    const { households, actor } = call;
    // A token for a wall display sees the board, and not what its member has written.
    if (actor.scope !== 'full') return refuse({ code: 'token_too_narrow' });
    const { transcriptView } = await import('../views/chat/reply.ts');
    return look(call, async ({ household }) =>
      accept(transcriptView(await listTurns(households.store, household.id, actor.member))),
    );
  },
};
