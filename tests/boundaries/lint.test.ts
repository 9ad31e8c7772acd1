// The project's own lint settings, run on planted files in a folder of their own.
import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, it } from 'vitest';
import { scratch } from '../support/cli.ts';

function lint(files: Record<string, string>) {
  const folder = scratch();
  copyFileSync('biome.json', join(folder, 'biome.json'));
  mkdirSync(join(folder, 'src'));
  for (const [name, code] of Object.entries(files)) writeFileSync(join(folder, 'src', name), code);
  const args = [resolve('node_modules/@biomejs/biome/bin/biome'), 'lint', '--vcs-enabled=false', '--colors=off'];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: folder, encoding: 'utf8' });
  return { status, said: stdout + stderr };
}

it('passes clean code', () => {
  expect(lint({ 'a.ts': 'export const a = 1;' })).toEqual({ status: 0, said: expect.stringMatching(/Checked [12] /) });
});

it.each<[string, Record<string, string>]>([
  [
    'noImportCycles',
    {
      'a.ts': "import { b } from './b.ts'; export const a = (): number => b();",
      'b.ts': "import { a } from './a.ts'; export const b = (): number => a();",
    },
  ],
  ['useExplicitReturnType', { 'a.ts': 'export function a() { return 1; }' }],
  ['noExplicitAny', { 'a.ts': 'export const a: any = 1;' }],
  ['noNonNullAssertion', { 'a.ts': 'export const a = [1][0]!;' }],
  ['noFloatingPromises', { 'a.ts': 'async function save(): Promise<void> {} save();' }],
  ['noUnusedVariables', { 'a.ts': 'const a = 1; export const b = 2;' }],
])('fails on %s', (rule, files) => {
  expect(lint(files)).toEqual({ status: 1, said: expect.stringContaining(rule) });
});
