import { findMember } from '../engines/household/lookup.ts';
import { languageFor } from '../locales/translate.ts';
import { invite, join, readLink, setUp } from '../managers/accounts/links.ts';
import type { Session } from '../managers/accounts/sessions.ts';
import { createToken, revokeToken } from '../managers/accounts/tokens.ts';
import type { Actor, Credential, InviteView, SessionView, TokenView } from '../schema/accounts.ts';
import type { accountOperations, publicOperations } from '../schema/operations.ts';
import { type Answer, accept, type Nothing, refuse } from '../schema/refusals.ts';
import { listTokens, signInNames } from '../store/access.ts';
import { starterViews } from '../views/starters.ts';
import { linkUrl, timestamp } from '../views/wording.ts';
import type { Http, Routes, Services } from './context.ts';
import { look } from './look.ts';
import { foundingFor } from './set-up.ts';
import { forgetSession, keepSession } from './sign-in.ts';

async function sessionView({ households }: Services, { household, member }: Actor): Promise<Answer<SessionView>> {
  const snapshot = await households.read(household);
  const role = snapshot && findMember(snapshot.household, member)?.role;
  return role ? accept({ household, member, role }) : refuse({ code: 'not_signed_in' });
}

export async function signedIn(
  call: Services & { http: Http },
  session: Answer<Session>,
): Promise<Answer<SessionView>> {
  if (!session.ok) return session;
  keepSession(call.http, call, session.result.secret);
  return sessionView(call, session.result.credential);
}

function tokenView({ id, name, member, scope, chore, created_at }: Credential): TokenView {
  return { id, name, member, scope, chore, created_at: timestamp(created_at) };
}

export const accountRoutes: Routes<typeof accountOperations> = {
  get_session: (call) => sessionView(call, call.actor),
  async sign_out({ sessions, actor, http }): Promise<Answer<Nothing>> {
    if (actor.kind !== 'session') return refuse({ code: 'token_too_narrow' });
    await sessions.signOut(actor);
    forgetSession(http);
    return accept({});
  },
  change_password: ({ sessions, actor, body }) => sessions.changePassword(actor, body.current_password, body.password),

  list_accounts: (call) =>
    look(call, async ({ household }) => accept(await signInNames(call.households.store, household.id)), {
      role: 'admin',
    }),
  async invite({ households, actor, params, publicUrl, homeUrl }): Promise<Answer<InviteView>> {
    const link = await invite(households, actor, params.member);
    if (!link.ok) return link;
    const { secret, expires_at } = link.result;
    const base = publicUrl ?? homeUrl;
    return accept({ secret, url: base ? linkUrl(base, secret) : null, expires_at: timestamp(expires_at) });
  },

  list_tokens: (call) =>
    look(
      call,
      async ({ household }) => accept((await listTokens(call.households.store, household.id)).map(tokenView)),
      { role: 'admin' },
    ),
  async create_token({ households, actor, body }): Promise<Answer<TokenView & { secret: string }>> {
    const token = await createToken(households, actor, body);
    return token.ok ? accept({ ...tokenView(token.result.credential), secret: token.result.secret }) : token;
  },
  revoke_token: ({ households, actor, params }) => revokeToken(households, actor, params.token),
};

export const publicRoutes: Routes<typeof publicOperations> = {
  async sign_in(call): Promise<Answer<SessionView>> {
    const address = call.http.env?.incoming?.socket.remoteAddress ?? '';
    return signedIn(call, await call.sessions.signIn(call.body.username, call.body.password, address));
  },
  read_link: ({ households, body }) => readLink(households, body.secret),
  join: async (call) => signedIn(call, await join(call.households, call.body)),
  async set_up(call): Promise<Answer<SessionView>> {
    const { households, body, language } = call;
    const founding = foundingFor(body, body.language ? languageFor(body.language) : language, households.now());
    return founding.ok ? signedIn(call, await setUp(households, body, founding.result)) : founding;
  },
  list_starters: ({ households, language, query }) => accept(starterViews(language, query.time_zone, households.now())),
};
