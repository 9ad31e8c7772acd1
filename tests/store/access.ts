import { expect, it } from 'vitest';
import { issueResetLink, issueSetUpLink, join, readLink } from '../../src/managers/accounts/links.ts';
import { hashSecret } from '../../src/managers/accounts/secrets.ts';
import { Sessions } from '../../src/managers/accounts/sessions.ts';
import { joinBySignOn, signOn } from '../../src/managers/accounts/sign-on.ts';
import { createToken, revokeToken } from '../../src/managers/accounts/tokens.ts';
import type { Answer } from '../../src/schema/refusals.ts';
import {
  findAccount,
  findCredential,
  findIdentity,
  findLink,
  listAccounts,
  listTokens,
  signInNames,
} from '../../src/store/access.ts';
import { foundHome, type Home, type NewPlace, open, START } from './home.ts';

const password = 'correct horse';

async function linkFor(home: Home, name: string) {
  return (await issueResetLink(home.households, home.id, (await home.member(name)).id)).secret;
}

function outcome(answer: Answer<unknown>) {
  return answer.ok ? 'ok' : answer.refusal.code;
}

function resultOf<Result>(answer: Answer<Result>) {
  return answer.ok ? answer.result : expect.fail(answer.refusal.code);
}

export function accessTests(newPlace: NewPlace) {
  it('finds an account however its name is typed, and a session until it expires', async () => {
    const home = await foundHome(await open(await newPlace()));
    const secret = await linkFor(home, 'Ana');
    const { credential } = resultOf(await join(home.households, { secret, username: 'Änne', password }));

    const account = await findAccount(home.store, 'A\u0308NNE');
    expect(account).toMatchObject({ household: home.id, member: credential.member, username: 'Änne' });
    expect(await findAccount(home.store, 'Anne')).toBeUndefined();
    expect(await findCredential(home.store, credential.secret_hash, START)).toEqual(credential);
    expect(await findCredential(home.store, credential.secret_hash, Number(credential.expires_at))).toBeUndefined();
  });

  it('lets one of two racers use a link', async () => {
    const home = await foundHome(await open(await newPlace()));
    const secret = await linkFor(home, 'Ana');
    const answers = await Promise.all(
      ['first', 'second'].map((username) => join(home.households, { secret, username, password })),
    );

    expect(answers.map(outcome).sort()).toEqual(['link_expired', 'ok']);
    expect(await listAccounts(home.store, home.id)).toMatchObject([{ username: answers[0]?.ok ? 'first' : 'second' }]);
  });

  it('gives a sign-in name to one of two racers, and leaves the other their link', async () => {
    const store = await open(await newPlace());
    const racers = [];
    for (const username of ['ana', 'ANA']) {
      const home = await foundHome(store, `home-${racers.length}`);
      racers.push({ home, input: { secret: await linkFor(home, 'Ana'), username, password } });
    }
    const results = await Promise.all(
      racers.map(async ({ home, input }) => [
        outcome(await join(home.households, input)),
        outcome(await readLink(home.households, input.secret)),
        (await listAccounts(store, home.id)).length,
      ]),
    );

    expect(results.sort()).toEqual([
      ['ok', 'link_expired', 1],
      ['username_taken', 'ok', 0],
    ]);
  });

  it('gives a provider’s account to one of two racers, and finds it by its exact issuer and subject', async () => {
    const store = await open(await newPlace());
    const homes = [await foundHome(store), await foundHome(store, 'other')];
    const identity = { issuer: 'https://id.invalid', subject: 'Ab1', name: 'ana' };
    const answers = await Promise.all(
      homes.map(async (home) =>
        joinBySignOn(home.households, identity, await linkFor(home, 'Ana'), { adds: false, userAgent: '' }),
      ),
    );
    expect(answers.map(outcome).sort()).toEqual(['ok', 'sign_on_taken']);

    const [home, loser] = (answers[0]?.ok ? homes : homes.toReversed()) as [Home, Home];
    const member = (await home.member('Ana')).id;
    expect(await findIdentity(store, { ...identity, name: 'renamed' })).toEqual({ household: home.id, member });
    for (const other of [{ subject: 'ab1' }, { issuer: 'https://other.invalid' }])
      expect(await findIdentity(store, { ...identity, ...other })).toBeUndefined();
    expect([await signInNames(store, home.id), await signInNames(store, loser.id)]).toEqual([
      [{ member, username: 'ana' }],
      [],
    ]);

    const newer = { ...identity, subject: 'Cd2' };
    await joinBySignOn(home.households, newer, await linkFor(home, 'Ana'), { adds: false, userAgent: '' });
    expect(outcome(await signOn(home.households, identity, ''))).toBe('sign_on_unknown');
    expect(outcome(await signOn(home.households, newer, ''))).toBe('ok');
    await home.must('remove_member', { member: 'Ana' });
    expect(await findIdentity(store, newer)).toBeUndefined();
  });

  it('ends a link when it expires or is replaced', async () => {
    const home = await foundHome(await open(await newPlace()));
    const isGood = async (secret: string, now = START) => Boolean(await findLink(home.store, hashSecret(secret), now));
    const [old, bens, fresh] = [await linkFor(home, 'Ana'), await linkFor(home, 'Ben'), await linkFor(home, 'Ana')];
    const oldSetUp = await issueSetUpLink(home.households, { firstRun: true });
    const setUp = await issueSetUpLink(home.households, { firstRun: true });

    const secrets = [old, oldSetUp.secret, bens, fresh, setUp.secret];
    expect(await Promise.all(secrets.map((secret) => isGood(secret)))).toEqual([false, false, true, true, true]);
    expect(await isGood(setUp.secret, setUp.expires_at)).toBe(false);
  });

  it('keeps a token within its household, and drops it with its member', async () => {
    const store = await open(await newPlace());
    const [home, other] = [await foundHome(store), await foundHome(store, 'other')];
    const token = { name: 'Button', member: 'Ana', scope: 'read_only' } as const;
    const { secret, credential } = resultOf(await createToken(home.households, home.admin, token));
    await join(home.households, { secret: await linkFor(home, 'Ana'), username: 'ana', password });

    expect(await listTokens(store, home.id)).toEqual([credential]);
    expect(await listTokens(store, other.id)).toEqual([]);
    expect(outcome(await revokeToken(other.households, other.admin, credential.id))).toBe('not_found');
    expect(await new Sessions(home.households).authenticate(secret)).toEqual(credential);

    await home.must('remove_member', { member: 'Ana' });
    expect(await new Sessions(home.households).authenticate(secret)).toBeUndefined();
    expect(await findAccount(store, 'ana')).toBeUndefined();
  });
}
