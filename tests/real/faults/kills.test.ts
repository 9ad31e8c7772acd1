// `npm run faults` runs the same with 200 kills.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { describe, expect, it, type TestContext } from 'vitest';
import type { Place } from '../../store/home.ts';
import { withPostgres } from '../../support/postgres.ts';
import { Load } from './load.ts';
import { newFolder, seed, serve, withStore } from './rig.ts';

const KILLS = Number(process.env.PITCHIN_TEST_KILLS ?? 3);
const postgres = withPostgres();

async function killUnderLoad(test: TestContext, place: Place, kills: number, afterKill = async () => {}) {
  const load = new Load(await seed(place, ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h']));
  for (let round = 0; ; round += 1) {
    const server = await serve(test, place);
    await load.askAgain(server);
    if (round === kills) {
      await load.settle(server);
      expect(await server.stop('SIGTERM')).toMatchObject({ code: 0, err: '' });
      return load.audit(place);
    }
    await load.during(server, round, () => server.stop('SIGKILL'));
    expect(server.log()).toEqual([]);
    await afterKill();
  }
}

describe.concurrent('SIGKILL under load', { timeout: 120_000 + KILLS * 20_000 }, () => {
  it.for([
    ['SQLite', KILLS],
    ['PostgreSQL', Math.ceil(KILLS / 5)],
  ] as const)('on %s, %i times, loses no acknowledged write and doubles none', async ([database, kills], test) => {
    const databaseUrl = database === 'PostgreSQL' ? await postgres.newSchema() : undefined;
    const place = { folder: newFolder(test), databaseUrl };
    const { faults, ...totals } = await killUnderLoad(test, place, kills);
    console.info(database, { kills, ...totals });
    expect(faults).toEqual([]);
    expect(totals.unanswered).toBeGreaterThanOrEqual(kills);
    expect(await withStore(place, (store) => store.isSound())).toBe(true);
  });

  it('is seen to lose writes if the log of recent commits is thrown away', async (test) => {
    const place = { folder: newFolder(test) };
    const { faults } = await killUnderLoad(test, place, 1, async () => rmSync(join(place.folder, 'pitchin.db-wal')));
    expect(faults).toContainEqual(expect.stringMatching(/^lost: /));
  });

  it('is seen to double writes if the keys of requests are forgotten', async (test) => {
    const place = { folder: newFolder(test) };
    const forget = () => withStore(place, async ({ db }) => void (await sql`delete from requests`.execute(db)));
    const { faults } = await killUnderLoad(test, place, 1, forget);
    expect(faults).toContainEqual(expect.stringMatching(/^doubled: /));
  });
});
