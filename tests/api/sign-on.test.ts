import { describe, expect, it } from 'vitest';
import { hashCheaply } from '../access/passwords.ts';
import { pitchin, scratch } from '../support/cli.ts';
import { startProvider } from '../support/provider.ts';
import { testServer } from '../support/server.ts';

const ADDRESS = 'http://localhost:8420/chores';
const PASSWORD = 'correct horse';

async function setUp(method?: Parameters<typeof startProvider>[1], wrong = {}) {
  hashCheaply();
  const provider = await startProvider(ADDRESS, method);
  const server = await testServer({ publicUrl: ADDRESS, provider: { ...provider.settings, ...wrong } });
  const home = await server.household();

  /** A browser, as far as cookies go. */
  function browser() {
    const [cookies, atProvider] = [new Map<string, string>(), new Map<string, string>()];
    const send = async (method: string, path: string, body?: unknown) => {
      const Cookie = [...cookies.values()].join('; ');
      const answer = await server.client({ Cookie }).send(method, `/api/v1${path}`, body);
      for (const cookie of answer.headers.getSetCookie()) cookies.set(cookie.split('=')[0], cookie.split(';')[0]);
      return answer.body;
    };
    const finish = (query: string) => send('POST', '/sign_on/finish', { query });
    const leave = async (account: string, secret?: string) =>
      provider.visit((await send('POST', '/sign_on/start', { secret })).url, account, atProvider);
    return {
      cookies,
      send,
      leave,
      finish,
      signOn: async (account: string, secret?: string) => finish(await leave(account, secret)),
      join: async (name: string) =>
        send('POST', '/links/join', { secret: await home.link(name), username: name, password: PASSWORD }),
      signIn: (username: string) => send('POST', '/session', { username, password: PASSWORD }),
      who: async () => (await send('GET', '/session')).member,
    };
  }
  return { provider, server, home, browser };
}

