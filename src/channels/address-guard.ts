// An address that a user gives must not lead into the server's own network, unless the operator allows that host.
import type { LookupAddress } from 'node:dns';
import { lookup } from 'node:dns/promises';
import { isIP, type LookupFunction } from 'node:net';
import ipaddr from 'ipaddr.js';

export type Resolver = (host: string) => Promise<LookupAddress[]>;

export interface AddressRules {
  /** Each a `host` or `host:port`, which may then be private, and plain HTTP. */
  allowedHosts: string[];
  resolve?: Resolver;
}

export class ForbiddenAddress extends Error {}

const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');

/** Where Azure, Alibaba and AWS tell a machine its secrets, outside the link-local range that the other clouds use. */
const CLOUD_METADATA = ['168.63.129.16', '100.100.100.200', 'fd00:ec2::254'];

/** Nothing for what is no address, or one that only the operator can allow. */
export function ordinaryAddress(text: string): ipaddr.IPv4 | ipaddr.IPv6 | undefined {
  const address = ipaddr.isValid(text) ? ipaddr.process(text) : undefined;
  return address && !CLOUD_METADATA.includes(address.toString()) ? address : undefined;
}

export function isPublicAddress(text: string): boolean {
  const address = ordinaryAddress(text);
  return address?.range() === 'unicast' && (address.kind() === 'ipv4' || address.match(GLOBAL_IPV6));
}

export function isAllowed({ hostname, port, protocol }: URL, { allowedHosts }: AddressRules): boolean {
  const withPort = `${hostname}:${port || (protocol === 'https:' ? 443 : 80)}`;
  return allowedHosts.includes(hostname) || allowedHosts.includes(withPort);
}

/** All that can be told without asking DNS. Node connects to a bare IP address without any look-up. */
export function mayBeCalled(url: URL, rules: AddressRules): boolean {
  if (url.username || url.password) return false;
  if (isAllowed(url, rules)) return url.protocol === 'https:' || url.protocol === 'http:';
  const host = url.hostname.replace(/^\[|\]$/g, '');
  return url.protocol === 'https:' && (isIP(host) === 0 || isPublicAddress(host));
}

/** The socket connects to the very addresses that were checked, so a name cannot change its answer in between. */
export function guardedLookup(url: URL, rules: AddressRules): LookupFunction {
  const resolve: Resolver = rules.resolve ?? ((host) => lookup(host, { all: true }));
  return (host, { all }, done) => {
    resolve(host).then(
      (found) => {
        const [first] = found;
        const isSafe = isAllowed(url, rules) || found.every(({ address }) => isPublicAddress(address));
        if (!first || !isSafe) done(new ForbiddenAddress(), '');
        else if (all) done(null, found);
        else done(null, first.address, first.family);
      },
      (error: NodeJS.ErrnoException) => done(error, ''),
    );
  };
}
