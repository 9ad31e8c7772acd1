// The Bot API. Its token is part of every address.
import { z } from 'zod';
import type { TroubleCode } from '../../schema/channels.ts';
import { call, setbackOf } from '../http.ts';
import { type Attempt, clip, type Fetched, type Line, type Outgoing, wholeText } from '../outgoing.ts';

const LONGEST_TEXT = 4096;
const LONGEST_BUTTON_BYTES = 64;
const POLL_SECONDS = 50;

const Refused = z.object({ parameters: z.object({ retry_after: z.number() }) });
const TROUBLES: Record<number, TroubleCode> = { 403: 'blocked', 404: 'bad_credentials', 409: 'other_listener' };

async function invoke<Value>(
  line: Line,
  token: string,
  method: string,
  args: object,
  result: z.ZodType<Value>,
): Promise<Fetched<Value>> {
  const headers = { 'Content-Type': 'application/json' };
  const answer = await call(line, `/bot${token}/${method}`, { method: 'POST', headers, body: JSON.stringify(args) });
  if (answer.result !== 'answered') return answer;
  const { status, body } = answer;
  if (status === 200) {
    const parsed = z.object({ ok: z.literal(true), result }).safeParse(body);
    if (!parsed.success) return { result: 'unknown', trouble: { code: 'no_answer' } };
    return { result: 'fetched', value: parsed.data.result };
  }
  const code = TROUBLES[status];
  if (code) return { result: 'failed', trouble: { code, number: status } };
  const seconds = Refused.safeParse(body).data?.parameters.retry_after;
  return setbackOf(status, seconds === undefined ? answer.retryAfter : seconds * 1000);
}

export function identifyBot(line: Line, token: string): Promise<Fetched<{ id: number; username: string }>> {
  return invoke(line, token, 'getMe', {}, z.object({ id: z.number(), username: z.string().regex(/^\w{1,64}$/) }));
}

/** With no `parse_mode`, so that a chore's name is never read as markup. */
export async function sendTelegram(line: Line, token: string, chat: string, message: Outgoing): Promise<Attempt> {
  const keys = message.buttons
    .filter(({ id }) => Buffer.byteLength(id) <= LONGEST_BUTTON_BYTES)
    .map(({ id, label }) => ({ text: label, callback_data: id }));
  const rows = keys.length <= 2 ? [keys] : keys.map((key) => [key]);
  const args = {
    chat_id: chat,
    text: clip(wholeText(message), LONGEST_TEXT),
    link_preview_options: { is_disabled: true },
    reply_markup: keys.length > 0 ? { inline_keyboard: rows } : undefined,
  };
  const answer = await invoke(line, token, 'sendMessage', args, z.unknown());
  return answer.result === 'fetched' ? { result: 'sent' } : answer;
}

/** Stops the button's spinner. */
export async function acknowledgeTap(line: Line, token: string, id: string): Promise<void> {
  await invoke(line, token, 'answerCallbackQuery', { callback_query_id: id }, z.unknown());
}

/** Waits for updates. Giving an offset makes Telegram forget every update before it. */
export function pollUpdates(line: Line, token: string, offset?: number): Promise<Fetched<{ update_id: number }[]>> {
  const args = { offset, timeout: POLL_SECONDS, allowed_updates: ['message', 'callback_query', 'my_chat_member'] };
  const patient = { ...line, timeout: line.timeout + POLL_SECONDS * 1000 };
  return invoke(patient, token, 'getUpdates', args, z.array(z.looseObject({ update_id: z.number() })));
}
