import type { Option } from 'commander';
import { Failure } from '../locales/failure.ts';
import type { ProviderSettings } from '../runtime/provider.ts';
import { option, type ProviderFlags } from './options.ts';

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1])$/;

export function providerOptions(): Option[] {
  return [
    option('--oidc-issuer <url>', 'sign_on.options.issuer'),
    option('--oidc-client-id <id>', 'sign_on.options.client_id'),
    option('--oidc-client-secret <secret>', 'sign_on.options.client_secret'),
    option('--oidc-name <name>', 'sign_on.options.name'),
  ];
}

export function providerSettings(flags: ProviderFlags): ProviderSettings | undefined {
  const { oidcIssuer: issuer, oidcClientId: clientId, oidcClientSecret: clientSecret, publicUrl: address } = flags;
  if (!issuer && !clientId && !clientSecret) return undefined;
  if (!issuer || !clientId || !address) throw new Failure('sign_on.incomplete');
  const url = URL.canParse(issuer) ? new URL(issuer) : undefined;
  // Only TLS vouches for a token that comes straight from the provider.
  if (url?.protocol !== 'https:' && !(url?.protocol === 'http:' && LOOPBACK.test(url.hostname)))
    throw new Failure('sign_on.bad_issuer', { value: issuer });
  return { issuer, clientId, clientSecret, address, name: flags.oidcName || url.hostname };
}
