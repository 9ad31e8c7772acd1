// Standard Webhooks, https://www.standardwebhooks.com, with a symmetric key.
import { createHmac, randomBytes } from 'node:crypto';
import type { Instant } from '../../schema/basics.ts';
import type { WebhookSettings } from '../../schema/webhooks.ts';

const PREFIX = 'whsec_';

export function newSigningSecret(): string {
  return PREFIX + randomBytes(32).toString('base64');
}

/** Made anew for each attempt, since a receiver refuses an old timestamp. */
export function signedHeaders(
  { secret, former }: Pick<WebhookSettings, 'secret' | 'former'>,
  id: string,
  body: string,
  now: Instant,
): Record<string, string> {
  const seconds = String(Math.floor(now / 1000));
  const sign = (key: string): string => {
    const bytes = Buffer.from(key.slice(PREFIX.length), 'base64');
    return `v1,${createHmac('sha256', bytes).update(`${id}.${seconds}.${body}`).digest('base64')}`;
  };
  const secrets = former && now < former.until ? [secret, former.secret] : [secret];
  return { 'webhook-id': id, 'webhook-timestamp': seconds, 'webhook-signature': secrets.map(sign).join(' ') };
}
