import { LRUCache } from 'lru-cache';
import { DAY } from '../../engines/time/zone.ts';
import { type Account, type Credential, Username } from '../../schema/accounts.ts';
import type { Id } from '../../schema/basics.ts';
import { type Answer, accept, refuse } from '../../schema/refusals.ts';
import { findAccount, findCredential, listAccounts } from '../../store/access.ts';
import type { Households } from '../work/households.ts';
import { type Buckets, Guesses, ownBuckets, strangersBuckets } from './guesses.ts';
import { hashInTurn, householdsLane, type Lane, strangersLane } from './hashing-queue.ts';
import { findMark, newMark } from './known-browsers.ts';
import { afterSigningOut } from './reactions.ts';
import { hashSecret, newSecret, verifyPassword } from './secrets.ts';

/** The longest that browsers keep a cookie. */
export const SESSION_LIFE = 400 * DAY;

const REMEMBERED_CREDENTIALS = 10_000;

export interface Session {
  secret: string;
  credential: Credential;
  /** For the browser to keep, where it gave a password. */
  mark?: string;
}

/** What is known of whoever signs in. */
export interface Visitor {
  address: string;
  userAgent: string;
  marks: string[];
}

interface Guesser {
  buckets: Buckets;
  lane: Lane;
  caller: string;
}

function knownAs(id: string, household: Id): Guesser {
  return { buckets: ownBuckets(id), lane: householdsLane, caller: household };
}

function stranger(username: string, address: string): Guesser {
  return { buckets: strangersBuckets(username, address), lane: strangersLane, caller: address };
}

export function newSession(households: Households, household: Id, member: Id, userAgent = ''): Session {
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
      name: userAgent,
      ...actor,
      ...life,
    },
  };
}

export class Sessions {
  readonly #households: Households;
  readonly #guesses: Guesses;
  readonly #found = new LRUCache<string, { credential: Credential; stamp: number }>({
    maxSize: REMEMBERED_CREDENTIALS,
    sizeCalculation: (): number => 1,
  });

  constructor(households: Households) {
    this.#households = households;
    this.#guesses = new Guesses(households);
  }

  async authenticate(secret: string): Promise<Credential | undefined> {
    const { store, accessStamp: stamp, now } = this.#households;
    const hash = hashSecret(secret);
    const known = this.#found.get(hash);
    if (known?.stamp === stamp && now() < (known.credential.expires_at ?? Number.POSITIVE_INFINITY))
      return known.credential;
    const credential = await findCredential(store, hash, now());
    if (credential) this.#found.set(hash, { credential, stamp });
    return credential;
  }

  async signIn(username: string, password: string, visitor: Visitor): Promise<Answer<Session>> {
    const account = Username.safeParse(username).success
      ? await findAccount(this.#households.store, username)
      : undefined;
    const mark = account && findMark(visitor.marks, account.password_hash);
    const guesser = account && mark ? knownAs(mark, account.household) : stranger(username, visitor.address);
    const checked = await this.#check(guesser, password, account);
    if (!checked.ok) return checked;

    const { household, member, password_hash } = checked.result;
    const session = newSession(this.#households, household, member, visitor.userAgent);
    await this.#households.writeAccess([{ write: 'add_credential', credential: session.credential }]);
    // A reset from here on ends this session with the others. One during the slow check came too early to.
    if (await this.#stillHolds(checked.result)) return accept({ ...session, mark: mark ?? newMark(password_hash) });
    await this.signOut(session.credential);
    return refuse({ code: 'wrong_password' });
  }

  /** A unit of work, so that the session's live streams wake and end. */
  async signOut({ household, id }: Credential): Promise<void> {
    await this.#households.transact(household, (work) => {
      work.access.push({ write: 'drop_credential', household, id });
      afterSigningOut(work);
      return accept({});
    });
  }

  async confirmPassword({ id, kind, household, member }: Credential, password: string): Promise<Answer<Account>> {
    if (kind !== 'session') return refuse({ code: 'token_too_narrow' });
    const account = (await listAccounts(this.#households.store, household)).find((other) => other.member === member);
    return this.#check(knownAs(id, household), password, account);
  }

  /** Signs the member out everywhere else, and ends any link that the old password may have made. Returns the new mark. */
  async changePassword(credential: Credential, current: string, password: string): Promise<Answer<string>> {
    const { household, member } = credential;
    const checked = await this.confirmPassword(credential, current);
    if (!checked.ok) return checked;

    const hashed = await hashInTurn(household, password);
    if (!hashed.ok) return hashed;
    const password_hash = hashed.result;
    return this.#households.transact(household, async (work) => {
      if (!(await this.#stillHolds(checked.result))) return refuse({ code: 'wrong_password' });
      work.actor = member;
      work.access.push(
        { write: 'set_account', household, account: { ...checked.result, password_hash } },
        { write: 'drop_links', household, member },
        { write: 'drop_credentials', household, member, kind: 'session', except: credential.id },
      );
      work.emit({ type: 'password_set', member });
      return accept(newMark(password_hash));
    });
  }

  async #stillHolds({ username, password_hash }: Account): Promise<boolean> {
    return (await findAccount(this.#households.store, username))?.password_hash === password_hash;
  }

  async #check<Found extends Account>(guesser: Guesser, password: string, account?: Found): Promise<Answer<Found>> {
    const { buckets, lane, caller } = guesser;
    const early = await this.#guesses.refusal(buckets);
    if (early) return refuse(early);
    return lane.run(caller, async () => {
      // Counted before the slow check, or guesses sent together would all get through.
      const refusal = await this.#guesses.count(buckets);
      if (refusal) return refuse(refusal);
      if (!(await verifyPassword(password, account?.password_hash)) || !account)
        return refuse({ code: 'wrong_password' });
      await this.#guesses.wasRight(buckets);
      return accept(account);
    });
  }
}
