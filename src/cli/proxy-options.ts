import type { Option } from 'commander';
import { type Network, readNetworks } from '../api/client-address.ts';
import { Failure } from '../locales/failure.ts';
import { option, readHosts } from './options.ts';

export function trustProxyOption(): Option {
  return option('--trust-proxy <addresses>', 'cli.options.trust_proxy').argParser(readProxies);
}

export function readProxies(list: string, earlier: Network[] = []): Network[] {
  const named = readHosts(list).flatMap((value) => {
    const networks = readNetworks(value);
    if (!networks) throw new Failure('failures.bad_proxy', { value });
    return networks;
  });
  return [...earlier, ...named];
}
