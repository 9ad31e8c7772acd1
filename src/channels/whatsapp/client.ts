// Twilio's Messages resource.
import { z } from 'zod';
import type { Instant } from '../../schema/basics.ts';
import type { ChannelSettings } from '../../schema/channels.ts';
import { type Answered, call, setbackOf } from '../http.ts';
import type { Attempt, Fetched, Line, Setback } from '../outgoing.ts';
import { twilioSetback } from './errors.ts';
import type { Content } from './templates.ts';

type Account = ChannelSettings['whatsapp'];

const PAGE_SIZE = 200;
const MOST_PAGES = 50;

const Refused = z.object({ code: z.int() });
const Listed = z.object({
  sid: z.string(),
  direction: z.string(),
  from: z.string().nullable(),
  body: z.string().nullable(),
  date_sent: z.string().nullable(),
  date_created: z.string().nullable(),
});
const Page = z.object({ messages: z.array(Listed), next_page_uri: z.string().nullish() });

export interface Received {
  sid: string;
  from: string;
  body: string;
  sent_at: Instant;
}

export function senderAddress({ sender }: Account): string {
  return `whatsapp:${sender}`;
}

function request(line: Line, account: Account, query: string, body?: URLSearchParams): Promise<Answered | Setback> {
  const login = Buffer.from(`${account.account_sid}:${account.auth_token}`).toString('base64');
  return call(line, `/2010-04-01/Accounts/${account.account_sid}/Messages.json${query}`, {
    method: body ? 'POST' : 'GET',
    headers: { Authorization: `Basic ${login}`, Accept: 'application/json' },
    body,
  });
}

function refusalIn({ status, body, retryAfter }: Answered): Setback {
  const number = Refused.safeParse(body).data?.code;
  const named = status === 429 || status >= 500 ? undefined : twilioSetback(number);
  return named ?? setbackOf(status, retryAfter, number);
}

export async function sendWhatsApp(
  line: Line,
  account: Account,
  { to, content, statusUrl }: { to: string; content: Content; statusUrl: string | undefined },
): Promise<Attempt> {
  const form = new URLSearchParams({ To: to, From: senderAddress(account), ...content });
  if (statusUrl) form.set('StatusCallback', statusUrl);
  const answer = await request(line, account, '', form);
  if (answer.result !== 'answered') return answer;
  return answer.status >= 200 && answer.status < 300 ? { result: 'sent' } : refusalIn(answer);
}

async function readPage(line: Line, account: Account, query: string): Promise<Fetched<z.infer<typeof Page>>> {
  const answer = await request(line, account, query);
  if (answer.result !== 'answered') return answer;
  if (answer.status !== 200) return refusalIn(answer);
  const page = Page.safeParse(answer.body);
  return page.success ? { result: 'fetched', value: page.data } : { result: 'unknown', trouble: { code: 'no_answer' } };
}

/** Whether Twilio accepts the account's token. It sends nothing and costs nothing. */
export function checkAccount(line: Line, account: Account): Promise<Fetched<unknown>> {
  return readPage(line, account, '?PageSize=1');
}

/** What people have sent to the household's number since then, oldest first. */
export async function listReceived(line: Line, account: Account, since: Instant): Promise<Fetched<Received[]>> {
  const from = new Date(since).toISOString().replace(/\.\d+Z$/, 'Z');
  let query = `?${new URLSearchParams({ To: senderAddress(account), 'DateSent>': from, PageSize: String(PAGE_SIZE) })}`;
  const newestFirst: Received[] = [];
  for (let pages = 0; query && pages < MOST_PAGES; pages += 1) {
    const page = await readPage(line, account, query);
    if (page.result !== 'fetched') return page;
    for (const { sid, direction, from, body, date_sent, date_created } of page.value.messages) {
      const sent_at = Date.parse(date_sent ?? date_created ?? '');
      if (direction === 'inbound' && from && sent_at >= Math.floor(since / 1000) * 1000)
        newestFirst.push({ sid, from, body: body ?? '', sent_at });
    }
    // Only the query is taken from the answer, so the account's token goes nowhere but to the same resource.
    query = /\?.*/.exec(page.value.next_page_uri ?? '')?.[0] ?? '';
  }
  // Times are whole seconds, so within one the list's own order is all there is.
  return { result: 'fetched', value: newestFirst.reverse().sort((a, b) => a.sent_at - b.sent_at) };
}
