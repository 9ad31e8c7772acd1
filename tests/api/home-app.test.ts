// Pitchin as a Home Assistant app: its definition, the Supervisor's answers, its settings form and the ingress port.
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { parse } from 'yaml';
import manifest from '../../package.json' with { type: 'json' };
import { AppOptions } from '../../src/cli/home-app.ts';
import { runCli } from '../../src/cli/program.ts';
import { systemClock } from '../../src/runtime/clock.ts';
import { Supervisor } from '../../src/runtime/supervisor.ts';
import { pitchin, scratch, scratchFile } from '../support/cli.ts';
import { freePort } from '../support/ports.ts';
import { INGRESS_PATH, SUPERVISOR_TOKEN, supervisorApi } from '../support/supervisor.ts';

afterEach(() => vi.unstubAllEnvs());

async function installed({ options = '{}', published = 9000 as number | null, token = SUPERVISOR_TOKEN } = {}) {
  const [data, port, ingressPort] = [scratch(), await freePort(), await freePort()];
  writeFileSync(join(data, 'options.json'), options);
  const supervisor = await supervisorApi({ network: { [`${port}/tcp`]: published } });
  vi.stubEnv('PITCHIN_SUPERVISOR_URL', supervisor.url);
  vi.stubEnv('SUPERVISOR_TOKEN', token);
  const serve = ['serve', '--data', data, '--port', `${port}`, '--ingress-port', `${ingressPort}`];
  const addAna = () => pitchin(['import', scratchFile('home.yaml', HOME), '--data', data]);
  return { data, serve, addAna, port, ingressPort };
}

const HOME = 'household: { time_zone: UTC }\nmembers: [{ name: Ana, admin: true }]\nchores: []';
const secretIn = (text: string) => /#\/link\/(\S+)/.exec(text)?.[1];

describe('the definition', () => {
  const read = (file: string) => parse(readFileSync(file, 'utf8'));
  const config = read('config.yaml');

  it('agrees with the program', () => {
    expect(config.version).toBe(manifest.version);
    expect(config.environment.PITCHIN_INGRESS_PORT).toBe(String(config.ingress_port));
    expect(config.ports).not.toHaveProperty([`${config.ingress_port}/tcp`]);
    const words = read('translations/en.yaml');
    expect(Object.keys(config.schema)).toEqual(Object.keys(AppOptions.shape));
    expect(Object.keys(words.configuration)).toEqual(Object.keys(AppOptions.shape));
    expect(Object.keys(words.network)).toEqual(Object.keys(config.ports));
  });

  it('is the only file that the Supervisor would take for an app', () => {
    const folders = ['bin', 'docs', 'scripts', 'src', 'tests', 'translations', 'web'];
    const files = folders.flatMap((folder) => readdirSync(folder, { recursive: true, encoding: 'utf8' }));
    expect(files.filter((file) => /(^|\/)config\.(json|ya?ml)$/.test(file))).toEqual([]);
  });
});

describe('the Supervisor', () => {
  const asking = async (mqtt?: object) => new Supervisor((await supervisorApi({ mqtt })).url, SUPERVISOR_TOKEN);

  it('has a socket path of its own', () => {
    expect(new Supervisor('http://127.0.0.1:1', 'secret').homeAssistant()).toEqual({
      socketUrl: 'ws://127.0.0.1:1/core/websocket',
      token: 'secret',
    });
  });

  it.each([
    [1883, false, 'mqtt://core-mosquitto:1883'],
    ['8883', true, 'mqtts://core-mosquitto:8883'],
  ])('names the broker on port %j', async (port, ssl, url) => {
    const login = { username: 'addons', password: 'p@ss/word' };
    const supervisor = await asking({ host: 'core-mosquitto', port, ssl, protocol: '3.1.1', ...login });
    expect(await supervisor.broker()).toEqual({ url, ...login });
  });

  it('tells no broker from a refused token', async () => {
    expect(await (await asking()).broker()).toBeUndefined();
    await expect(new Supervisor((await supervisorApi()).url, 'stale').broker()).rejects.toThrow('401');
  });
});

