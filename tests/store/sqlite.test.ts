import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type RootOperationNode, sql } from 'kysely';
import { describe, expect, it } from 'vitest';
import { periodsOver } from '../../src/engines/statistics/periods.ts';
import { loadSeries } from '../../src/store/statistics.ts';
import { scratch } from '../support/cli.ts';
import { backUp, cli, expectRestored } from './backups.ts';
import { faults } from './doctor.ts';
import { foundHome, open, visit } from './home.ts';
import { livedIn, UPGRADE } from './migrations.ts';
import { storeSuite } from './suite.ts';

storeSuite(async () => ({ folder: scratch() }));

describe('a SQLite folder', () => {
  it('has a write on disk before it is acknowledged', async () => {
    const { db } = await open({ folder: scratch() });
    const FULL = 2;
    expect((await sql`pragma journal_mode`.execute(db)).rows).toEqual([{ journal_mode: 'wal' }]);
    expect((await sql`pragma synchronous`.execute(db)).rows).toEqual([{ synchronous: FULL }]);
  });

  it('reads statistics by their period or their pair, and never walks back through the years', async () => {
    const { db } = await open({ folder: scratch() });
    const asked: RootOperationNode[] = [];
    const watched = db.withPlugin({
      transformQuery: ({ node }) => asked[asked.push(node) - 1],
      transformResult: async ({ result }) => result,
    });
    const week = periodsOver('day', { from: '2027-03-01', to: '2027-03-07' });
    for (const scope of [{}, { member: 'ana' }, { chore: 'cat' }, { member: 'ana', chore: 'cat' }])
      await loadSeries({ db: watched }, { household: 'home', ...scope }, week, 'chores');

    const steps: string[] = [];
    for (const node of asked) {
      const query = db.getExecutor().compileQuery(node, { queryId: '' });
      const { rows } = await db.executeQuery({ ...query, sql: `explain query plan ${query.sql}` });
      steps.push(...rows.map(({ detail }) => detail).filter((detail) => /^(SEARCH|SCAN)/.test(detail)));
    }
    expect(steps.length).toBeGreaterThan(asked.length);
    expect(steps.filter((step) => !/period=\?|chore_id=\? AND member_id=\?/.test(step))).toEqual([]);
  });

  it('has one owner at a time, and lets a guest read', async () => {
    const place = { folder: scratch() };
    const home = await foundHome(await open(place));

    await expect(open(place)).rejects.toMatchObject({ key: 'failures.folder_in_use' });
    expect(await visit(await open(place, { access: 'guest' }), home.id).archive()).toEqual(await home.archive());
    await home.store.close();
    await expect(open(place)).resolves.toBeDefined();
  });

  it.each([
    ['is damaged', (file: string) => writeFileSync(file, readFileSync(file).fill(7, 9000, 90_000))],
    ['is no database at all', (file: string) => writeFileSync(file, 'x'.repeat(5000))],
    [
      'was upgraded by a newer version',
      async (file: string) => (await open({ folder: dirname(file) }, { migrations: UPGRADE })).close(),
    ],
  ])('that %s is found by the doctor, and set aside by a restore', async (_how, spoil) => {
    const place = { folder: scratch() };
    const archive = await livedIn(place);
    const backup = await backUp(place);
    const file = join(place.folder, 'pitchin.db');
    await spoil(file);
    expect((await faults(place)).at(-1)).toMatch(
      /^(integrity: It is damaged|database: .*not a database|version: .*newer)/,
    );

    const { code, out } = await cli(place, ['restore', backup, '--all'], archive.household.settled_at);
    expect(code).toBe(0);
    expect(readFileSync(/moved to (.*)/.exec(out)?.[1] ?? '').length).toBeGreaterThan(4000);
    expectRestored(await visit(await open(place), 'home').archive(), archive);
  });

  it('is not restored under a running server', async () => {
    const place = { folder: scratch() };
    await foundHome(await open(place));
    expect((await cli(place, ['restore', await backUp(place), '--all'])).err).toContain('stop it first');
  });
});
