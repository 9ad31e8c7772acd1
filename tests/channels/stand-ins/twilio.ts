// Twilio's Messages resource as its documents describe it. Webhooks are signed by Twilio's own library.
import { randomBytes } from 'node:crypto';
import { getExpectedTwilioSignature } from 'twilio/lib/webhooks/webhooks.js';
import { expect, onTestFinished } from 'vitest';
import { templatesToRegister } from '../../../src/channels/whatsapp/templates.ts';
import { english } from '../../../src/locales/translate.ts';
import { json, standIn } from './loopback.ts';
import { contract } from './twilio-contract.ts';

const DAY = 24 * 60 * 60 * 1000;
/** Far below what is asked for, so that every list is paged. */
const PAGE = 2;

export const ACCOUNT = {
  account_sid: `AC${'a'.repeat(32)}`,
  auth_token: 'twilio-token-0123456789',
  sender: '+15550009999',
};
const REGISTERED = templatesToRegister(english).map((template, index) => ({
  ...template,
  sid: `HX${`${index}`.repeat(32)}`,
}));
export const TEMPLATES = Object.fromEntries(REGISTERED.map(({ name, sid }) => [name, sid]));
const SENDER = `whatsapp:${ACCOUNT.sender}`;

type Form = Record<string, string>;
/** `silence` and `fault` take the message, and then give no answer or a 500. */
type Mishap = 'silence' | 'fault' | { status: number; code: number; retryAfter?: number };

export interface Taken {
  sid: string;
  to: string;
  text: string;
  template?: string;
  buttons: { title: string; id: string }[];
  /** False if the window was closed to it. */
  deliverable: boolean;
  callback: string;
}

function flawsIn({ To, From, Body, ContentSid, ContentVariables, StatusCallback }: Form) {
  const template = REGISTERED.find(({ sid }) => sid === ContentSid);
  const variables: Form = JSON.parse(ContentVariables ?? '{}');
  const wanted = new Set(JSON.stringify(template ?? '').match(/(?<=\{\{)\d(?=\}\})/g));
  return [
    !To?.startsWith('whatsapp:') && 'To',
    From !== SENDER && 'From',
    (Body === undefined) === (ContentSid === undefined) && 'either Body or ContentSid',
    Body !== undefined && (Body === '' || Body.length > 1600) && 'Body',
    ContentSid !== undefined && !template && 'ContentSid',
    Object.keys(variables).sort().join() !== [...wanted].sort().join() && 'a variable too many or too few',
    Object.values(variables).some((value) => value === '' || /[\n\t]| {5}/.test(value)) && 'a variable',
    StatusCallback !== undefined && !URL.canParse(StatusCallback) && 'StatusCallback',
  ].filter((flaw) => flaw !== false);
}

