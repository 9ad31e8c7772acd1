// The headers that every answer carries.
import type { Http } from './context.ts';

export const API_ROOT = '/api/v1';
export const REQUEST_ID = 'X-Request-Id';

/** Strict-Transport-Security is the proxy's business, as HTTPS is. */
const SECURITY = {
  'Content-Security-Policy':
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'self'; form-action 'self'; frame-ancestors 'self'",
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
  'X-DNS-Prefetch-Control': 'off',
  'X-Download-Options': 'noopen',
  'X-Frame-Options': 'SAMEORIGIN',
  'X-Permitted-Cross-Domain-Policies': 'none',
  'X-XSS-Protection': '0',
};
const OF_JSON = { ...SECURITY, 'Cache-Control': 'no-store', 'Content-Type': 'application/json', [REQUEST_ID]: '' };

/**
 * For a command or a board, whose routes set no header of their own. A plain object of headers is written as it is,
 * whereas going through `Headers` takes as long as the rest of a board.
 */
export function plainJson(http: Http, body: string | Uint8Array<ArrayBuffer>): Response {
  http.set('hasHeaders', true);
  const headers = { ...OF_JSON };
  headers[REQUEST_ID] = http.get('requestId');
  return new Response(body, { headers });
}

export function addCommonHeaders(http: Http): void {
  if (http.get('hasHeaders')) return;
  const { headers } = http.res;
  for (const [name, value] of Object.entries(SECURITY)) headers.set(name, value);
  headers.set(REQUEST_ID, http.get('requestId'));
  if (http.req.path.startsWith(`${API_ROOT}/`) && !headers.has('Cache-Control'))
    headers.set('Cache-Control', 'no-store');
}
