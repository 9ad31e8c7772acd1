import { execFile } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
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

it('installs from its tarball, and serves the app and the API docs away from the clone', async () => {
  const prefix = scratch();
  const flags = ['--global', '--prefix', prefix, '--prefer-offline', '--no-audit', '--no-fund'];
  await run('npm', ['install', ...flags, await pack()], { cwd: prefix });
  const program = join(prefix, 'bin/pitchin');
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

  const notices = (path: string) => readFileSync(join(prefix, 'lib/node_modules/pitchin/dist', path), 'utf8');
  expect(notices('NOTICES.txt')).toMatch(/^kysely [\s\S]+Permission is hereby granted/m);
  expect(notices('web/NOTICES.txt')).toMatch(/SIL Open Font License[\s\S]+^react-dom [\s\S]+^Fluent Emoji/m);
});
