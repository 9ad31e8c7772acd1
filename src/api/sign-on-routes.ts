import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import { lookUp } from '../managers/accounts/links.ts';
import {
  disconnectSignOn,
  issueSessionsLink,
  joinBySignOn,
  sessionsLink,
  signOn,
  VISIT_LIFE,
} from '../managers/accounts/sign-on.ts';
import type { Provider } from '../runtime/provider.ts';
import type { SessionView } from '../schema/accounts.ts';
import { type Answer, accept, refuse } from '../schema/refusals.ts';
import { type Departure, SignOnVisit, type signOnOperations } from '../schema/sign-on.ts';
import { ownSignIn } from '../store/access.ts';
import { signedIn } from './account-routes.ts';
import type { Http, Routes } from './context.ts';
import { cookieOptions } from './cookies.ts';
import { identify, userAgentOf } from './sign-in.ts';

const VISIT_COOKIE = 'pitchin_sign_on';
const NO_PROVIDER = refuse({ code: 'not_found' });

async function depart(
  http: Http,
  provider: Provider,
  purpose: Pick<SignOnVisit, 'link' | 'adds'>,
): Promise<Answer<Departure>> {
  const departure = await provider.depart(purpose);
  if (!departure.ok) return departure;
  const { url, visit } = departure.result;
  setCookie(
    http,
    VISIT_COOKIE,
    JSON.stringify(visit),
    cookieOptions(http, { publicUrl: provider.settings.address }, VISIT_LIFE),
  );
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
  get_provider: ({ provider }) =>
    accept({ provider: provider ? { name: provider.settings.name, address: provider.settings.address } : null }),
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
    deleteCookie(http, VISIT_COOKIE, cookieOptions(http, call, 0));
    const identity = await provider.arrive(visit, body.query);
    if (!identity.ok) return identity;
    const userAgent = userAgentOf(http);
    if (!visit.link) return signedIn(call, await signOn(households, identity.result, userAgent));
    const own = visit.adds ? await identify(http, call) : undefined;
    if (own && !own.ok) return refuse({ code: 'sign_on_expired' });
    const link = own ? sessionsLink(own.result, visit.link) : visit.link;
    return signedIn(
      call,
      await joinBySignOn(households, identity.result, link, { adds: own !== undefined, userAgent }),
    );
  },

  get_own_sign_in: async ({ households, actor }) =>
    actor.kind === 'session' ? accept(await ownSignIn(households.store, actor)) : refuse({ code: 'token_too_narrow' }),
  // The password keeps whoever picks up an unlocked phone from adding an account of their own.
  async connect_sign_on({ households, sessions, provider, http, actor, body }): Promise<Answer<Departure>> {
    if (!provider) return NO_PROVIDER;
    const confirmed = await sessions.confirmPassword(actor, body.password);
    if (!confirmed.ok) return confirmed;
    return depart(http, provider, { link: await issueSessionsLink(households, actor), adds: true });
  },
  disconnect_sign_on: ({ households, actor }) => disconnectSignOn(households, actor),
};
