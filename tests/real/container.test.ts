// The Dockerfile's own steps, outside a container. Users can be switched only when the tests run as root.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { parse } from 'yaml';
import { IS_ROOT, readDockerfile } from '../support/dockerfile.ts';
import { freePort } from '../support/ports.ts';
import { SUPERVISOR_TOKEN, supervisorApi } from '../support/supervisor.ts';

const root = fs.mkdtempSync(join(tmpdir(), 'pitchin-image-'));
const data = join(root, 'data');
const OWNER = IS_ROOT ? 1000 : process.getuid?.();
const app = parse(fs.readFileSync('config.yaml', 'utf8'));

type Image = ReturnType<typeof readDockerfile>;

beforeAll(async () => {
  fs.chmodSync(root, 0o755);
  for (const step of readDockerfile(root).steps) await step();
  fs.rmSync(join(root, 'build'), { recursive: true });
  // Ours may be in a home folder that the image's user cannot enter.
  fs.cpSync(process.execPath, join(root, 'app/bin/node'));
}, 300_000);
afterAll(() => fs.rmSync(root, { recursive: true, force: true }));

async function start(image: Image, more: Record<string, string>) {
  const [uid, gid] = image.user.split(':').map(Number);
  const env = { ...image.env, PITCHIN_HOST: '127.0.0.1', ...more };
  const options = { cwd: image.workdir, env, ...(IS_ROOT && { uid, gid }) };
  const run = ([program = '', ...args]: string[] = []) => promisify(execFile)(program, args, options);
  const [program = '', ...args] = [image.commands.ENTRYPOINT ?? [], image.commands.CMD ?? []].flat();
  const server = spawn(program, args, options);
  const exited = once(server, 'exit');
  onTestFinished(() => void server.kill('SIGKILL'));
  let output = '';
  for (const stream of [server.stdout, server.stderr]) {
    stream.on('data', (chunk) => {
      output += chunk;
    });
  }
  await expect.poll(() => output, { timeout: 60_000 }).toContain('#/link/');
  const stop = async () => {
    server.kill('SIGTERM');
    return (await exited)[0];
  };
  return { output, run, stop };
}

it('keeps only what serving needs, and agrees with the compose file and the app', () => {
  const packages = fs.readdirSync(join(root, 'app/node_modules'));
  expect(packages).toContain('libsql');
  expect(packages).not.toContain('vite');

  const { env, commands } = readDockerfile(root);
  const { ports, volumes } = parse(fs.readFileSync('compose.yaml', 'utf8')).services.pitchin;
  expect(env.PITCHIN_HOST).toBe('0.0.0.0');
  expect(commands).toMatchObject({ EXPOSE: [env.PITCHIN_PORT], VOLUME: [env.PITCHIN_DATA] });
  expect(ports[0].split(':')[1]).toBe(env.PITCHIN_PORT);
  expect(join(root, volumes[0].split(':')[1])).toBe(env.PITCHIN_DATA);
  expect(Object.keys(app.ports)).toEqual([`${env.PITCHIN_PORT}/tcp`]);
});

it('serves as an ordinary user, is healthy while it does, and stops cleanly', async () => {
  const image = readDockerfile(root);
  expect(image.user).toBe('1000:1000');
  const port = await freePort();
  const { run, stop } = await start(image, { PITCHIN_PORT: `${port}`, PITCHIN_PUBLIC_URL: '' });
  expect(fs.statSync(join(data, 'pitchin.db')).uid).toBe(OWNER);
  expect(await (await fetch(`http://127.0.0.1:${port}/`)).text()).toContain('<script');
  expect((await run(['pitchin', 'new-household'])).stdout).toContain('#/link/');

  await run(image.commands.HEALTHCHECK);
  expect(await stop()).toBe(0);
  await expect(run(image.commands.HEALTHCHECK)).rejects.toMatchObject({ code: 1 });
});

it("as an app, takes over the Supervisor's data folder and gives up root", async () => {
  fs.rmSync(data, { recursive: true });
  fs.mkdirSync(data, { mode: 0o755 });
  fs.writeFileSync(join(data, 'options.json'), '{"public_url":"https://chores.example"}', { mode: 0o600 });
  const image = readDockerfile(root, { BUILD_ARCH: 'amd64', BUILD_VERSION: app.version });
  expect(image.user).toBe('0:0');
  const ingressPort = await freePort();
  const { output, stop } = await start(image, {
    ...app.environment,
    PITCHIN_INGRESS_PORT: `${ingressPort}`,
    PITCHIN_PORT: `${await freePort()}`,
    PITCHIN_SUPERVISOR_URL: (await supervisorApi()).url,
    SUPERVISOR_TOKEN,
  });
  expect(output).toContain('https://chores.example/#/link/');
  expect(fs.statSync(join(data, 'pitchin.db')).uid).toBe(OWNER);
  const headers = { 'X-Ingress-Path': '/path' };
  expect((await fetch(`http://127.0.0.1:${ingressPort}/`, { headers })).status).toBe(403);
  expect(await stop()).toBe(0);
});
