// One-time links: the only way to a first password, or to a new one when the old is lost.

import { currentMembers, findMember } from '../../engines/household/lookup.ts';
import { DAY } from '../../engines/time/zone.ts';
import { languageIn } from '../../locales/translate.ts';
import type { Actor, Join, Link, LinkView } from '../../schema/accounts.ts';
import type { Id, Instant } from '../../schema/basics.ts';
import type { Founding } from '../../schema/household-file.ts';
import { type Answer, accept, refuse } from '../../schema/refusals.ts';
import { findLink, listAccounts } from '../../store/access.ts';
import { type AccessWrite, Conflict } from '../../store/write/change.ts';
import { asAdmin } from '../work/admin.ts';
import { type Arrival, takeIn } from '../work/arrival.ts';
import { found } from '../work/founding.ts';
import type { Households } from '../work/households.ts';
import { withMember } from '../work/manager.ts';
import type { UnitOfWork } from '../work/unit-of-work.ts';
import { hashInTurn } from './hashing-queue.ts';
import { newMark } from './known-browsers.ts';
import { hashSecret, newSecret } from './secrets.ts';
import { newSession, type Session } from './sessions.ts';

const LINK_LIFE = 7 * DAY;

export interface IssuedLink {
  secret: string;
  expires_at: Instant;
}

/** A member's new link replaces any that they had. */
export function issue(
  now: Instant,
  target: Link['target'],
  secret = newSecret(),
  life = LINK_LIFE,
): IssuedLink & { writes: AccessWrite[] } {
  const link = { secret_hash: hashSecret(secret), target, expires_at: now + life };
  const replaced: AccessWrite[] = target ? [{ write: 'drop_links', ...target }] : [];
  return { secret, expires_at: link.expires_at, writes: [...replaced, { write: 'add_link', link }] };
}

/** For the operator. On a first run, a link printed by an earlier start stops working. */
export async function issueSetUpLink(households: Households, { firstRun }: { firstRun: boolean }): Promise<IssuedLink> {
  const { writes, ...link } = issue(households.now(), null);
  await households.writeAccess(firstRun ? [{ write: 'drop_set_up_links' }, ...writes] : writes);
  return link;
}

/** For the operator. It leaves the household itself alone, so it works beside a running server. */
export async function issueResetLink(households: Households, household: Id, member: Id): Promise<IssuedLink> {
  const { writes, ...link } = issue(households.now(), { household, member });
  await households.writeAccess(writes);
  return link;
}

/** Adds a link to a unit of work, to be stored with it. */
function addLink(work: UnitOfWork, member: Id): IssuedLink {
  const { writes, ...link } = issue(work.now, { household: work.household.id, member });
  work.access.push(...writes);
  return link;
}

export function invite(households: Households, actor: Actor, ref: string): Promise<Answer<IssuedLink>> {
  return asAdmin(households, actor, (work) =>
    withMember(work, findMember, ref, ({ id: member }) => {
      work.emit({ type: 'member_invited', member });
      return accept(addLink(work, member));
    }),
  );
}

export function lookUp(households: Households, secret: string): Promise<Link | undefined> {
  return findLink(households.store, hashSecret(secret), households.now());
}

export async function readLink(households: Households, secret: string): Promise<Answer<LinkView>> {
  const link = await lookUp(households, secret);
  if (link?.target === null) return accept({ kind: 'set_up' });
  const household = link && (await households.read(link.target.household))?.household;
  const member = household && findMember(household, link.target.member);
  if (!household || !member) return refuse({ code: 'link_expired' });

  const account = (await listAccounts(households.store, household.id)).find((other) => other.member === member.id);
  const names = { household_name: household.settings.name, member_name: member.name };
  const language = languageIn(household, member.id).tag;
  return accept({ kind: 'join', ...names, language, username: account?.username ?? null });
}

