// Who is calling, for whatever is counted by the visitor. Anyone can send X-Forwarded-For, so only a named proxy is believed.
import type { Socket } from 'node:net';
import ipaddr from 'ipaddr.js';
import type { Http } from './context.ts';

type Address = ipaddr.IPv4 | ipaddr.IPv6;
export type Network = [Address, number];

const NAMED: Record<string, string[]> = {
  loopback: ['127.0.0.0/8', '::1/128'],
  private: ['127.0.0.0/8', '::1/128', '10.0.0.0/8', '172.16.0.0/12', '192.168.0.0/16', 'fc00::/7'],
};

/** An address, a range such as `10.0.0.0/8`, `loopback` or `private`. */
export function readNetworks(text: string): Network[] | undefined {
  if (Object.hasOwn(NAMED, text)) return NAMED[text]?.map((range) => ipaddr.parseCIDR(range));
  const [host = '', bits] = text.split('/');
  const address = readAddress(host);
  if (address && bits === undefined) return [[address, address.kind() === 'ipv4' ? 32 : 128]];
  return address && ipaddr.isValidCIDR(text) ? [ipaddr.parseCIDR(text)] : undefined;
}

/** Some proxies add the port. */
function readAddress(text: string): Address | undefined {
  const bare = text.trim().replace(/^\[(.+)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2');
  return ipaddr.IPv4.isValidFourPartDecimal(bare) || ipaddr.IPv6.isValid(bare) ? ipaddr.process(bare) : undefined;
}

function isWithin(address: Address, networks: Network[]): boolean {
  return networks.some(([base, bits]) => base.kind() === address.kind() && address.match(base, bits));
}

/** One subscriber has a whole IPv6 /64 to choose from, so that counts as one address. */
function visitorAt(address: Address): string {
  if (!(address instanceof ipaddr.IPv6)) return address.toString();
  return `${new ipaddr.IPv6([...address.parts.slice(0, 4), 0, 0, 0, 0]).toString()}/64`;
}

/** The nearest hop that is not a trusted proxy. It is empty for a request that came over no socket. */
export function clientAddress(http: Http, { trustProxy = [] }: { trustProxy?: Network[] }): string {
  const peer = http.env?.incoming?.socket.remoteAddress ?? '';
  if (trustProxy.length === 0 && !peer.includes(':')) return peer;
  let address = readAddress(peer);
  // Each proxy appends whom it heard, so what a visitor made up is to the left of their true address.
  const hops = http.req.header('X-Forwarded-For')?.split(',') ?? [];
  while (address && isWithin(address, trustProxy)) {
    const earlier = readAddress(hops.pop() ?? '');
    if (!earlier) break;
    address = earlier;
  }
  return address ? visitorAt(address) : peer;
}

/** Who holds a connection. Nothing for a trusted proxy, whose connections are many visitors'. */
export function visitorOn({ remoteAddress = '' }: Socket, trustProxy: Network[] = []): string | undefined {
  const address = readAddress(remoteAddress);
  if (!address) return remoteAddress;
  return isWithin(address, trustProxy) ? undefined : visitorAt(address);
}
