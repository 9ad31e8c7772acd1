// One attempt. No error leaves this file, because an error can quote the address, which is often a secret itself.
import { request as plainRequest } from 'node:http';
import { request as secureRequest } from 'node:https';
import { troubleInConnecting } from '../../home-assistant/trouble.ts';
import type { Instant } from '../../schema/basics.ts';
import { type WebhookMiss, type WebhookSettings, WebhookTrouble } from '../../schema/webhooks.ts';
import type { AddressRules } from '../address-guard.ts';
import { readRetryAfter, within } from '../http.ts';
import type { Line } from '../outgoing.ts';
import { webhookLookup } from './address.ts';
import { signedHeaders } from './signature.ts';

export type WebhookLine = Omit<Line, 'url'> & AddressRules;

export interface WebhookEvent {
  id: string;
  payload: { type: string; timestamp: string; data: object };
}

/** `after` is the least wait that the receiver asked for. */
export type Missed = WebhookMiss & { after?: number };

function missIn(status: number, retryAfter: string | undefined): Missed | null {
  if (status >= 200 && status < 300) return null;
  if (status >= 300 && status < 400) return { trouble: 'redirected', status };
  return { trouble: status === 410 ? 'gone' : 'rejected', status, after: readRetryAfter(retryAfter) };
}

/** Resolves to null once it is delivered. The answer's body is never read. */
export function postWebhook(
  line: WebhookLine,
  settings: WebhookSettings,
  { id, payload }: WebhookEvent,
  now: Instant,
): Promise<Missed | null> {
  const url = new URL(settings.url);
  const body = JSON.stringify(payload);
  const headers = {
    'Content-Type': 'application/json',
    'User-Agent': 'Pitchin',
    ...signedHeaders(settings, id, body, now),
  };
  const request = url.protocol === 'https:' ? secureRequest : plainRequest;
  return within(line, (signal) =>
    new Promise<Missed | null>((resolve, reject) => {
      const lookup = webhookLookup(url, settings.local, line);
      // No shared agent: a kept connection would skip the look-up, and with it the guard.
      request(url, { method: 'POST', headers, lookup, signal, agent: false }, (response) => {
        resolve(missIn(response.statusCode ?? 0, response.headers['retry-after']));
        response.destroy();
      })
        .on('error', reject)
        // An answer that switches protocols brings neither a response nor an error.
        .on('close', () => resolve({ trouble: 'no_answer' }))
        .end(body);
    }).catch((error: unknown) => ({
      trouble: signal.aborted ? 'no_answer' : WebhookTrouble.catch('no_connection').parse(troubleInConnecting(error)),
    })),
  );
}
