import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
import { english } from '../../src/locales/translate.ts';
import { logTo } from '../../src/runtime/log.ts';
import { runScenario } from '../../src/simulate/run.ts';
import { readScenarios } from '../../src/simulate/scenario.ts';
import { open } from '../store/home.ts';
import { scratch } from '../support/cli.ts';
import { withPostgres } from '../support/postgres.ts';

const postgres = withPostgres();
const files = readdirSync('tests/scenarios').filter((name) => name.endsWith('.yaml'));

describe.each(files)('%s on PostgreSQL', (file) => {
  const read = readScenarios(readFileSync(`tests/scenarios/${file}`));
  if (!read.ok) throw new Error(`${file} cannot be read: ${JSON.stringify(read.problem)}`);

  it.each(read.scenarios)('$name', async (scenario) => {
    const store = await open({ folder: scratch(), databaseUrl: await postgres.newSchema() });
    const logged = vi.fn();
    // Without this, the timer would also look for other servers' work in every simulated minute.
    const outcome = await runScenario(scenario, { ...store, shared: false }, english, logTo(logged, english));

    expect(outcome).toEqual({ ok: true, timeline: expect.any(Array) });
    expect(logged).not.toHaveBeenCalled();
  });
});
