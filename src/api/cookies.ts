import type { CookieOptions } from 'hono/utils/cookie';
import type { Http, Services } from './context.ts';

/**
 * As the outermost proxy saw it. These two are believed from anyone: a page of another site cannot make a browser send
 * them, and whoever else forges them changes only their own cookie.
 */
export function forwarded(http: Http, part: 'Host' | 'Proto'): string | undefined {
  return http.req.header(`X-Forwarded-${part}`)?.split(',')[0]?.trim();
}

/** Under a path, the origin is shared with other apps, which must not be sent our cookies. */
function pathOf(http: Http, publicUrl: string | undefined): string {
  if (http.env?.ingressPath) return http.env.ingressPath;
  const host = forwarded(http, 'Host') ?? (forwarded(http, 'Proto') && new URL(http.req.url).host);
  const address = publicUrl ? new URL(publicUrl) : undefined;
  return address && address.host === host ? address.pathname : '/';
}

/** `life` is in milliseconds. */
export function cookieOptions(http: Http, { publicUrl }: Pick<Services, 'publicUrl'>, life: number): CookieOptions {
  const secure = publicUrl?.startsWith('https:') === true || forwarded(http, 'Proto') === 'https';
  // A home often reaches the same server by plain HTTP too, where a browser would drop a secure cookie.
  const isPlain = http.req.header('Origin')?.startsWith('http:') === true;
  return {
    httpOnly: true,
    sameSite: 'Lax',
    secure: secure && !isPlain,
    path: pathOf(http, publicUrl),
    maxAge: life / 1000,
  };
}
