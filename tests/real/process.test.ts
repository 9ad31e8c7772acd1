// What only a process of its own can show: exit codes, hangs, and the files and pipes that it is given.
import { type SpawnSyncOptions, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { pitchin, scratch, scratchFile } from '../support/cli.ts';

const PROGRAM = resolve('bin/pitchin.js');

/** In the script, `pitchin` is the built program and `$1` is `argument`. */
function shell(script: string, argument = '', options: SpawnSyncOptions = {}) {
  const env = { ...process.env, NODE: process.execPath, PROGRAM };
  const whole = `pitchin() { exec "$NODE" "$PROGRAM" "$@"; }; ${script}`;
  const limits = { timeout: 60_000, killSignal: 'SIGKILL' } as const;
  const run = spawnSync('bash', ['-o', 'pipefail', '-c', whole, 'bash', argument], { env, ...limits, ...options });
  return { code: run.status, out: String(run.stdout), err: String(run.stderr) };
}

/** Its export is larger than a pipe holds. */
async function imported() {
  const data = join(scratch(), 'data');
  const chores = Array.from({ length: 200 }, (_, index) => ({ name: `Chore ${index}`, assignees: ['Ana'] }));
  const file = scratchFile('home.json', JSON.stringify({ members: [{ name: 'Ana' }], chores }));
  await pitchin(['import', file, '--data', data, '--time-zone', 'UTC']);
  return data;
}

it('gives a slow reader the whole export, and lets a hasty one hang up', async () => {
  const data = await imported();
  expect(JSON.parse(shell('pitchin export --data "$1" | (sleep 2; cat)', data).out).chores).toHaveLength(200);
  expect(shell('pitchin export --data "$1" | head -c 1', data)).toEqual({ code: 0, out: '{', err: '' });
});

it('goes on serving when nobody reads its log any more', async () => {
  const server = spawn(process.execPath, [
    PROGRAM,
    'serve',
    '--port',
    '0',
    '--data',
    scratch(),
    '--log-level',
    'debug',
  ]);
  onTestFinished(() => void server.kill('SIGKILL'));
  server.stderr.destroy();
  const port = /localhost:(\d+)/.exec(String(await once(server.stdout, 'data')))?.[1];
  for (let asked = 0; asked < 3; asked += 1) expect((await fetch(`http://127.0.0.1:${port}/healthz`)).status).toBe(200);
  server.kill('SIGTERM');
  expect(await once(server, 'exit')).toEqual([0, null]);
});

it.runIf(existsSync('/dev/full'))('fails when the export does not fit on the disk', async () => {
  expect(shell('pitchin export --data "$1" > /dev/full', await imported())).toEqual({
    code: 2,
    out: '',
    err: 'The output is incomplete: the disk is full.\n',
  });
});

it('fails when only the start of the export fits', async () => {
  const script = 'trap "" XFSZ; ulimit -f 100; pitchin export --data "$1" > "$1/export.json"';
  expect(shell(script, await imported())).toEqual({
    code: 2,
    out: '',
    err: 'The output is incomplete: the file is too large.\n',
  });
});

it.runIf(existsSync('/proc/self'))('gives up on a data folder whose parent takes no children', () => {
  const { code, err } = shell('pitchin serve --port 0 --data /proc/pitchin/data');
  expect(code).toBe(2);
  expect(err).toMatch(/^Cannot write to the data folder \/proc\/pitchin\/data: [^\n]+\.\n$/);
});

// Permissions do not hold root back.
const unprivileged = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : {};

it.runIf(shell('pitchin --version', '', unprivileged).code === 0)(
  'says so when it may not enter the folder',
  async () => {
    const data = await imported();
    chmodSync(data, 0);
    onTestFinished(() => chmodSync(data, 0o700));
    expect(shell('pitchin export --data "$1"', data, unprivileged)).toEqual({
      code: 2,
      out: '',
      err: `Cannot write to the data folder ${data}: permission was denied.\n`,
    });
  },
);
