import { LRUCache } from 'lru-cache';
import { DAY, MINUTE } from '../../engines/time/zone.ts';
import { type Account, type Credential, Username } from '../../schema/accounts.ts';
import { type Id, type Instant, nameKey } from '../../schema/basics.ts';
import { type Answer, accept, type Nothing, refuse } from '../../schema/refusals.ts';
import { findAccount, findCredential, listAccounts } from '../../store/access.ts';
import type { Households } from '../work/households.ts';
import { hashPassword, hashSecret, newSecret, verifyPassword } from './secrets.ts';

/** The longest that browsers keep a cookie. */
export const SESSION_LIFE = 400 * DAY;
const TRIES_IN_A_ROW = 10;
const WAIT_AFTER_TRIES = MINUTE;

export interface Session {
  secret: string;
  credential: Credential;
}

export function newSession(households: Households, household: Id, member: Id): Session {
  const secret = newSecret();
  const now = households.now();
  const life = { created_at: now, expires_at: now + SESSION_LIFE };
  const actor = { household, member, scope: 'full', chore: null } as const;
  return {
    secret,
    credential: {
      id: households.newId(),
      kind: 'session',
      secret_hash: hashSecret(secret),
      name: '',
      ...actor,
      ...life,
    },
  };
}

export class Sessions {
  readonly #households: Households;
  /** By address as well as name, so that a stranger guessing cannot lock the family out. */
  readonly #tries = new LRUCache<string, { count: number; at: Instant }>({ max: 10_000 });

  constructor(households: Households) {
    this.#households = households;
  }

  authenticate(secret: string): Promise<Credential | undefined> {
    return findCredential(this.#households.store, hashSecret(secret), this.#households.now());
  }

  async signIn(username: string, password: string, address: string): Promise<Answer<Session>> {
    const account = Username.safeParse(username).success
      ? await findAccount(this.#households.store, username)
      : undefined;
    const checked = await this.#check(`${address} ${nameKey(username)}`, password, account);
    if (!checked.ok) return checked;
    const session = newSession(this.#households, checked.result.household, checked.result.member);
    await this.#households.writeAccess([{ write: 'add_credential', credential: session.credential }]);
    // A reset from here on ends this session with the others. One during the slow check came too early to.
    if (await this.#stillHolds(checked.result)) return accept(session);
    await this.signOut(session.credential);
    return refuse({ code: 'wrong_password' });
  }

  signOut({ household, id }: Credential): Promise<void> {
    return this.#households.writeAccess([{ write: 'drop_credential', household, id }]);
  }

  async confirmPassword({ id, kind, household, member }: Credential, password: string): Promise<Answer<Account>> {
    if (kind !== 'session') return refuse({ code: 'token_too_narrow' });
    const account = (await listAccounts(this.#households.store, household)).find((other) => other.member === member);
    return this.#check(id, password, account);
  }

  /** Signs the member out everywhere else, and ends any link that the old password may have made. */
  async changePassword(credential: Credential, current: string, password: string): Promise<Answer<Nothing>> {
    const { household, member } = credential;
    const checked = await this.confirmPassword(credential, current);
    if (!checked.ok) return checked;

    const password_hash = await hashPassword(password);
    return this.#households.transact(household, async (work) => {
      if (!(await this.#stillHolds(checked.result))) return refuse({ code: 'wrong_password' });
      work.actor = member;
      work.access.push(
        { write: 'set_account', household, account: { ...checked.result, password_hash } },
        { write: 'drop_links', household, member },
        { write: 'drop_credentials', household, member, kind: 'session', except: credential.id },
      );
      work.emit({ type: 'password_set', member });
      return accept({});
    });
  }

  async #stillHolds({ username, password_hash }: Account): Promise<boolean> {
    return (await findAccount(this.#households.store, username))?.password_hash === password_hash;
  }

  async #check<Found extends Account>(
    who: string,
    password: string,
    account: Found | undefined,
  ): Promise<Answer<Found>> {
    const now = this.#households.now();
    const { count, at } = this.#tries.get(who) ?? { count: 0, at: now };
    if (count >= TRIES_IN_A_ROW && now < at + WAIT_AFTER_TRIES)
      return refuse({ code: 'too_many_attempts', at: at + WAIT_AFTER_TRIES });
    // Counted before the slow check, or guesses sent together would all get through.
    this.#tries.set(who, { count: count + 1, at: now });
    if (!(await verifyPassword(password, account?.password_hash)) || !account)
      return refuse({ code: 'wrong_password' });
    this.#tries.delete(who);
    return accept(account);
  }
}
