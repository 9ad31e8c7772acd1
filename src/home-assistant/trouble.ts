import { ForbiddenAddress } from '../channels/address-guard.ts';
import { errorCode } from '../locales/failure.ts';
import type { LinkTrouble } from '../schema/home/connections.ts';

/** Home Assistant cannot be reached, or no longer. It quotes neither the token nor what the far end said. */
export class LinkDown extends Error {
  constructor(
    readonly trouble: LinkTrouble,
    cause?: unknown,
  ) {
    super(trouble, { cause });
  }
}

/** Home Assistant heard a command, and said no. */
export class Refused extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

export function troubleOf(error: unknown): LinkTrouble {
  if (error instanceof LinkDown) return error.trouble;
  return error instanceof Refused ? 'refused' : 'own_fault';
}

export function troubleInConnecting(error: unknown): LinkTrouble {
  if (error instanceof ForbiddenAddress) return 'forbidden_address';
  const code = errorCode(error);
  if (/^(ENOTFOUND|EAI_)/.test(code)) return 'unknown_host';
  if (/CERT|^UNABLE_TO_/.test(code)) return 'bad_certificate';
  // No code at all is `ws`, finding fault with the handshake.
  return /^(HPE_|WS_|ERR_SSL_|EPROTO$|$)/.test(code) ? 'not_home_assistant' : 'no_connection';
}

export function troubleInStatus(status = 0): LinkTrouble {
  if (status === 401 || status === 403) return 'turned_away';
  // A proxy, with nothing behind it.
  return status >= 502 && status <= 504 ? 'no_connection' : 'not_home_assistant';
}
