// Which member an account at the provider is. Only a one-time link ever says so, never a name or an e-mail address.
import { MINUTE } from '../../engines/time/zone.ts';
import type { Credential } from '../../schema/accounts.ts';
import { type Answer, accept, type Nothing, refuse } from '../../schema/refusals.ts';
import type { Identity } from '../../schema/sign-on.ts';
import { findIdentity, ownSignIn } from '../../store/access.ts';
import type { Households } from '../work/households.ts';
import { issue, lookUp, unlessTaken } from './links.ts';
import { newSecret } from './secrets.ts';
import { newSession, type Session } from './sessions.ts';

/** How long someone may be away at the provider. */
export const VISIT_LIFE = 15 * MINUTE;

/** The browser holds only `half` of such a link, so it is worth nothing once that session has ended. */
export function sessionsLink({ secret_hash }: Credential, half: string): string {
  return `${half}.${secret_hash}`;
}

/** For a member who has confirmed their password. Returns the browser's half. */
export async function issueSessionsLink(households: Households, session: Credential): Promise<string> {
  const { household, member } = session;
  const half = newSecret();
  const { writes } = issue(households.now(), { household, member }, sessionsLink(session, half), VISIT_LIFE);
  await households.writeAccess(writes);
  return half;
}

export async function signOn(households: Households, identity: Identity, userAgent: string): Promise<Answer<Session>> {
  const { store } = households;
  const unknown = refuse({ code: 'sign_on_unknown' });
  const known = await findIdentity(store, identity);
  if (!known) return unknown;
  // Asked again in the household's turn, so that a reset either comes first or ends this session too.
  return households.transact(known.household, async (work) => {
    const current = await findIdentity(store, identity);
    if (current?.household !== known.household) return unknown;
    const session = newSession(households, current.household, current.member, userAgent);
    work.access.push({ write: 'add_credential', credential: session.credential });
    return accept(session);
  });
}

/** A link is how a lost account is taken back, so it ends every other way in, unless the member only `adds` one. */
export async function joinBySignOn(
  households: Households,
  identity: Identity,
  secret: string,
  { adds, userAgent }: { adds: boolean; userAgent: string },
): Promise<Answer<Session>> {
  const link = await lookUp(households, secret);
  if (!link?.target) return refuse({ code: 'link_expired' });
  const whose = link.target;
  return unlessTaken(() =>
    households.transact(whose.household, (work) => {
      const session = newSession(households, whose.household, whose.member, userAgent);
      if (!adds)
        work.access.push({ write: 'drop_account', ...whose }, { write: 'drop_credentials', ...whose, kind: 'session' });
      work.access.push(
        { write: 'use_link', secret_hash: link.secret_hash },
        { write: 'set_identity', identity: { ...identity, ...whose } },
        { write: 'add_credential', credential: session.credential },
      );
      work.actor = whose.member;
      work.emit({ type: 'sign_on_connected', member: whose.member });
      return accept(session);
    }),
  );
}

/** Also signs the member out everywhere else, since the provider may have let those devices in. */
export async function disconnectSignOn(households: Households, credential: Credential): Promise<Answer<Nothing>> {
  const { household, member } = credential;
  if (credential.kind !== 'session') return refuse({ code: 'token_too_narrow' });
  return households.transact(household, async (work) => {
    const { has_password, provider_account } = await ownSignIn(households.store, credential);
    if (provider_account === null) return accept({});
    if (!has_password) return refuse({ code: 'only_way_in' });
    work.access.push(
      { write: 'drop_identity', household, member },
      { write: 'drop_credentials', household, member, kind: 'session', except: credential.id },
    );
    work.actor = member;
    work.emit({ type: 'sign_on_disconnected', member });
    return accept({});
  });
}
