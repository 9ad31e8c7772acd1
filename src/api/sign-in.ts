import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import { SESSION_LIFE, type Visitor } from '../managers/accounts/sessions.ts';
import { authenticateTablet } from '../managers/accounts/tablets.ts';
import type { Credential } from '../schema/accounts.ts';
import { type Answer, accept, refuse } from '../schema/refusals.ts';
import type { Tablet } from '../schema/wall.ts';
import { clientAddress } from './client-address.ts';
import type { Http, Services } from './context.ts';
import { cookieOptions, forwarded } from './cookies.ts';

export const SESSION_COOKIE = 'pitchin_session';
const MARKS_COOKIE = 'pitchin_known';
const MOST_MARKS = 8;
const LONGEST_USER_AGENT = 300;

/** Behind ingress it has a name of its own, because a browser sends the ordinary port's cookie to every port of the host. */
function sessionCookie(http: Http): string {
  return http.env?.ingressPath ? 'pitchin_ingress_session' : SESSION_COOKIE;
}

function bearerOf(http: Http): string | undefined {
  return /^Bearer +(\S+)$/i.exec(http.req.header('Authorization') ?? '')?.[1];
}

/** Another household's address answers as if it did not exist. */
export async function identify(http: Http, { sessions }: Services): Promise<Answer<Credential>> {
  const secret = bearerOf(http) ?? getCookie(http, sessionCookie(http));
  const credential = secret ? await sessions.authenticate(secret) : undefined;
  if (!credential) return refuse({ code: 'not_signed_in' });
  const asked = http.req.param('household');
  return asked === undefined || asked === credential.household ? accept(credential) : refuse({ code: 'not_found' });
}

export async function identifyTablet(http: Http, { households }: Services): Promise<Answer<Tablet>> {
  const secret = getCookie(http, sessionCookie(http));
  const tablet = secret ? await authenticateTablet(households, secret) : undefined;
  return tablet ? accept(tablet) : refuse({ code: 'not_signed_in' });
}

/** A tablet that is in use stays paired for longer than a browser keeps a cookie. */
export function renewCookie(http: Http, services: Services): void {
  const secret = getCookie(http, sessionCookie(http));
  if (secret) keepSession(http, services, secret);
}

export function keepSession(http: Http, services: Services, secret: string): void {
  setCookie(http, sessionCookie(http), secret, cookieOptions(http, services, SESSION_LIFE));
}

export function forgetSession(http: Http, services: Services): void {
  deleteCookie(http, sessionCookie(http), cookieOptions(http, services, 0));
}

function marksOf(http: Http): string[] {
  return getCookie(http, MARKS_COOKIE)?.split('~', MOST_MARKS) ?? [];
}

/** It outlasts signing out. A browser that a family shares keeps one for each of them. */
export function keepMark(http: Http, services: Services, mark: string): void {
  const marks = [...new Set([mark, ...marksOf(http).filter(({ length }) => length === mark.length)])];
  setCookie(http, MARKS_COOKIE, marks.slice(0, MOST_MARKS).join('~'), cookieOptions(http, services, SESSION_LIFE));
}

export function userAgentOf(http: Http): string {
  return (http.req.header('User-Agent') ?? '').slice(0, LONGEST_USER_AGENT);
}

export function visitorOf(http: Http, services: Services): Visitor {
  return { address: clientAddress(http, services), userAgent: userAgentOf(http), marks: marksOf(http) };
}

/** A browser sends its cookie with a request that another site makes it send. A token is never sent unasked. */
export function isCrossSite(http: Http, { publicUrl }: Services): boolean {
  if (http.req.method === 'GET' || bearerOf(http)) return false;
  const site = http.req.header('Sec-Fetch-Site');
  if (site) return site !== 'same-origin' && site !== 'none';

  // Over plain HTTP browsers send only the origin.
  const origin = http.req.header('Origin');
  if (!origin) return false;
  const ours = [new URL(http.req.url).host, forwarded(http, 'Host'), publicUrl && new URL(publicUrl).host];
  return !URL.canParse(origin) || !ours.includes(new URL(origin).host);
}