describe('starting', () => {
  it.each([
    ['{}', 'http://homeassistant.local:9000/#/link/'],
    ['{"public_url":"https://chores.example/"}', 'https://chores.example/#/link/'],
  ])('with %s prints a set-up link to %s', async (options, link) => {
    const started = await pitchin((await installed({ options })).serve);
    expect(started).toEqual({ code: 0, out: expect.stringContaining(link), err: '' });
  });

  it.each([
    [{ published: null }, 'open its port or give a public address'],
    [{ token: 'stale' }, 'The Supervisor did not say where Pitchin is reached (HTTP 401)'],
  ])('with %j warns, and serves all the same', async (given, warning) => {
    expect(await pitchin((await installed(given)).serve)).toMatchObject({
      code: 0,
      err: expect.stringContaining(warning),
    });
  });

  it.each([
    ['{', 'must hold a JSON object'],
    ['[]', 'must hold a JSON object'],
    ['{"allow_hosts":3}', '“allow_hosts” must be text'],
    ['{"public_url":"ftp://x"}', 'must begin with http://'],
    ['{"database_url":"mysql://x"}', 'must begin with postgres://'],
  ])('refuses the options %s', async (options, cause) => {
    const refused = await pitchin((await installed({ options })).serve);
    expect(refused).toMatchObject({ code: 2, err: expect.stringContaining(cause) });
  });

  it.each([
    ['Ana', { out: expect.stringMatching(/Ana can choose a new password.*\nhttp:\/\/homeassistant.local:9000\/#/) }],
    ['Anna', { err: expect.stringContaining('no member “Anna”'), out: expect.stringContaining('is running') }],
  ])('answers a request to reset the password of %s', async (name, printed) => {
    const { serve, addAna } = await installed({ options: JSON.stringify({ reset_password: name }) });
    await addAna();
    expect(await pitchin(serve)).toMatchObject({ code: 0, ...printed });
  });

  it('refuses a bad ingress setting, and changes nothing', async () => {
    const { data, serve } = await installed();
    expect((await pitchin([...serve, '--ingress-from', 'supervisor'])).err).toBe('“supervisor” is not an IP address.');
    const busy = new URL((await supervisorApi()).url).port;
    expect((await pitchin([...serve, '--ingress-port', busy])).err).toContain('choose another with --ingress-port');
    expect(existsSync(join(data, 'pitchin.db'))).toBe(false);
  });
});

describe('the ingress port', () => {
  async function running(...flags: string[]) {
    const { serve, addAna, port, ingressPort } = await installed();
    const secret = secretIn((await addAna()).out);
    const stop = new AbortController();
    await new Promise((resolve, reject) => {
      const stopped = async () => void (await once(stop.signal, 'abort'));
      const exited = runCli([...serve, ...flags], { out: resolve, err: reject, clock: systemClock, stopped });
      onTestFinished(async () => {
        stop.abort();
        await exited;
      });
    });
    const client =
      (at: number) =>
      (path: string, headers = {}, body?: object) =>
        fetch(`http://127.0.0.1:${at}/api/v1/${path}`, {
          method: body ? 'POST' : 'GET',
          headers: { 'X-Ingress-Path': INGRESS_PATH, ...headers },
          body: JSON.stringify(body),
        });
    return {
      ordinary: client(port),
      ingress: client(ingressPort),
      ana: { secret, username: 'ana', password: 'correct horse' },
    };
  }
  const cookieOf = (response: Response) => ({ Cookie: response.headers.get('Set-Cookie')?.split(';')[0] });

  it('answers no other address than the Supervisor’s, whatever the headers say', async () => {
    const { ingress } = await running('--ingress-from', '127.0.0.2');
    const refused = await ingress('session', { 'X-Forwarded-For': '127.0.0.2' });
    expect([refused.status, await refused.text()]).toEqual([403, expect.stringContaining('only for Home Assistant')]);
  });

  it('has a sign-in of its own, which keeps to its path', async () => {
    const { ingress, ordinary, ana } = await running('--ingress-from', '::ffff:127.0.0.1');
    expect((await ingress('session', { 'X-Ingress-Path': '/a; Domain=b' })).status).toBe(403);
    const outside = await ordinary('links/join', {}, ana);
    expect(outside.headers.get('Set-Cookie')).toContain('Path=/;');
    expect((await ingress('session', { ...cookieOf(outside), 'X-Remote-User-Name': 'ana' })).status).toBe(401);

    const inside = await ingress('session', {}, { username: ana.username, password: ana.password });
    expect(inside.headers.get('Set-Cookie')).toContain(`Path=${INGRESS_PATH};`);
    expect((await ingress('session', cookieOf(inside))).status).toBe(200);
  });

  it('takes writes from Home Assistant’s origin alone, and invites to the ordinary port', async () => {
    const { ingress, ana } = await running('--ingress-from', '127.0.0.1');
    const joined = await ingress('links/join', {}, ana);
    const path = `households/${(await joined.json()).household}/members/Ana/invite`;
    const from = (Origin: string) => ({ ...cookieOf(joined), Origin, 'X-Forwarded-Host': 'home.example:8123' });
    expect((await ingress(path, from('http://home.example:1880'), {})).status).toBe(403);
    const { url } = await (await ingress(path, from('http://home.example:8123'), {})).json();
    expect(url).toContain('http://homeassistant.local:9000/#/link/');
  });
});
