// The OpenID Connect provider: the code flow, with PKCE, state and nonce.
import type { Configuration } from 'openid-client';
import { newSecret } from '../managers/accounts/secrets.ts';
import { type Answer, accept, refuse } from '../schema/refusals.ts';
import type { Identity, SignOnVisit } from '../schema/sign-on.ts';
import type { Log } from './log.ts';

export interface ProviderSettings {
  issuer: string;
  clientId: string;
  clientSecret?: string;
  name: string;
  /** The app's public address, to which the provider sends people back. */
  address: string;
}

type Library = typeof import('openid-client');

const TIMEOUT_SECONDS = 10;
const LONGEST_NAME = 200;

/** The library's own message is general; the provider's words, or the network's, are beneath it. */
function causeOf(error: unknown): string {
  const causes: unknown[] = [];
  for (let next = error; next instanceof Error; next = next.cause) {
    // A refused client secret comes as a WWW-Authenticate challenge.
    const said = (Array.isArray(next.cause) ? next.cause[0]?.parameters : next) ?? {};
    causes.push(next.message, said.error, said.error_description);
  }
  const text = causes.filter((cause) => typeof cause === 'string').join(': ');
  return text.replace(/\p{Cc}+/gu, ' ').slice(0, 400);
}

/** Read afresh for each sign-in, which is rare, so that a provider that was down or has new keys needs no restart. */
async function discover(oidc: Library, { issuer, clientId, clientSecret }: ProviderSettings): Promise<Configuration> {
  const url = new URL(issuer);
  const authenticate: import('openid-client').ClientAuth = (server, ...request) => {
    const takesBasic = server.token_endpoint_auth_methods_supported?.includes('client_secret_basic') ?? true;
    const withSecret = takesBasic ? oidc.ClientSecretBasic : oidc.ClientSecretPost;
    return (clientSecret ? withSecret(clientSecret) : oidc.None())(server, ...request);
  };
  const execute = url.protocol === 'http:' ? [oidc.allowInsecureRequests] : [];
  return oidc.discovery(url, clientId, undefined, authenticate, { execute, timeout: TIMEOUT_SECONDS });
}

/** Resolves with why the provider cannot be used, if it cannot. */
export async function providerTrouble(settings: ProviderSettings): Promise<string | undefined> {
  return discover(await import('openid-client'), settings).then(() => undefined, causeOf);
}

export class Provider {
  constructor(
    readonly settings: ProviderSettings,
    private readonly log: Log,
  ) {}

  depart(purpose: Pick<SignOnVisit, 'link' | 'adds'>): Promise<Answer<{ url: string; visit: SignOnVisit }>> {
    return this.#ask(async (oidc, configuration) => {
      const visit = { ...purpose, state: newSecret(), nonce: newSecret(), verifier: oidc.randomPKCECodeVerifier() };
      const url = oidc.buildAuthorizationUrl(configuration, {
        redirect_uri: `${this.settings.address}/`,
        scope: ['openid', 'profile'].join(' '),
        state: visit.state,
        nonce: visit.nonce,
        code_challenge: await oidc.calculatePKCECodeChallenge(visit.verifier),
        code_challenge_method: 'S256',
        // On a family's device, the provider may still have signed in whoever used it last.
        prompt: 'login',
      });
      return { url: url.href, visit };
    });
  }

  /** `query` is what the provider added to the app's address. */
  arrive(visit: SignOnVisit, query: string): Promise<Answer<Identity>> {
    return this.#ask(async (oidc, configuration) => {
      const url = new URL(`${this.settings.address}/`);
      url.search = query;
      const tokens = await oidc.authorizationCodeGrant(configuration, url, {
        pkceCodeVerifier: visit.verifier,
        expectedState: visit.state,
        expectedNonce: visit.nonce,
      });
      const claims = tokens.claims();
      if (!claims) throw new Error('The library accepted a nonce without an ID token');
      // Many providers leave names out of the token. A name is not worth failing for.
      const profile = claims.preferred_username
        ? claims
        : await oidc.fetchUserInfo(configuration, tokens.access_token, claims.sub).catch(() => claims);
      const name = [profile.preferred_username, profile.name].find((text) => typeof text === 'string') ?? claims.sub;
      return { issuer: claims.iss, subject: claims.sub, name: name.replace(/\p{Cc}/gu, '').slice(0, LONGEST_NAME) };
    });
  }

  async #ask<Result>(ask: (oidc: Library, configuration: Configuration) => Promise<Result>): Promise<Answer<Result>> {
    const oidc = await import('openid-client');
    let configuration: Configuration | undefined;
    try {
      configuration = await discover(oidc, this.settings);
      return accept(await ask(oidc, configuration));
    } catch (error) {
      if (error instanceof oidc.AuthorizationResponseError && error.error === 'access_denied')
        return refuse({ code: 'sign_on_denied' });
      this.log.warn('log.sign_on_failed', { cause: causeOf(error) });
      return refuse({ code: configuration ? 'sign_on_failed' : 'sign_on_unreachable' });
    }
  }
}
