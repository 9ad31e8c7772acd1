// Whether a receiver can be reached. Any request could set off an automation, so this makes none.
import { isIP, connect as tcp } from 'node:net';
import { connect as tls } from 'node:tls';
import { troubleInConnecting } from '../../home-assistant/trouble.ts';
import { type WebhookMiss, type WebhookSettings, WebhookTrouble } from '../../schema/webhooks.ts';
import { within } from '../http.ts';
import { webhookLookup } from './address.ts';
import type { WebhookLine } from './client.ts';

/** Resolves to null if it can. */
export function knockOn(line: WebhookLine, settings: WebhookSettings): Promise<WebhookMiss | null> {
  const url = new URL(settings.url);
  const isSecure = url.protocol === 'https:';
  const host = url.hostname.replace(/^\[|\]$/g, '');
  return within(line, (signal) =>
    new Promise<null>((resolve, reject) => {
      const port = Number(url.port || (isSecure ? 443 : 80));
      const target = { host, port, signal, lookup: webhookLookup(url, settings.local, line) };
      const socket = isSecure ? tls({ ...target, servername: isIP(host) ? undefined : host }) : tcp(target);
      socket.on('error', reject).once(isSecure ? 'secureConnect' : 'connect', () => {
        resolve(null);
        socket.destroy();
      });
    }).catch((error: unknown) => ({
      trouble: signal.aborted ? 'no_answer' : WebhookTrouble.catch('no_connection').parse(troubleInConnecting(error)),
    })),
  );
}
