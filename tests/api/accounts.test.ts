import { describe, expect, it, vi } from 'vitest';
import { issueSetUpLink } from '../../src/managers/accounts/links.ts';
import { hashCheaply } from '../access/passwords.ts';
import { testServer } from '../support/server.ts';

const LOGIN = { username: 'Žofie', password: 'correct horse' };
const SET_UP = {
  ...LOGIN,
  kind: 'family',
  name: 'Home',
  time_zone: 'Europe/Berlin',
  admin: { name: 'Sam' },
  members: [{ name: 'Mia' }, { name: 'Leo' }],
  starters: ['dishes', 'bins'],
};
const cookieOf = ({ headers }: { headers: Headers }) => ({ Cookie: headers.get('Set-Cookie')?.split(';')[0] ?? '' });

describe('set-up', () => {
  it('founds a household once for each link, and keeps the link when the answers are refused', async () => {
    hashCheaply();
    const server = await testServer();
    const { secret } = await issueSetUpLink(server.households, { firstRun: true });
    const setUp = (changes = {}) => server.client().post('/api/v1/links/set_up', { ...SET_UP, secret, ...changes });
    expect((await setUp({ secret: 'guess' })).body.code).toBe('link_expired');
    expect((await setUp({ members: [{ name: 'sam' }] })).body.detail).toContain('already in use');

    const [first, second] = (await Promise.all([setUp(), setUp({ username: 'other' })])).sort(
      (a, b) => a.status - b.status,
    );
    expect([first.body.role, second.body.code]).toEqual(['admin', 'link_expired']);
    const board = await server.client(cookieOf(first), first.body.household).get('board');
    expect(board.chores.map(({ summary }) => summary)).toEqual([
      'Mia and Leo take turns every day.',
      'Leo and Mia take turns on Thursdays.',
    ]);
  });

  it('makes everyone an approver among adults, with no approvals or points, and takes every starter', async () => {
    hashCheaply();
    const server = await testServer();
    const { secret } = await issueSetUpLink(server.households, { firstRun: true });
    const starters = (await server.client().get('/api/v1/starters?time_zone=UTC')).map(({ key }) => key);
    const done = await server.client().post('/api/v1/links/set_up', { ...SET_UP, secret, kind: 'adults', starters });
    const board = await server.client(cookieOf(done), done.body.household).get('board');
    expect(board.household).toMatchObject({ approvals: false, points: false });
    expect(board.members.map(({ role }) => role)).toEqual(['admin', 'approver', 'approver']);
    expect(board.chores).toHaveLength(starters.length);
  });
});

describe('signing in', () => {
  it('lets an invited member choose a password, sign in with it, and sign out', async () => {
    const server = await testServer({ publicUrl: 'https://home.example/chores' });
    const { sam, idOf } = await server.household();
    const { secret, url } = (await sam.post('members/Ana/invite')).body;
    expect(url).toBe(`https://home.example/chores/#/link/${secret}`);
    const visitor = server.client();
    expect((await visitor.post('/chores/api/v1/links/read', { secret })).body).toMatchObject({
      kind: 'join',
      member_name: 'Ana',
    });
    expect((await visitor.post('/api/v1/links/join', { secret, ...LOGIN, password: 'short' })).body.detail).toContain(
      '8 characters',
    );

    const joined = await visitor.post('/api/v1/links/join', { secret, ...LOGIN });
    expect(joined.headers.get('Set-Cookie')).toMatch(/HttpOnly; Secure; SameSite=Lax/);
    expect((await visitor.post('/api/v1/links/join', { secret, ...LOGIN })).body.code).toBe('link_expired');

    const signedIn = await visitor.post('/api/v1/session', { ...LOGIN, username: ' žofie' });
    const ana = server.client(cookieOf(signedIn));
    expect(await ana.get('/api/v1/session')).toMatchObject({ member: idOf('Ana'), role: 'member' });
    await ana.send('DELETE', '/api/v1/session');
    expect((await ana.get('/api/v1/session')).code).toBe('not_signed_in');
  });

  it('lets a link expire after a week, and a newer one replace it', async () => {
    const server = await testServer();
    const { link } = await server.household();
    const read = async (secret: string) => (await server.client().post('/api/v1/links/read', { secret })).status;
    const [older, newer] = [await link('Ana'), await link('Ana')];
    expect([await read(older), await read(newer)]).toEqual([410, 200]);
    await server.at('2027-03-08T08:00');
    expect(await read(newer)).toBe(410);
  });

  it('refuses a sign-in name that is taken, and keeps the link', async () => {
    hashCheaply();
    const server = await testServer();
    const { link } = await server.household();
    const join = (secret: string, username: string) =>
      server.client().post('/api/v1/links/join', { ...LOGIN, secret, username });
    await join(await link('Ana'), 'kim');
    const secret = await link('Ben');
    expect([(await join(secret, 'KIM')).body.code, (await join(secret, 'ben')).status]).toEqual([
      'username_taken',
      200,
    ]);
  });

  it('ends other sessions when a password is reset or changed', async () => {
    hashCheaply();
    const server = await testServer();
    const home = await server.household();
    const joined = await server.client().post('/api/v1/links/join', { ...LOGIN, secret: await home.link('Ana') });
    expect((await home.ana.get('board')).code).toBe('not_signed_in');

    const [phone, laptop] = [
      server.client(cookieOf(joined)),
      server.client(cookieOf(await server.client().post('/api/v1/session', LOGIN))),
    ];
    const change = (current_password: string) =>
      phone.send('PUT', '/api/v1/session/password', { current_password, password: 'battery staple' });
    expect([(await change('wrong')).body.code, (await change(LOGIN.password)).status]).toEqual(['wrong_password', 200]);
    expect([(await phone.get('/api/v1/session')).code, (await laptop.get('/api/v1/session')).code]).toEqual([
      undefined,
      'not_signed_in',
    ]);
    expect((await server.client().post('/api/v1/session', LOGIN)).body.code).toBe('wrong_password');
  });

  it('lets nothing that was begun with the old password outlast a reset', async () => {
    hashCheaply();
    const { households, client, household } = await testServer();
    const home = await household();
    const reset = (secret: string, password: string) =>
      client().post('/api/v1/links/join', { ...LOGIN, password, secret });
    await reset(await home.link('Ana'), LOGIN.password);

    // Each reset lands between the check of the old password and the write that follows it.
    const first = await home.link('Ana');
    vi.spyOn(households, 'writeAccess').mockImplementationOnce(async (access) => {
      await reset(first, 'second password');
      return households.writeAccess(access);
    });
    expect((await client().post('/api/v1/session', LOGIN)).body.code).toBe('wrong_password');

    const phone = client(cookieOf(await client().post('/api/v1/session', { ...LOGIN, password: 'second password' })));
    const second = await home.link('Ana');
    vi.spyOn(households, 'transact').mockImplementationOnce(async (id, act) => {
      await reset(second, 'third password');
      return households.transact(id, act);
    });
    const change = { current_password: 'second password', password: 'too late by now' };
    expect((await phone.send('PUT', '/api/v1/session/password', change)).body.code).toBe('wrong_password');
    expect((await client().post('/api/v1/session', { ...LOGIN, password: 'third password' })).status).toBe(200);
  });
});
