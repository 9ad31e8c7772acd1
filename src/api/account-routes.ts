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
import { forgetSession, keepMark, keepSession, userAgentOf, visitorOf } from './sign-in.ts';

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
  if (session.result.mark) keepMark(call.http, call, session.result.mark);
  return sessionView(call, session.result.credential);
}

function tokenView({ id, name, member, scope, chore, created_at }: Credential): TokenView {
  return { id, name, member, scope, chore, created_at: timestamp(created_at) };
}

export const accountRoutes: Routes<typeof accountOperations> = {
  get_session: (call) => sessionView(call, call.actor),
  async sign_out(call): Promise<Answer<Nothing>> {
    const { sessions, actor, http } = call;
    if (actor.kind !== 'session') return refuse({ code: 'token_too_narrow' });
    await sessions.signOut(actor);
    forgetSession(http, call);
    return accept({});
  },
  async change_password(call): Promise<Answer<Nothing>> {
    const { sessions, actor, body, http } = call;
    const mark = await sessions.changePassword(actor, body.current_password, body.password);
    if (!mark.ok) return mark;
    keepMark(http, call, mark.result);
    return accept({});
  },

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
    const { sessions, body, http } = call;
    return signedIn(call, await sessions.signIn(body.username, body.password, visitorOf(http, call)));
  },
  read_link: ({ households, body }) => readLink(households, body.secret),
  join: async (call) => signedIn(call, await join(call.households, call.body, userAgentOf(call.http))),
  async set_up(call): Promise<Answer<SessionView>> {
    const { households, body, language } = call;
    const founding = foundingFor(body, body.language ? languageFor(body.language) : language, households.now());
    return founding.ok
      ? signedIn(call, await setUp(households, body, founding.result, userAgentOf(call.http)))
      : founding;
  },
  list_starters: ({ households, language, query }) => accept(starterViews(language, query.time_zone, households.now())),
};
