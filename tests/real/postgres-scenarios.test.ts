import { readdirSync, readFileSync } from 'node:fs';
import { sql } from 'kysely';
import { describe, expect, it, vi } from 'vitest';
import { english } from '../../src/locales/translate.ts';
import { logTo } from '../../src/runtime/log.ts';
import { runScenario } from '../../src/simulate/run.ts';
import { readScenarios } from '../../src/simulate/scenario.ts';
import { TABLE_KINDS } from '../../src/store/table-kinds.ts';
import { open } from '../store/home.ts';
import { scratch } from '../support/cli.ts';
import { withPostgres } from '../support/postgres.ts';

const postgres = withPostgres();
const files = readdirSync('tests/scenarios').filter((name) => name.endsWith('.yaml'));

const TABLES = Object.keys(TABLE_KINDS);
let schema: Promise<string> | undefined;

/** Making the tables takes longer than most scenarios. */
async function emptied() {
  schema ??= postgres.newSchema();
  const store = await open({ folder: scratch(), databaseUrl: await schema });
  await sql.raw(TABLES.map((table) => `delete from ${table}`).join(';')).execute(store.db);
  return store;
}

describe.each(files)('%s on PostgreSQL', (file) => {
  const read = readScenarios(readFileSync(`tests/scenarios/${file}`));
  if (!read.ok) throw new Error(`${file} cannot be read: ${JSON.stringify(read.problem)}`);

  it.each(read.scenarios)('$name', async (scenario) => {
    const store = await emptied();
    const logged = vi.fn();
    // Without this, the timer would also look for other servers' work in every simulated minute.
    const outcome = await runScenario(scenario, { ...store, shared: false }, english, logTo(logged, english));

    expect(outcome).toEqual({ ok: true, timeline: expect.any(Array) });
    expect(logged).not.toHaveBeenCalled();
  });
});