export function sign(url: string, form: Form, token = ACCOUNT.auth_token) {
  return getExpectedTwilioSignature(token, url.replace(/#.*/, ''), form);
}

/** `route` is the proxy: it turns a public address into the one that reaches the server. */
export async function twilioStandIn(now: () => number, route: (url: string) => string) {
  const taken: Taken[] = [];
  const mishaps: Mishap[] = [];
  const received: { sid: string; from: string; body: string; at: number }[] = [];
  const lastWrote = new Map<string, number>();
  const breaches: string[] = [];
  const calls = { sends: 0, lists: 0 };
  const newSid = () => `SM${randomBytes(16).toString('hex')}`;
  onTestFinished(() => expect(breaches).toEqual([]));

  function take(form: Form) {
    const template = REGISTERED.find(({ sid }) => sid === form.ContentSid);
    const variables: Form = JSON.parse(form.ContentVariables ?? '{}');
    const fill = (text: string) => text.replace(/\{\{(\d)\}\}/g, (_, name) => variables[name] ?? '');
    const to = form.To ?? '';
    const message: Taken = {
      sid: newSid(),
      to,
      text: template ? fill(template.body) : (form.Body ?? ''),
      template: template?.name,
      buttons: template?.buttons.map(({ title, id }) => ({ title: fill(title), id: fill(id) })) ?? [],
      deliverable: template?.needs_approval === true || now() < (lastWrote.get(to) ?? 0) + DAY,
      callback: form.StatusCallback ?? '',
    };
    if (template && message.text.length > 1024) breaches.push('a filled template is too long');
    taken.push(message);
    return { sid: message.sid, account_sid: ACCOUNT.account_sid, status: 'queued', direction: 'outbound-api', to };
  }

  function list({ pathname, searchParams }: URL) {
    const query = Object.fromEntries(searchParams);
    breaches.push(...(contract?.list(query) ?? []));
    // Twilio promises to filter only by the day.
    const since = Date.parse(query['DateSent>']?.slice(0, 10) ?? '1970');
    const all = received.filter(({ at }) => at >= since).reverse();
    const page = Number(query.Page ?? 0);
    const messages = all.slice(page * PAGE, (page + 1) * PAGE).map(({ sid, from, body, at }) => {
      const date = new Date(at).toUTCString().replace('GMT', '+0000');
      return {
        sid,
        from,
        to: SENDER,
        body,
        direction: 'inbound',
        status: 'received',
        date_sent: date,
        date_created: date,
      };
    });
    const next = `${pathname}?${new URLSearchParams({ ...query, Page: `${page + 1}`, PageToken: 'PA1' })}`;
    const answer = { messages, page, next_page_uri: all.length > (page + 1) * PAGE ? next : null };
    breaches.push(...(contract?.listed(answer) ?? []));
    return answer;
  }

  const server = await standIn((request, body, response) => {
    const url = new URL(request.url ?? '', 'http://twilio.example');
    const login = Buffer.from(`${ACCOUNT.account_sid}:${ACCOUNT.auth_token}`).toString('base64');
    if (request.headers.authorization !== `Basic ${login}`) return json(response, 401, { code: 20003, status: 401 });
    if (url.pathname !== `/2010-04-01/Accounts/${ACCOUNT.account_sid}/Messages.json`) breaches.push(url.pathname);
    if (request.method === 'GET') {
      calls.lists += 1;
      return json(response, 200, list(url));
    }

    calls.sends += 1;
    const form = Object.fromEntries(new URLSearchParams(body.toString()));
    if (!request.headers['content-type']?.startsWith('application/x-www-form-urlencoded')) breaches.push('no form');
    breaches.push(...flawsIn(form), ...(contract?.send(form) ?? []));
    const mishap = mishaps.shift();
    if (typeof mishap === 'object') {
      const { status, code, retryAfter } = mishap;
      const message = `Refused for ${ACCOUNT.auth_token}`;
      return json(response, status, { code, status, message }, retryAfter ? { 'Retry-After': `${retryAfter}` } : {});
    }
    const answer = take(form);
    breaches.push(...(contract?.sent(answer) ?? []));
    return mishap === 'silence' ? undefined : json(response, mishap ? 500 : 201, mishap ? { code: 20500 } : answer);
  });

  async function post(url: string, form: Form, signature = sign(url, form), headers: Form = {}) {
    const response = await fetch(route(url), {
      method: 'POST',
      headers: { 'X-Twilio-Signature': signature, ...headers },
      body: new URLSearchParams(form),
    });
    return { status: response.status, type: response.headers.get('Content-Type'), text: await response.text() };
  }

  return {
    ...server,
    taken,
    mishaps,
    calls,
    lastWrote,
    post,
    /** Twilio has the message. The form is what its webhook would carry. */
    receive(From: string, Body: string, more: Form = {}): Form {
      const MessageSid = newSid();
      received.push({ sid: MessageSid, from: From, body: Body, at: now() });
      lastWrote.set(From, now());
      return {
        MessageSid,
        AccountSid: ACCOUNT.account_sid,
        From,
        To: SENDER,
        Body,
        NumMedia: '0',
        ProfileName: '',
        ...more,
      };
    },
    /** Without a status, the true one. */
    report(message: Taken, MessageStatus = message.deliverable ? 'delivered' : 'undelivered', ErrorCode = '63016') {
      const failed = MessageStatus === 'undelivered' || MessageStatus === 'failed';
      return post(message.callback, { MessageSid: message.sid, MessageStatus, ...(failed && { ErrorCode }) });
    },
    /** What has reached a phone. */
    chat: (address: string) => taken.filter(({ to, deliverable }) => to === address && deliverable),
  };
}
