import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { pitchin } from './support/cli.ts';

const folder = join(import.meta.dirname, 'scenarios');

it.each(readdirSync(folder))('passes every scenario of %s, with no warning', async (name) => {
  const { code, out, err } = await pitchin(['simulate', join(folder, name)]);
  expect(out.split('\n').filter((line) => !line.startsWith('ok '))).toEqual([
    expect.stringMatching(/^[1-9]\d* passed, 0 failed$/),
  ]);
  expect([code, err]).toEqual([0, '']);
});
