import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import { issueResetLink, lookUp } from '../managers/accounts/links.ts';
import { disconnectSignOn, joinBySignOn, signOn } from '../managers/accounts/sign-on.ts';
import type { Provider } from '../runtime/provider.ts';
import type { SessionView } from '../schema/accounts.ts';
import { type Answer, accept, refuse } from '../schema/refusals.ts';
import { type Departure, SignOnVisit, type signOnOperations } from '../schema/sign-on.ts';
import { ownSignIn } from '../store/access.ts';
import { signedIn } from './account-routes.ts';
import type { Http, Routes } from './context.ts';

const VISIT_COOKIE = 'pitchin_sign_on';
const VISIT_SECONDS = 15 * 60;
const NO_PROVIDER = refuse({ code: 'not_found' });

async function depart(
  http: Http,
  provider: Provider,
  purpose: Pick<SignOnVisit, 'link' | 'adds'>,
): Promise<Answer<Departure>> {
  const departure = await provider.depart(purpose);
  if (!departure.ok) return departure;
  const { url, visit } = departure.result;
  setCookie(http, VISIT_COOKIE, JSON.stringify(visit), {
    httpOnly: true,
    sameSite: 'Lax',
    secure: provider.settings.address.startsWith('https:'),
    maxAge: VISIT_SECONDS,
  });
  return accept({ url });
}

function visitOf(http: Http): SignOnVisit | undefined {
  try {
    return SignOnVisit.parse(JSON.parse(getCookie(http, VISIT_COOKIE) ?? ''));
  } catch {
    return undefined;
  }
}

export const signOnRoutes: Routes<typeof signOnOperations> = {
  get_provider: ({ provider }) => accept({ provider: provider?.settings ?? null }),
  async start_sign_on({ households, provider, http, body }): Promise<Answer<Departure>> {
    if (!provider) return NO_PROVIDER;
    if (body.secret && !(await lookUp(households, body.secret))?.target) return refuse({ code: 'link_expired' });
    return depart(http, provider, { link: body.secret });
  },
  async finish_sign_on(call): Promise<Answer<SessionView>> {
    const { households, provider, http, body } = call;
    if (!provider) return NO_PROVIDER;
    const visit = visitOf(http);
    // An answer that this browser did not ask for must not end the visit that it did begin.
    if (visit?.state !== new URLSearchParams(body.query).get('state')) return refuse({ code: 'sign_on_expired' });
    deleteCookie(http, VISIT_COOKIE);
    const identity = await provider.arrive(visit, body.query);
    if (!identity.ok) return identity;
    const session = visit.link
      ? joinBySignOn(households, identity.result, visit.link, visit.adds ?? false)
      : signOn(households, identity.result);
    return signedIn(call, await session);
  },

  get_own_sign_in: async ({ households, actor }) =>
    actor.kind === 'session' ? accept(await ownSignIn(households.store, actor)) : refuse({ code: 'token_too_narrow' }),
  // The password keeps whoever picks up an unlocked phone from adding an account of their own.
  async connect_sign_on({ households, sessions, provider, http, actor, body }): Promise<Answer<Departure>> {
    if (!provider) return NO_PROVIDER;
    const confirmed = await sessions.confirmPassword(actor, body.password);
    if (!confirmed.ok) return confirmed;
    const { secret } = await issueResetLink(households, actor.household, actor.member);
    return depart(http, provider, { link: secret, adds: true });
  },
  disconnect_sign_on: ({ households, actor }) => disconnectSignOn(households, actor),
};
