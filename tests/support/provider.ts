import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import Provider from 'oidc-provider';
import { onTestFinished } from 'vitest';

const key = generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey.export({ format: 'jwk' });
const HOUR = 3600;

// The library's own pages load a font from the internet.
const SIGN_IN_PAGE =
  '<!doctype html><link rel="icon" href="data:,"><form><label>Account <input name="account"></label><button>Let me in</button></form>';

type Method = 'client_secret_basic' | 'client_secret_post' | 'none';

/** The `oidc-provider` library on loopback. Any account name signs in, and an empty one is turned away. */
export async function startProvider(address: string, method: Method = 'client_secret_basic') {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const issuer = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const clientSecret = method === 'none' ? undefined : 'a secret: with & odd=signs';
  const provider = new Provider(issuer, {
    clients: [
      {
        client_id: 'pitchin',
        client_secret: clientSecret,
        redirect_uris: [`${address}/`],
        token_endpoint_auth_method: method,
      },
    ],
    clientAuthMethods: [method],
    jwks: { keys: [key] },
    cookies: { keys: ['for tests'] },
    claims: { openid: ['sub'], profile: ['preferred_username'] },
    features: { devInteractions: { enabled: false } },
    pkce: { required: () => true },
    ttl: { AccessToken: HOUR, Grant: HOUR, IdToken: HOUR, Interaction: HOUR, Session: HOUR },
    findAccount: (_, sub) => ({ accountId: sub, claims: () => ({ sub, preferred_username: sub.split('#')[0] }) }),
  });

  const handle = provider.callback();
  server.on('request', async (request, response) => {
    const { pathname, searchParams } = new URL(request.url ?? '', issuer);
    if (!pathname.startsWith('/interaction/')) return handle(request, response);
    const accountId = searchParams.get('account');
    if (accountId === null) return response.setHeader('Content-Type', 'text/html').end(SIGN_IN_PAGE);
    if (!accountId) return provider.interactionFinished(request, response, { error: 'access_denied' });
    const grant = new provider.Grant({ accountId, clientId: 'pitchin' });
    grant.addOIDCScope('openid profile');
    const consent = { grantId: await grant.save() };
    return provider.interactionFinished(request, response, { login: { accountId }, consent });
  });
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  onTestFinished(stop);

  /** Does at the provider what a browser would, and returns the query that it is sent back with. */
  async function visit(url: string, account: string, cookies = new Map<string, string>()) {
    let next = new URL(url);
    while (next.origin === issuer) {
      if (next.pathname.startsWith('/interaction/')) next.searchParams.set('account', account);
      const response = await fetch(next, { redirect: 'manual', headers: { Cookie: [...cookies.values()].join('; ') } });
      for (const cookie of response.headers.getSetCookie()) cookies.set(cookie.split('=')[0], cookie.split(';')[0]);
      const location = response.headers.get('Location');
      if (!location) throw new Error(await response.text());
      next = new URL(location, issuer);
    }
    return next.search;
  }

  return { settings: { issuer, clientId: 'pitchin', clientSecret, name: 'Home ID', address }, visit, stop };
}
