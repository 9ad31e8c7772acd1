// Signing in through the OpenID Connect provider that the operator has named.
import { z } from 'zod';
import { Secret, SessionView } from './accounts.ts';
import type { Id } from './basics.ts';
import type { Operation } from './operation.ts';

/** An account at a provider. `name` is only shown: people can change it, so it never finds a member. */
export interface Identity {
  issuer: string;
  subject: string;
  name: string;
}

export interface MemberIdentity extends Identity {
  household: Id;
  member: Id;
}

/** What a browser keeps in a cookie while it is away at the provider, so that any server can finish. */
export const SignOnVisit = z.object({
  state: z.string(),
  nonce: z.string(),
  verifier: z.string(),
  /** The one-time link that says which member the account is for. */
  link: z.string().optional(),
  /** The member adds the provider beside their password. `link` then works only with the session that asked. */
  adds: z.boolean().optional(),
});
export type SignOnVisit = z.infer<typeof SignOnVisit>;

const ProviderView = z.object({
  /** `address` is the app's public one, the only one at which a sign-on can begin. */
  provider: z.object({ name: z.string(), address: z.string() }).nullable(),
});
export type ProviderView = z.infer<typeof ProviderView>;

const OwnSignInView = z.object({ has_password: z.boolean(), provider_account: z.string().nullable() });
export type OwnSignInView = z.infer<typeof OwnSignInView>;

const Departure = z.object({ url: z.string() });
export type Departure = z.infer<typeof Departure>;

export const signOnOperations = {
  get_provider: { method: 'get', path: '/sign_on', response: ProviderView, public: true },
  start_sign_on: {
    method: 'post',
    path: '/sign_on/start',
    body: z.strictObject({ secret: Secret.optional() }),
    response: Departure,
    public: true,
  },
  finish_sign_on: {
    method: 'post',
    path: '/sign_on/finish',
    body: z.strictObject({ query: z.string().max(8192) }),
    response: SessionView,
    public: true,
  },
  get_own_sign_in: { method: 'get', path: '/session/sign_on', response: OwnSignInView },
  connect_sign_on: {
    method: 'post',
    path: '/session/sign_on',
    body: z.strictObject({ password: z.string().max(200) }),
    response: Departure,
  },
  disconnect_sign_on: { method: 'delete', path: '/session/sign_on', response: z.object({}) },
} as const satisfies Record<string, Operation>;
