import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { operations } from '../../src/schema/operations.ts';
import { requireLoopbackOnly } from '../home-assistant/support/network.ts';
import { livedIn } from './lived-in.ts';
import { schemathesis } from './schemathesis.ts';

const EXAMPLES = Number(process.env.PITCHIN_TEST_EXAMPLES) || undefined;
const SEED = Number(process.env.PITCHIN_TEST_SEED ?? 1);

it('gives Schemathesis no server error, and no answer off its schema', {
  timeout: EXAMPLES ? 0 : 600_000,
}, async () => {
  // Generated addresses go into webhooks and connections, so there must be nothing for them to reach.
  requireLoopbackOnly();
  const folder = mkdtempSync(join(tmpdir(), 'pitchin-contract-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const { url, facts, get } = await livedIn(folder, SEED);
  const { exitCode, output, answers } = await schemathesis(folder, url, facts, [
    ...['--seed', String(SEED), '--max-examples', String(EXAMPLES ?? 2)],
    ...['--phases', EXAMPLES ? 'examples,coverage,fuzzing' : 'fuzzing'],
    // It never ends.
    ...['--exclude-operation-id', 'follow_events'],
  ]);
  const tried = new Set(answers.map(([operation]) => operation));
  const done = new Set(answers.filter(([, status]) => status === '200').map(([operation]) => operation));
  console.info(`${answers.length} requests to ${tried.size} operations, of which ${done.size} succeeded at least once`);

  expect(exitCode, output).toBe(0);
  expect(Object.keys(operations).filter((operation) => !tried.has(operation))).toEqual([]);
  // A run that only ever heard "no" would pass too.
  expect(done.size).toBeGreaterThan(tried.size / 2);
  // Only the long form is sure to ask for this one.
  const { paths } = await (await fetch(`${url}/api/openapi.json`)).json();
  expect(paths['/api/v1/template'].get.responses[200].content).toHaveProperty(['text/csv']);
  expect(await get('export')).toMatchObject({ format: 'pitchin' });
});