/** Sets the member's password, ends their other ways in, and signs them in here. */
export async function join(households: Households, input: Join, userAgent = ''): Promise<Answer<Session>> {
  const link = await lookUp(households, input.secret);
  if (!link?.target) return refuse({ code: 'link_expired' });
  const { household, member } = link.target;
  const hashed = await hashInTurn(household, input.password);
  if (!hashed.ok) return hashed;
  const login = { username: input.username, passwordHash: hashed.result, userAgent };
  return unlessTaken(() =>
    households.transact(household, (work) => accept(enrol(households, work, { link, member, ...login }))),
  );
}

/** Founds a household and signs its admin in. The link is used up only if all of that succeeds. */
export async function setUp(
  households: Households,
  input: Join,
  founding: Founding,
  userAgent = '',
): Promise<Answer<Session>> {
  const link = await lookUp(households, input.secret);
  if (link?.target !== null) return refuse({ code: 'link_expired' });
  const hashed = await hashInTurn(link.secret_hash, input.password);
  if (!hashed.ok) return hashed;
  const founded = await found(households, founding);
  if (!founded.ok) return refuse(founded.refusal);

  const { work } = founded;
  const login = { username: input.username, passwordHash: hashed.result, userAgent };
  const session = enrol(households, work, { link, member: adminOf(work), ...login });
  return unlessTaken(async () => {
    await households.create(work);
    return accept(session);
  });
}

/** For the operator: stores an imported household, with a link for its admin. */
export async function importWithLink(households: Households, arrival: Arrival): Promise<{ id: Id; secret: string }> {
  const secret = newSecret();
  const linkTo = (household: Id): AccessWrite[] =>
    issue(households.now(), { household, member: arrival.admin }, secret).writes;
  return { id: await takeIn(households, arrival, linkTo), secret };
}

/** Stores an imported household. The set-up link becomes its admin's own, so a lost answer locks nobody out. */
export function importBySetUpLink(
  households: Households,
  secret: string,
  arrival: Arrival,
): Promise<Answer<{ household: Id; member: Id }>> {
  const member = arrival.admin;
  const handOn = (household: Id): AccessWrite[] => [
    { write: 'use_link', secret_hash: hashSecret(secret), set_up: true },
    ...issue(households.now(), { household, member }, secret).writes,
  ];
  return unlessTaken(async () => accept({ household: await takeIn(households, arrival, handOn), member }));
}

export function adminOf({ household }: UnitOfWork): Id {
  const admin = currentMembers(household).find(({ role }) => role === 'admin');
  if (!admin) throw new Error('A household was founded without an admin');
  return admin.id;
}

interface Enrolment {
  link: Link;
  member: Id;
  username: string;
  passwordHash: string;
  userAgent: string;
}

function enrol(households: Households, work: UnitOfWork, enrolment: Enrolment): Session {
  const { link, member, username, passwordHash, userAgent } = enrolment;
  const household = work.household.id;
  const session = newSession(households, household, member, userAgent);
  work.access.push(
    { write: 'use_link', secret_hash: link.secret_hash, set_up: link.target === null },
    { write: 'set_account', household, account: { member, username, password_hash: passwordHash } },
    { write: 'drop_identity', household, member },
    { write: 'drop_credentials', household, member, kind: 'session' },
    { write: 'add_credential', credential: session.credential },
  );
  work.actor = member;
  work.emit({ type: 'password_set', member });
  return { ...session, mark: newMark(passwordHash) };
}

const TAKEN = { link: 'link_expired', username: 'username_taken', identity: 'sign_on_taken' } as const;

/** The database decides who wins a link, a sign-in name or a provider's account, so that two at once cannot both. */
export async function unlessTaken<Result>(write: () => Promise<Answer<Result>>): Promise<Answer<Result>> {
  try {
    return await write();
  } catch (error) {
    if (!(error instanceof Conflict) || error.over === 'version') throw error;
    return refuse({ code: TAKEN[error.over] });
  }
}
