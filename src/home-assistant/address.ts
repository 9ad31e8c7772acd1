// Home Assistant lives on the home network, which a household's other addresses may not lead into.
import { lookup } from 'node:dns/promises';
import { isIP, type LookupFunction } from 'node:net';
import {
  type AddressRules,
  ForbiddenAddress,
  isAllowed,
  isPublicAddress,
  ordinaryAddress,
} from '../channels/address-guard.ts';
import { listHouseholds } from '../store/households.ts';
import type { Store } from '../store/tables.ts';

/** `carrierGradeNat` is where Tailscale's addresses lie. Link-local ones, where clouds keep secrets, are not here. */
const HOME_RANGES = ['private', 'loopback', 'uniqueLocal', 'carrierGradeNat'];

/** A server with one household is taken to stand in that household's home. One with more may serve strangers. */
export async function mayUseHomeNetwork(store: Store): Promise<boolean> {
  return (await listHouseholds(store, 2)).length === 1;
}

export function isWithinReach(address: string, local: boolean): boolean {
  if (isPublicAddress(address)) return true;
  return local && HOME_RANGES.includes(ordinaryAddress(address)?.range() ?? '');
}

/** Takes what people paste: a bare name and port, or the address of a dashboard. Home Assistant has no path prefix. */
export function originOf(text: string): string | undefined {
  const whole = text.includes('://') ? text : `http://${text}`;
  const url = URL.canParse(whole) ? new URL(whole) : undefined;
  return url && ['http:', 'https:'].includes(url.protocol) && !url.username && !url.password ? url.origin : undefined;
}

/**
 * Throws for an IP address that is out of reach, since Node looks those up nowhere. A name leads only to those of its
 * addresses that are within reach: mDNS gives a link-local one beside the useful one.
 */
export function homeLookup(url: URL, local: boolean, rules: AddressRules): LookupFunction {
  const mayUse = (address: string): boolean => isAllowed(url, rules) || isWithinReach(address, local);
  const bare = url.hostname.replace(/^\[|\]$/g, '');
  if (isIP(bare) !== 0 && !mayUse(bare)) throw new ForbiddenAddress();
  return (host, { all }, done) => {
    (rules.resolve?.(host) ?? lookup(host, { all: true })).then(
      (found) => {
        const usable = found.filter(({ address }) => mayUse(address));
        const [first] = usable;
        if (!first) done(new ForbiddenAddress(), '');
        else if (all) done(null, usable);
        else done(null, first.address, first.family);
      },
      (error: NodeJS.ErrnoException) => done(error, ''),
    );
  };
}
