import { findChore, findMember } from '../../engines/household/lookup.ts';
import type { Actor, Credential, NewToken } from '../../schema/accounts.ts';
import { type Id, LIMITS } from '../../schema/basics.ts';
import { limitReached } from '../../schema/limits.ts';
import { type Answer, accept, type Nothing, refuse } from '../../schema/refusals.ts';
import { listTokens } from '../../store/access.ts';
import { asAdmin } from '../work/admin.ts';
import type { Households } from '../work/households.ts';
import { withMember } from '../work/manager.ts';
import { hashSecret, newSecret } from './secrets.ts';

export function createToken(
  households: Households,
  actor: Actor,
  token: NewToken,
): Promise<Answer<{ secret: string; credential: Credential }>> {
  return asAdmin(households, actor, (work) =>
    withMember(work, findMember, token.member, async ({ id: member }) => {
      if ((await listTokens(households.store, actor.household)).length >= LIMITS.tokens)
        return refuse(limitReached('tokens'));
      const { name, scope } = token;
      // A chore beside a wider scope would look like a limit that is not there.
      if ((scope === 'one_chore') !== (token.chore !== undefined)) {
        return refuse({ code: 'invalid_request', setting: 'chore', reason: 'chore_goes_with_scope' });
      }
      const chore = token.chore === undefined ? null : findChore(work.household, token.chore)?.id;
      if (chore === undefined) return refuse({ code: 'unknown_chore', name: token.chore ?? '' });

      const secret = `pitchin_${newSecret()}`;
      const bearer = { household: actor.household, member, scope, chore };
      const life = { created_at: work.now, expires_at: null };
      const credential: Credential = {
        id: work.newId(),
        kind: 'token',
        secret_hash: hashSecret(secret),
        name,
        ...bearer,
        ...life,
      };
      work.access.push({ write: 'add_credential', credential });
      work.emit({ type: 'token_created', member, name });
      return accept({ secret, credential });
    }),
  );
}

export function revokeToken(households: Households, actor: Actor, id: Id): Promise<Answer<Nothing>> {
  return asAdmin(households, actor, async (work) => {
    const token = (await listTokens(households.store, actor.household)).find((other) => other.id === id);
    if (!token) return refuse({ code: 'not_found' });
    work.access.push({ write: 'drop_credential', household: actor.household, id });
    work.emit({ type: 'token_revoked', member: token.member, name: token.name });
    return accept({});
  });
}
