// Any member can give a push address, so even within the home it must be HTTPS, unless the operator allows the host.
import type { LookupFunction } from 'node:net';
import { type AddressRules, ForbiddenAddress, isAllowed } from '../address-guard.ts';
import { webhookLookup } from '../webhooks/address.ts';

/** Nothing if the address is forbidden, as far as can be told without DNS. */
export function pushLookup(url: URL, local: boolean, rules: AddressRules): LookupFunction | undefined {
  const isFit = url.protocol === 'https:' || (url.protocol === 'http:' && isAllowed(url, rules));
  try {
    return isFit && !url.username && !url.password ? webhookLookup(url, local, rules) : undefined;
  } catch (error) {
    if (error instanceof ForbiddenAddress) return undefined;
    throw error;
  }
}
