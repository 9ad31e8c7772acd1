import { expect, it } from 'vitest';
import { scratch } from '../support/cli.ts';
import { serving } from '../support/serving.ts';

it('answers 404 for an address that is neither a page nor an operation', async () => {
  const { url } = await serving('bin/pitchin.js', ['--data', scratch()]);
  for (const path of ['/favicon.ico', '/assets/old.js', '/api/v1/nothing', '/api/docs/nothing']) {
    const response = await fetch(url + path);
    expect([response.status, (await response.json()).code], path).toEqual([404, 'not_found']);
    expect(response.headers.get('Cache-Control') ?? '', path).not.toContain('immutable');
  }
  expect((await fetch(url)).headers.get('Cache-Control')).toBe('no-cache');
});
