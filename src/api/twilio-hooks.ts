// What Twilio posts to us: members' messages, and what became of ours. The signature is the only proof of either.
import type { Hono } from 'hono';
import { readStatus, readWebhook, statusPath, webhookPath } from '../channels/whatsapp/inbound.ts';
import { isSigned } from '../channels/whatsapp/signature.ts';
import { settleReported } from '../managers/channels/sending.ts';
import { Id } from '../schema/basics.ts';
import type { ChannelSettings } from '../schema/channels.ts';
import { REQUEST_LIMITS } from '../schema/limits.ts';
import { type Answer, accept, refuse } from '../schema/refusals.ts';
import { loadChannels } from '../store/channels.ts';
import type { Env, Http, Services } from './context.ts';
import { limitBody } from './limits/body.ts';
import { problem } from './problems.ts';

interface Signed {
  household: Id;
  account: ChannelSettings['whatsapp'];
  form: URLSearchParams;
}

/** A household that does not exist, or has no WhatsApp, answers like a wrong signature. */
async function readSigned(http: Http, services: Services, pathOf: (household: Id) => string): Promise<Answer<Signed>> {
  const { publicUrl, households } = services;
  if (!publicUrl) return refuse({ code: 'channel_trouble', trouble: { code: 'no_public_url' } });
  const form = new URLSearchParams(await http.req.text());
  const household = Id.safeParse(http.req.param('household')).data;
  const account = household && (await loadChannels(households.store, household)).whatsapp?.settings;
  if (!household || !account) return refuse({ code: 'bad_signature' });
  const url = publicUrl + pathOf(household) + new URL(http.req.url).search;
  const isGenuine = isSigned(account.auth_token, url, form, http.req.header('X-Twilio-Signature') ?? '');
  return isGenuine ? accept({ household, account, form }) : refuse({ code: 'bad_signature' });
}

export function addTwilioHooks(app: Hono<Env>, services: Services): void {
  const { channels, households, language } = services;
  const limit = limitBody(services, REQUEST_LIMITS.formBytes);

  app.post(webhookPath(':household'), limit, async (http) => {
    const signed = await readSigned(http, services, webhookPath);
    if (!signed.ok) return problem(http, language, signed.refusal);
    const { household, account, form } = signed.result;
    const incoming = readWebhook(form, account);
    if (incoming) await channels.hear(household, incoming);
    // The reply goes by the outbox. In this answer it would be lost with the connection, or doubled by a replay.
    return http.body('<Response/>', 200, { 'Content-Type': 'text/xml' });
  });

  app.post(statusPath(':household', ':row', ':attempt'), limit, async (http) => {
    const [id = '', attempt = ''] = [http.req.param('row'), http.req.param('attempt')];
    const signed = await readSigned(http, services, (household) => statusPath(household, id, attempt));
    if (!signed.ok) return problem(http, language, signed.refusal);
    const { household, form } = signed.result;
    const report = readStatus(form);
    if (report) await settleReported(households, { household, id, attempt: Number(attempt) }, report);
    channels.outbox.wake();
    return http.body(null, 204);
  });
}
