import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { sql } from 'kysely';
import { expect, it } from 'vitest';
import { householdWake, timerWake } from '../../src/engines/settle/wake.ts';
import { MINUTE } from '../../src/engines/time/zone.ts';
import { openSqlite } from '../../src/store/sqlite.ts';
import { anyPlan, type Plan, SEED } from './plans.ts';
import { HOME, Server } from './server.ts';

/** Counted in SQLite's own log, where only a commit's last frame gives the size of the database. */
function commitsInLog(file: string) {
  const log = readFileSync(`${file}-wal`);
  let commits = 0;
  for (let frame = 32; frame < log.length; frame += 24 + log.readUInt32BE(8)) {
    if (log.readUInt32BE(frame + 4) > 0) commits += 1;
  }
  return commits;
}

type Counter = (act: () => Promise<unknown>) => Promise<number>;

async function onDisk(plan: Plan, check: (server: Server, commitsOf: Counter) => Promise<void>) {
  const folder = mkdtempSync(join(tmpdir(), 'pitchin-commits-'));
  const store = await openSqlite({ folder, access: 'owner', create: true });
  const server = await Server.found(store, plan);
  try {
    await check(server, async (act) => {
      await sql`pragma wal_checkpoint(truncate)`.execute(store.db);
      await act();
      return commitsInLog(join(folder, 'pitchin.db'));
    });
  } finally {
    await server.stop();
    await store.close();
    rmSync(folder, { recursive: true });
  }
}

async function nextWake(server: Server) {
  return timerWake(await server.household()) ?? Number.POSITIVE_INFINITY;
}

const SAMPLE = { seed: SEED, numRuns: 2, endOnFailure: true };

it("takes one commit for an instant's settling however many chores it touches, and none in between", async () => {
  let mostChores = 0;
  const check = (plan: Plan) =>
    onDisk(plan, async (server, commitsOf) => {
      for (const { at, wishes } of [...plan.bursts, { at: plan.end, wishes: [] }]) {
        for (let wake = await nextWake(server); wake <= at; wake = await nextWake(server)) {
          expect(await commitsOf(() => server.clock.advanceTo(wake - 1))).toBe(0);
          expect(await commitsOf(() => server.clock.advanceTo(wake))).toBe(1);
          expect(await commitsOf(() => server.households.wake(HOME)), 'settling twice').toBe(0);
          const history = server.published.at(-1)?.history ?? [];
          const chores = new Set(history.flatMap(({ signal }) => ('chore' in signal ? [signal.chore] : [])));
          mostChores = Math.max(mostChores, chores.size);
        }
        await server.clock.advanceTo(at);
        for (const wish of wishes.slice(0, 15)) {
          const command = await server.commandFor(wish);
          expect(await commitsOf(() => server.send(command, crypto.randomUUID())), command.type).toBe(1);
        }
      }
    });
  await fc.assert(fc.asyncProperty(anyPlan(300, 30), check), SAMPLE);
  expect(mostChores).toBeGreaterThan(100);
});

it('stores and publishes nothing of a settling whose commit fails, and later stores it under its true time', async () => {
  const check = (plan: Plan) =>
    onDisk(plan, async (server, commitsOf) => {
      const { db } = server.store;
      const wake = householdWake(await server.household()) ?? 0;
      await server.clock.advanceTo(wake - 1);
      const before = await server.archive();
      const published = server.published.length;

      await sql`create trigger fail before insert on history begin select raise(abort, 'disk full'); end`.execute(db);
      expect(await commitsOf(() => server.clock.advanceTo(wake))).toBe(0);
      expect(await server.archive()).toEqual(before);
      expect(server.published).toHaveLength(published);
      expect(server.log.lines.map(({ key }) => key)).toEqual(['log.wake_failed']);

      await sql`drop trigger fail`.execute(db);
      expect(await commitsOf(() => server.clock.advanceTo(wake + MINUTE))).toBe(1);
      const added = (await server.archive()).history.slice(before.history.length);
      expect(new Set(added.map(({ at }) => at))).toEqual(new Set([wake]));
    });
  await fc.assert(fc.asyncProperty(anyPlan(40, 30), check), SAMPLE);
});