describe('signing in through OpenID Connect', () => {
  it.each(['client_secret_basic', 'client_secret_post', 'none'] as const)(
    'joins by a link and signs in again, with %s',
    async (method) => {
      const { home, browser } = await setUp(method);
      const secret = await home.link('Ana');
      expect(await browser().signOn('ana@home', secret)).toMatchObject({ member: home.idOf('Ana'), role: 'member' });
      expect((await browser().send('POST', '/sign_on/start', { secret })).code).toBe('link_expired');

      const phone = browser();
      await phone.signOn('ana@home');
      expect(await phone.who()).toBe(home.idOf('Ana'));
      expect(await home.sam.get('accounts')).toEqual([{ member: home.idOf('Ana'), username: 'ana@home' }]);
      expect((await phone.send('DELETE', '/session/sign_on')).code).toBe('only_way_in');
    },
  );

  it('lets no stranger in, whatever they call themselves, and gives an account to one member only', async () => {
    const { home, browser } = await setUp();
    await browser().signOn('Sam#1', await home.link('Sam'));
    const stranger = browser();
    expect((await stranger.signOn('Sam#2')).code).toBe('sign_on_unknown');
    expect((await stranger.signOn('')).code).toBe('sign_on_denied');
    expect(await stranger.who()).toBeUndefined();

    const secret = await home.link('Ben');
    expect((await browser().signOn('Sam#1', secret)).code).toBe('sign_on_taken');
    expect((await browser().signOn('ben', secret)).member).toBe(home.idOf('Ben'));
  });

  it('takes an answer only once, and only in the browser that asked for it', async () => {
    const { home, browser } = await setUp();
    await browser().signOn('ana', await home.link('Ana'));
    const [own, other] = [browser(), browser()];
    const query = await own.leave('ana');
    expect((await other.finish(query)).code).toBe('sign_on_expired');

    const stolen = new URLSearchParams(await other.leave('stranger'));
    stolen.set('code', new URLSearchParams(await browser().leave('ana')).get('code') ?? '');
    expect((await other.finish(`?${stolen}`)).code).toBe('sign_on_failed');

    expect((await own.finish(query)).member).toBe(home.idOf('Ana'));
    expect((await own.finish(query)).code).toBe('sign_on_expired');
  });

  it('adds the provider beside a password, given that password, and takes it away again', async () => {
    const { provider, home, browser } = await setUp();
    const [phone, laptop, tablet] = [browser(), browser(), browser()];
    await phone.join('Pat');
    await laptop.signIn('Pat');
    expect((await phone.send('POST', '/session/sign_on', { password: 'a guess' })).code).toBe('wrong_password');
    const { url } = await phone.send('POST', '/session/sign_on', { password: PASSWORD });
    await phone.finish(await provider.visit(url, 'pat'));
    expect(await laptop.send('GET', '/session/sign_on')).toEqual({ has_password: true, provider_account: 'pat' });
    expect((await tablet.signOn('pat')).member).toBe(home.idOf('Pat'));

    const token = await home.token({ member: 'Pat', scope: 'full' });
    for (const method of ['GET', 'POST', 'DELETE']) {
      const body = method === 'POST' ? { password: PASSWORD } : undefined;
      expect((await token.send(method, '/api/v1/session/sign_on', body)).body.code).toBe('token_too_narrow');
    }
    await phone.send('DELETE', '/session/sign_on');
    expect([await phone.who(), await tablet.who()]).toEqual([home.idOf('Pat'), undefined]);
    expect((await tablet.signOn('pat')).code).toBe('sign_on_unknown');
  });

  it('asks the next person on a shared device who they are', async () => {
    const { home, browser } = await setUp();
    await browser().signOn('ana', await home.link('Ana'));
    const tablet = browser();
    await tablet.signOn('sam', await home.link('Sam'));
    await tablet.send('DELETE', '/session');
    // A provider that went by its own session would answer at once, as Sam.
    expect((await tablet.signOn('')).code).toBe('sign_on_denied');
    expect(await tablet.who()).toBeUndefined();
  });

  it('leaves nothing to take up when a member starts to connect and walks away', async () => {
    const { provider, browser } = await setUp();
    const tablet = browser();
    await tablet.join('Pat');
    const { url } = await tablet.send('POST', '/session/sign_on', { password: PASSWORD });
    const { link } = JSON.parse(decodeURIComponent(tablet.cookies.get('pitchin_sign_on')?.split('=')[1] ?? ''));
    const reset = await browser().send('POST', '/links/join', { secret: link, username: 'ben', password: PASSWORD });
    expect(reset.code).toBe('link_expired');

    await tablet.send('DELETE', '/session');
    expect((await tablet.finish(await provider.visit(url, 'ben'))).code).toBe('sign_on_expired');
    expect((await browser().signOn('ben')).code).toBe('sign_on_unknown');
  });

  it('ends the other ways in when a link is used, and all of them when the member is removed', async () => {
    const { home, browser } = await setUp();
    const old = browser();
    await old.join('Ana');
    await browser().signOn('ana', await home.link('Ana'));
    expect([await old.who(), (await old.signIn('Ana')).code]).toEqual([undefined, 'wrong_password']);
    await browser().join('Ana');
    expect((await browser().signOn('ana')).code).toBe('sign_on_unknown');

    await browser().signOn('ben', await home.link('Ben'));
    await home.sam.send('DELETE', 'members/Ben');
    expect((await browser().signOn('ben')).code).toBe('sign_on_unknown');
  });

  it('logs a wrong client secret without showing it, and outlives a provider that is down', async () => {
    const { provider, server, home, browser } = await setUp(undefined, { clientSecret: 'mistyped' });
    expect(await browser().send('GET', '/sign_on')).toEqual({ provider: { name: 'Home ID', address: ADDRESS } });
    expect((await browser().signOn('ana', await home.link('Ana'))).code).toBe('sign_on_failed');
    expect(server.logged.join()).toContain('invalid_client');
    expect(server.logged.join()).not.toContain('mistyped');

    provider.stop();
    expect((await browser().send('POST', '/sign_on/start')).code).toBe('sign_on_unreachable');
    expect((await browser().join('Ana')).member).toBe(home.idOf('Ana'));
  });

  it('refuses to start with half of its flags, or a provider on plain HTTP', async () => {
    const serve = (...flags: string[]) => pitchin(['serve', '--data', scratch(), '--oidc-client-id', 'x', ...flags]);
    expect((await serve()).err).toContain('--oidc-issuer');
    expect((await serve('--public-url', ADDRESS, '--oidc-issuer', 'http://id.invalid')).err).toContain('https://');
  });
});
