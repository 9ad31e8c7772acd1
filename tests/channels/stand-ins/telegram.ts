// The Bot API as its documents describe it: updates are kept until a later offset confirms them.
import type { ServerResponse } from 'node:http';
import { expect, onTestFinished } from 'vitest';
import { json, standIn } from './loopback.ts';

export const BOT_TOKEN = '4242:telegram-token-0123456789abcdef';

interface Sent {
  chat: string;
  text: string;
  buttons: { text: string; callback_data: string }[];
}

interface Refusal {
  error_code: number;
  parameters?: { retry_after: number };
}

export async function telegramStandIn(now: () => number) {
  const state = {
    updates: [] as { update_id: number }[],
    nextId: 1000,
    polls: 0,
    count: 0,
    rivals: 0,
    isSilent: false,
  };
  const sent: Sent[] = [];
  const acknowledged: string[] = [];
  const refusals: Record<string, Refusal[]> = { sendMessage: [], getUpdates: [] };
  const breaches: string[] = [];
  let waiting: ServerResponse | undefined;
  onTestFinished(() => expect(breaches).toEqual([]));

  const succeed = (response: ServerResponse, result: unknown) => json(response, 200, { ok: true, result });
  const fail = (response: ServerResponse, refusal: Refusal) =>
    json(response, refusal.error_code, { ok: false, description: `Refused for ${BOT_TOKEN}`, ...refusal });
  function flush() {
    if (!waiting || state.updates.length === 0) return;
    succeed(waiting, state.updates);
    waiting = undefined;
  }

  const server = await standIn((request, body, response) => {
    const [, token, method = ''] = /^\/bot(.*)\/(\w+)$/.exec(request.url ?? '') ?? [];
    const args = JSON.parse(body.toString());
    const refusal = token === BOT_TOKEN ? refusals[method]?.shift() : { error_code: 401 };
    if (refusal) return fail(response, refusal);
    if (method === 'getMe') return succeed(response, { id: 4242, is_bot: true, username: 'home_chores_bot' });
    if (method === 'answerCallbackQuery') return succeed(response, acknowledged.push(args.callback_query_id) > 0);
    if (method === 'sendMessage') {
      const buttons: Sent['buttons'] = args.reply_markup?.inline_keyboard.flat() ?? [];
      if (!args.text || args.text.length > 4096 || args.parse_mode) breaches.push('text');
      if (buttons.some(({ callback_data }) => Buffer.byteLength(callback_data) > 64)) breaches.push('callback_data');
      const message_id = sent.push({ chat: String(args.chat_id), text: args.text, buttons });
      return state.isSilent ? undefined : succeed(response, { message_id });
    }
    if (method !== 'getUpdates' || !(args.timeout > 0)) breaches.push(method);
    state.polls += 1;
    state.updates = state.updates.filter(({ update_id }) => update_id >= (args.offset ?? 0));
    if (waiting) {
      state.rivals += 1;
      fail(waiting, { error_code: 409 });
    }
    waiting = response;
    response.on('close', () => {
      if (waiting === response) waiting = undefined;
    });
    return flush();
  });

  function add(update: object) {
    state.nextId += 1;
    state.updates.push({ update_id: state.nextId, ...update });
    flush();
  }
  const chatOf = (id: number) => ({ id, type: id < 0 ? 'group' : 'private', first_name: 'Someone' });
  const date = () => Math.floor(now() / 1000);

  return {
    ...server,
    state,
    sent,
    acknowledged,
    refusals,
    add,
    isPolled: () => waiting !== undefined,
    /** Ends the poll as its timeout would. */
    timeOut() {
      if (waiting) succeed(waiting, []);
      waiting = undefined;
    },
    /** A chat with a negative id is a group. */
    write(chat: number, text: string | undefined, more: object = {}) {
      state.count += 1;
      add({ message: { message_id: state.count, date: date(), chat: chatOf(chat), text, ...more } });
    },
    tap(chat: number, data: string | undefined) {
      state.count += 1;
      add({ callback_query: { id: `tap-${state.count}`, data, message: { chat: chatOf(chat), date: date() } } });
    },
    block: (chat: number) =>
      add({ my_chat_member: { chat: chatOf(chat), date: date(), new_chat_member: { status: 'kicked' } } }),
    chat: (id: number) => sent.filter(({ chat }) => chat === String(id)),
  };
}
