import { execFile } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { scratch } from '../support/cli.ts';
import { jpeg, png, webp } from '../support/images.ts';
import { serving } from '../support/serving.ts';

const run = promisify(execFile);

/** From a copy: packing runs `prepare`, and a rebuild would pull dist/ from under the other tests. */
async function pack() {
  const copy = scratch();
  const { prepare: _rebuilds, ...scripts } = manifest.scripts;
  for (const name of [...manifest.files, 'LICENSE']) cpSync(name, join(copy, name), { recursive: true });
  writeFileSync(join(copy, 'package.json'), JSON.stringify({ ...manifest, scripts }));
  await run('npm', ['pack'], { cwd: copy });
  return join(copy, `${manifest.name}-${manifest.version}.tgz`);
}

/** The working tree as a commit, so that what is tried is what would be committed, and has nothing built. */
async function gitUrl() {
  const copy = scratch();
  const { stdout } = await run('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard']);
  for (const name of stdout.split('\0').filter((one) => existsSync(one) && !one.startsWith('tests/')))
    cpSync(name, join(copy, name));
  const git = (...args: string[]) => run('git', args, { cwd: copy });
  await git('init');
  await git('add', '--all');
  await git('-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', 'commit', '--no-gpg-sign', '-qm', 'Try');
  return `git+${pathToFileURL(copy)}`;
}

/** Returns the program, and the package's folder. */
async function install(what: string, where: 'global' | 'local') {
  const prefix = scratch();
  const flags = ['--prefer-offline', '--no-audit', '--no-fund'];
  if (where === 'local') writeFileSync(join(prefix, 'package.json'), '{}');
  else flags.push('--global', '--prefix', prefix);
  // What `npm run` says of this clone would pass for settings.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_(?!config_(registry|cache)$)/.test(name)),
  );
  await run('npm', ['install', ...flags, what], { cwd: prefix, env });
  return where === 'local'
    ? { program: join(prefix, 'node_modules/.bin/pitchin'), folder: join(prefix, 'node_modules/pitchin') }
    : { program: join(prefix, 'bin/pitchin'), folder: join(prefix, 'lib/node_modules/pitchin') };
}

it('installs from its tarball, and works away from the clone', async () => {
  await expectWorking(await install(await pack(), 'local'));
});

// With -g, which is the way that `scripts/prepare.mjs` has to help npm with.
it('installs from a git URL, and works away from the clone', async () => {
  await expectWorking(await install(await gitUrl(), 'global'));
}, 600_000);

async function expectWorking({ program, folder }: { program: string; folder: string }) {
  expect((await run(program, ['--version'])).stdout.trim()).toBe(manifest.version);

  const cwd = scratch();
  const { url, output } = await serving(program, [], cwd);
  const get = async (path: string) => {
    const response = await fetch(new URL(path, url));
    expect(response.status, path).toBe(200);
    return response.text();
  };
  expect(output).toContain('#/link/');
  expect(readdirSync(cwd, { recursive: true })).toContainEqual(expect.stringMatching(/pitchin\.db$/));
  await get('/healthz');
  expect(await get(/<script[^>]* src="([^"]+)"/.exec(await get('/'))?.[1] ?? 'no-script')).toContain('createRoot');
  expect(await get('/api/docs/swagger-ui-bundle.js')).toContain('SwaggerUIBundle');

  // Each codec is a file of its own.
  const post = (path: string, body: string | Uint8Array, Cookie = '') =>
    fetch(new URL(`/api/v1/${path}`, url), {
      method: 'POST',
      body,
      headers: { Cookie, 'Content-Type': 'application/json' },
    });
  const account = { secret: /#\/link\/(\S+)/.exec(output)?.[1], username: 'ana', password: 'correct horse' };
  const home = { kind: 'adults', name: 'Home', time_zone: 'UTC', admin: { name: 'Ana' }, members: [], starters: [] };
  const session = await post('links/set_up', JSON.stringify({ ...account, ...home }));
  const [cookie] = session.headers.get('Set-Cookie')?.split(';') ?? [];
  const { household } = await session.json();
  for (const file of [await jpeg(), png(), await webp()]) {
    expect(await (await post(`households/${household}/photos`, file, cookie)).json()).toMatchObject({ width: 64 });
  }

  // Beside the server, and on a thread of the database's own.
  const backup = (await run(program, ['backup'], { cwd })).stdout.replace('Backed up to ', '').trim();
  expect(statSync(join(cwd, backup)).size).toBeGreaterThan(100_000);
  expect(JSON.parse((await run(program, ['doctor', '--json'], { cwd })).stdout).ok).toBe(true);

  const notices = (path: string) => readFileSync(join(folder, 'dist', path), 'utf8');
  expect(notices('NOTICES.txt')).toMatch(/^kysely [\s\S]+Permission is hereby granted/m);
  expect(notices('web/NOTICES.txt')).toMatch(/SIL Open Font License[\s\S]+^react-dom [\s\S]+^Fluent Emoji/m);
}
