// The real reader's process, built for this file.
import { mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, afterEach, beforeAll, beforeEach, expect, it, vi } from 'vitest';
import { buildImportWorker } from '../../scripts/import-worker.mjs';
import { rehearsingApart } from '../../src/importing/apart.ts';
import { Importer } from '../../src/importing/importer.ts';
import { LARGEST_IMPORT_MEGABYTES } from '../../src/schema/import-file.ts';
import { databaseOf, donetick } from '../formats/databases/files.ts';
import { pitchin, scratch, scratchFile } from '../support/cli.ts';
import { LEES, settingUp } from './uploads.ts';

const built = mkdtempSync(join(tmpdir(), 'pitchin-reader-'));
const temporary = join(built, 'temporary');

beforeAll(async () => {
  symlinkSync(resolve('node_modules'), join(built, 'node_modules'), 'junction');
  mkdirSync(temporary);
  await buildImportWorker(built);
}, 120_000);
afterAll(() => rmSync(built, { recursive: true }));
beforeEach(() => void vi.stubEnv('TMPDIR', temporary));
afterEach(() => {
  vi.unstubAllEnvs();
  expect(readdirSync(temporary).filter((name) => name.startsWith('pitchin-import-'))).toEqual([]);
});

/** A reader that misbehaves as no known file makes the real one. */
function readerThat(script: string) {
  const folder = scratch();
  mkdirSync(join(folder, 'import'));
  writeFileSync(join(folder, 'import/worker.mjs'), `import fs from 'node:fs'; import os from 'node:os'; ${script}`);
  return folder;
}

function job(chunks: () => Iterable<Uint8Array>, signal = new AbortController().signal) {
  return { now: 0, language: 'en', file: { chunks }, signal, tell: () => {} };
}

it('imports a database, after refusing one that was cut short', async () => {
  const { confirm, join: enter } = await settingUp({ rehearse: rehearsingApart(built) });
  const file = databaseOf(donetick([{ name: 'Bins' }]));
  expect((await confirm(file.subarray(0, 5000), { member: 'Pat' })).body.detail).toMatch(/damaged or cut short/);
  await confirm(file, { member: 'Pat' });
  expect(await (await enter()).get('chores')).toMatchObject([{ name: 'Bins' }]);
});

it('refuses a file that needs more memory than the reader has', async () => {
  const { preview } = await settingUp({
    rehearse: rehearsingApart(built, () => ({ heapMegabytes: 100, seconds: 100 })),
  });
  const { status, body } = await preview(`{"members":[${`{},${' '.repeat(13)}`.repeat(1_990_000)}[]]}`);
  expect([status, body.detail]).toEqual([422, expect.stringContaining('more than 100 MB of memory')]);
});

it('outlives a reader that aborts, and removes what it wrote', async () => {
  const reader = readerThat("fs.mkdtempSync(os.tmpdir() + '/pitchin-import-'); process.abort();");
  const { server, preview } = await settingUp({ rehearse: rehearsingApart(reader) });
  expect((await preview(LEES)).body).toMatchObject({ status: 422, detail: expect.stringContaining('it is damaged') });
  expect(server.logged).toHaveLength(1);
});

it('stops a reader that never ends', async () => {
  const { preview } = await settingUp({
    rehearse: rehearsingApart(readerThat('for (;;);'), () => ({ heapMegabytes: 100, seconds: 1 })),
  });
  expect((await preview(LEES)).body.detail).toMatch(/took more than 1 second/);
});

it('stops a reader whose sender has gone', async () => {
  const importer = new Importer(rehearsingApart(readerThat('process.send({ progress: {} }, () => { for (;;); });')));
  const sender = new AbortController();
  const running = importer.run({ ...job(() => [], sender.signal), tell: () => sender.abort(new Error('gone')) });
  await expect(running).rejects.toThrow('gone');
});

it('reads one file at a time', async () => {
  let [reading, most] = [0, 0];
  const importer = new Importer(async () => {
    most = Math.max(most, ++reading);
    await new Promise((done) => setTimeout(done, 50));
    reading -= 1;
    return { ok: false, why: '' };
  });
  await Promise.all([1, 2, 3].map(() => importer.run(job(() => []))));
  expect(most).toBe(1);
});

it('stops taking an upload that has no end', async () => {
  const importer = new Importer(rehearsingApart(built));
  function* endless() {
    for (const chunk = new Uint8Array(2 ** 24); ; ) yield chunk;
  }
  const why = expect.stringContaining(`larger than ${LARGEST_IMPORT_MEGABYTES} MB`);
  expect(await importer.run(job(endless))).toEqual({ ok: false, why });
});

it('shows the progress of a large file on the command line', async () => {
  const file = scratchFile('large.json', JSON.stringify(LEES) + ' '.repeat(2 ** 21));
  const { code, err } = await pitchin(['import', file, '--data', scratch(), '--time-zone', 'UTC']);
  expect(code).toBe(0);
  expect(err).toMatch(/^Reading the file… 0%\nMaking the household… 30%\nChecking it… 40%\nStoring it… 70%\n/);
});
