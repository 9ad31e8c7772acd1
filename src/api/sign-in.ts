import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import { SESSION_LIFE } from '../managers/accounts/sessions.ts';
import { authenticateTablet } from '../managers/accounts/tablets.ts';
import type { Credential } from '../schema/accounts.ts';
import { type Answer, accept, refuse } from '../schema/refusals.ts';
import type { Tablet } from '../schema/wall.ts';
import type { Http, Services } from './context.ts';

export const SESSION_COOKIE = 'pitchin_session';

/**
 * Behind ingress the origin is Home Assistant's, so the cookie keeps to our path, away from other apps. It has a name of
 * its own because a browser sends the ordinary port's cookie to every port of the host.
 */
function cookieOf(http: Http): { name: string; path: string } {
  const path = http.env?.ingressPath;
  return path ? { name: 'pitchin_ingress_session', path } : { name: SESSION_COOKIE, path: '/' };
}

function bearerOf(http: Http): string | undefined {
  return /^Bearer +(\S+)$/i.exec(http.req.header('Authorization') ?? '')?.[1];
}

/** Another household's address answers as if it did not exist. */
export async function identify(http: Http, { sessions }: Services): Promise<Answer<Credential>> {
  const secret = bearerOf(http) ?? getCookie(http, cookieOf(http).name);
  const credential = secret ? await sessions.authenticate(secret) : undefined;
  if (!credential) return refuse({ code: 'not_signed_in' });
  const asked = http.req.param('household');
  return asked === undefined || asked === credential.household ? accept(credential) : refuse({ code: 'not_found' });
}

export async function identifyTablet(http: Http, { households }: Services): Promise<Answer<Tablet>> {
  const secret = getCookie(http, cookieOf(http).name);
  const tablet = secret ? await authenticateTablet(households, secret) : undefined;
  return tablet ? accept(tablet) : refuse({ code: 'not_signed_in' });
}

/** A tablet that is in use stays paired for longer than a browser keeps a cookie. */
export function renewCookie(http: Http, services: Services): void {
  const secret = getCookie(http, cookieOf(http).name);
  if (secret) keepSession(http, services, secret);
}

export function keepSession(http: Http, { publicUrl }: Services, secret: string): void {
  const secure = publicUrl?.startsWith('https:') === true || http.req.header('X-Forwarded-Proto') === 'https';
  // A home often reaches the same server by plain HTTP too, where a browser would drop a secure cookie.
  const isPlain = http.req.header('Origin')?.startsWith('http:') === true;
  const { name, path } = cookieOf(http);
  setCookie(http, name, secret, {
    httpOnly: true,
    sameSite: 'Lax',
    secure: secure && !isPlain,
    path,
    maxAge: SESSION_LIFE / 1000,
  });
}

export function forgetSession(http: Http): void {
  const { name, path } = cookieOf(http);
  deleteCookie(http, name, { path });
}

/** A browser sends its cookie with a request that another site makes it send. A token is never sent unasked. */
export function isCrossSite(http: Http, { publicUrl }: Services): boolean {
  if (http.req.method === 'GET' || bearerOf(http)) return false;
  const site = http.req.header('Sec-Fetch-Site');
  if (site) return site !== 'same-origin' && site !== 'none';

  // Over plain HTTP browsers send only the origin.
  const origin = http.req.header('Origin');
  if (!origin) return false;
  const ours = [new URL(http.req.url).host, http.req.header('X-Forwarded-Host'), publicUrl && new URL(publicUrl).host];
  return !URL.canParse(origin) || !ours.includes(new URL(origin).host);
}
