// What must hold however many servers share the database. It runs on SQLite and on PostgreSQL.
import { expect, it } from 'vitest';
import { readNetworks } from '../../src/api/client-address.ts';
import type { Store } from '../../src/store/tables.ts';
import { testServer } from '../support/server.ts';
import { pair } from '../support/wall.ts';
import { browserAt, onLoopback } from './front.ts';
import { givePassword, givePin, PASSWORD, PIN } from './passwords.ts';
import { cookieOf } from './world.ts';

export const tally = (codes: string[]) =>
  Object.fromEntries([...new Set(codes)].map((code) => [code, codes.filter((other) => other === code).length]));

/** Without stores, both are one server on SQLite. */
export function acrossServers(newStores?: () => Promise<[Store, Store]>) {
  async function twoServers() {
    const [stores, trustProxy] = [await newStores?.(), readNetworks('loopback')];
    const first = await testServer({ store: stores?.[0], trustProxy });
    const second = stores ? await testServer({ store: stores[1], clock: first.clock, trustProxy }) : first;
    const home = await first.household();
    await givePassword(first.households, home.id, home.idOf('Ana'), 'ana');
    return { first, second, home };
  }

  it('gives guesses that come together ten tries in all, and then one a minute', async () => {
    const { first, second } = await twoServers();
    const browsers = [browserAt(await onLoopback(first)), browserAt(await onLoopback(second))];
    const guesses = (count: number) =>
      Promise.all(Array.from({ length: count }, (_, index) => browsers[index % 2].signIn('ana', 'guess')));
    expect(tally(await guesses(12))).toEqual({ wrong_password: 10, too_many_attempts: 2 });
    const refused = await browsers[1].send('POST', 'session', { username: ' ANA', password: PASSWORD });
    expect([refused.status, refused.headers.get('Retry-After')]).toEqual([429, '60']);
    await first.at('2027-03-01T08:01');
    expect(tally(await guesses(4))).toEqual({ wrong_password: 1, too_many_attempts: 3 });
    await first.at('2027-03-01T08:02');
    expect(await browsers[1].signIn('ana')).toBe('in');
  });

  it('gives a PIN five tries in all, and leaves its member’s sign-in alone', async () => {
    const { first, second, home } = await twoServers();
    await givePin(first.households, home.id, home.idOf('Pat'));
    const tablet = await pair(first, home.sam);
    const tablets = [tablet, tablet.on(second)];
    const guesses = Array.from({ length: 8 }, (_, index) => tablets[index % 2].unlock('Pat', '0000'));
    expect(tally(await Promise.all(guesses))).toEqual({ wrong_pin: 5, pin_locked: 3 });
    expect(await tablets[1].unlock('Pat', PIN)).toBe('pin_locked');
    expect((await home.pat.post('chores/Dishes/complete', { member: 'Ana' })).status).toBe(200);
  });

  it('ends a live stream as soon as its secret is revoked, by any means', async () => {
    const { first, second, home } = await twoServers();
    const signIn = async () => ({
      Cookie: cookieOf(await first.client().post('/api/v1/session', { username: 'ana', password: PASSWORD })),
    });
    const ownId = async (headers: Record<string, string>) =>
      (await first.client(headers, home.id).get('members/Ana/sign_ins')).find(({ current }) => current).id;
    const token = await home.token({ member: 'Ana', scope: 'read_only' });
    const change = { current_password: PASSWORD, password: 'another password' };

    const ways: [() => Promise<Record<string, string>>, (own: Record<string, string>) => Promise<unknown>][] = [
      [signIn, (own) => first.client(own).send('DELETE', '/api/v1/session')],
      [signIn, async (own) => home.sam.send('DELETE', `members/Ana/sign_ins/${await ownId(own)}`)],
      [signIn, () => home.ana.send('DELETE', 'members/Ana/sign_ins')],
      [signIn, () => home.ana.send('PUT', '/api/v1/session/password', change)],
      [async () => ({ Authorization: `Bearer ${token.secret}` }), () => home.sam.send('DELETE', `tokens/${token.id}`)],
    ];
    for (const [enter, revoke] of ways) {
      const own = await enter();
      const there = second.client(own, home.id);
      const stream = (await there.open('GET', 'events')).body?.pipeThrough(new TextDecoderStream()).getReader();
      expect((await stream?.read())?.value).toContain('event: ready');
      expect(await revoke(own)).toMatchObject({ status: 200 });
      // Not even the heartbeat, which would come first if nothing woke the stream.
      expect(await stream?.read()).toEqual({ done: true, value: undefined });
      expect((await there.get('board')).code).toBe('not_signed_in');
    }
  });
}
