// A webhook may lead into the home as Home Assistant's address may. Beyond the home, it must be HTTPS.
import type { LookupAddress } from 'node:dns';
import { lookup } from 'node:dns/promises';
import type { LookupFunction } from 'node:net';
import { homeLookup } from '../../home-assistant/address.ts';
import type { WebhookTrouble } from '../../schema/webhooks.ts';
import {
  type AddressRules,
  ForbiddenAddress,
  guardedLookup,
  isAllowed,
  isPublicAddress,
  mayBeCalled,
} from '../address-guard.ts';

/** Throws for what can be told without DNS. The rest is checked at each connection. */
export function webhookLookup(url: URL, local: boolean, rules: AddressRules): LookupFunction {
  if (!local) {
    if (!mayBeCalled(url, rules)) throw new ForbiddenAddress();
    return guardedLookup(url, rules);
  }
  if (url.protocol === 'https:' || isAllowed(url, rules)) return homeLookup(url, true, rules);
  if (isPublicAddress(url.hostname.replace(/^\[|\]$/g, ''))) throw new ForbiddenAddress();
  const resolve = async (host: string): Promise<LookupAddress[]> => {
    const found = await (rules.resolve?.(host) ?? lookup(host, { all: true }));
    return found.filter(({ address }) => !isPublicAddress(address));
  };
  return homeLookup(url, true, { ...rules, resolve });
}

export function addressTrouble(text: string, local: boolean, rules: AddressRules): WebhookTrouble | undefined {
  const url = /^https?:\/\/\S+$/i.test(text) && URL.canParse(text) ? new URL(text) : undefined;
  if (!url || url.username || url.password) return 'bad_address';
  try {
    webhookLookup(url, local, rules);
    return undefined;
  } catch (error) {
    if (error instanceof ForbiddenAddress) return 'forbidden_address';
    throw error;
  }
}
