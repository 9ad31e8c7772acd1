import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { bundle } from '../../scripts/bundle.mjs';

function splitBundleOf(lazy: string) {
  const folder = mkdtempSync(join(tmpdir(), 'pitchin-bundle-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'library.cjs'), 'exports.answer = 42;');
  writeFileSync(join(folder, 'names.mjs'), "export { answer } from './library.cjs';");
  writeFileSync(join(folder, 'main.mjs'), `export const { answer } = await import('./${lazy}');`);
  writeFileSync(join(folder, 'core.mjs'), 'export {};');
  const built = join(folder, 'out/main.mjs');
  return bundle(relative('.', join(folder, 'main.mjs')), built, { core: relative('.', join(folder, 'core.mjs')) }).then(
    () => built,
  );
}

it('refuses to split off a CommonJS library, whose named exports would be lost', async () => {
  await expect(splitBundleOf('library.cjs')).rejects.toThrow(/library.cjs, but a file that re-exports/);
});

it('keeps them by way of a file that names them', async () => {
  expect((await import(await splitBundleOf('names.mjs'))).answer).toBe(42);
});
