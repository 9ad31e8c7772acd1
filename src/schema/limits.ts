// What one server takes from the network. A household's own limits are `LIMITS`, and docs/limits.md lists them all.
import { LIMITS } from './basics.ts';
import type { Refusal } from './refusals.ts';

export const REQUEST_LIMITS = {
  bodyBytes: 256 * 1024,
  /** WhatsApp's longest text, at three bytes a character and percent-encoded, is 36 kB. */
  formBytes: 64 * 1024,
  mqttBytes: 16 * 1024,
  /** With the address. */
  headerBytes: 16 * 1024,
  /** No request nests this deep, and one that did would overflow the stack of whatever walks it. */
  depth: 16,
  headerSeconds: 20,
  bodySeconds: 30,
  /** The largest import, at 5 Mbit/s. */
  uploadSeconds: 900,
  /** For each sign-in, unless the operator says otherwise. All of them may come at once. */
  aMinute: 3000,
  /** Unless the operator says otherwise. */
  connections: 50_000,
  streamsASignIn: 50,
  streamsAHousehold: 500,
} as const;

export function requestsAnAddress(aMinute: number): number {
  return Math.ceil(aMinute / 5);
}

export function connectionsAnAddress(connections: number): number {
  return Math.ceil(connections / 10);
}

export function limitReached(of: Extract<Refusal, { code: 'limit_reached' }>['of']): Refusal {
  return { code: 'limit_reached', of, limit: LIMITS[of] };
}
