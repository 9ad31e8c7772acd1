import { readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { describe, expect, it, onTestFinished } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/engines/time/zone.ts';
import { SimulatedClock } from '../../src/runtime/clock.ts';
import { backUpNightly } from '../../src/runtime/nightly-backup.ts';
import { Shelf } from '../../src/store/shelf.ts';
import { receiver } from '../feeds/receiver.ts';
import { scratch, scratchFile } from '../support/cli.ts';
import { testServer } from '../support/server.ts';

async function backedUp() {
  const server = await testServer({ backups: scratch(), outside: {} });
  const home = await server.household();
  const { store, now } = server.households;
  const backup = await server.shelf.add({ at: now(), reason: 'nightly' }, store.backUp);
  const anasPoints = async () => (await home.sam.get('board')).members[0].points;
  return { server, ...home, backup, anasPoints, restore: `backups/${backup.id}/restore` };
}

describe('an admin', () => {
  it('goes back to a backup while the server runs, stays signed in, and can undo that', async () => {
    const { server, sam, pat, restore, anasPoints } = await backedUp();
    await pat.post('chores/Dishes/complete', { member: 'Ana' });
    await server.at('2027-03-01T09:00');

    const { body } = await sam.post(restore);
    expect(await anasPoints()).toBe(0);
    expect((await sam.get('history')).entries[0].sentence).toMatch(/restored from a backup, as it stood on .*8:00/);
    expect(await sam.get('backups')).toMatchObject([{ reason: 'before-restore' }, { reason: 'nightly' }]);
    await sam.post(`backups/${body.replaced.id}/restore`);
    expect(await anasPoints()).toBe(5);
    await server.at('2027-03-02T09:00');
    await pat.post('chores/Dishes/complete', { member: 'Ana' });
    expect([await anasPoints(), server.logged]).toEqual([10, []]);
  });

  it('can still undo it after trying several backups', async () => {
    const { sam, pat, restore, anasPoints } = await backedUp();
    await pat.post('chores/Dishes/complete', { member: 'Ana' });
    const { body } = await sam.post(restore);
    for (let more = 0; more < 4; more += 1) await sam.post(restore);
    expect((await sam.post(`backups/${body.replaced.id}/restore`)).status).toBe(200);
    expect(await anasPoints()).toBe(5);
  });

  it('keeps a webhook, which hears of it at once and is told nothing twice', async () => {
    const { server, sam, pat, restore } = await backedUp();
    const far = await receiver();
    await sam.post('webhooks', { name: 'Hub', url: far.url, events: ['claim_approved', 'backup_restored'] });
    const afterwards = async (done: Promise<{ status: number }>) => {
      expect((await done).status).toBe(200);
      await server.channels.webhooks.idle();
      return far.types();
    };
    const dishes = () => pat.post('chores/Dishes/complete', { member: 'Ana' });
    await afterwards(dishes());
    expect(await afterwards(sam.post(restore))).toEqual(['claim_approved', 'backup_restored']);
    expect(await afterwards(dishes())).toEqual(['claim_approved', 'backup_restored', 'claim_approved']);
  });

  it('is told when the disk is full, and loses nothing', async () => {
    const { server, sam, pat, restore, anasPoints } = await backedUp();
    const { store, now } = server.households;
    const chores = Array.from({ length: 30 }, (_, index) => `Chore ${index}`);
    for (const name of chores) await sam.post('chores', { name, description: 'x'.repeat(1000), assignees: ['Ana'] });
    const large = await server.shelf.add({ at: now(), reason: 'manual' }, store.backUp);
    await sam.post(restore);
    await pat.post('chores/Dishes/complete', { member: 'Ana' });
    // SQLite then fails as it does on a full disk.
    await sql`vacuum`.execute(store.db);
    await sql`pragma max_page_count = 1`.execute(store.db);

    expect((await sam.post(`backups/${large.id}/restore`)).body.code).toBe('no_room_to_restore');
    expect([await anasPoints(), (await sam.get('board')).chores.length]).toEqual([5, 1]);
  });

  it('is the only one who may, and only for their own household', async () => {
    const { server, sam, pat, token, restore } = await backedUp();
    const later = await server.household();
    const reader = await token({ member: 'Sam', scope: 'read_only' });
    for (const other of [pat, reader]) {
      expect([(await other.send('GET', 'backups')).status, (await other.post(restore)).status]).toEqual([403, 403]);
    }
    await sam.post(restore);
    expect(await later.sam.get('backups')).toEqual([]);
    expect((await later.sam.post(restore)).status).toBe(404);
    expect((await sam.post('backups/..%2Fpitchin/restore')).status).toBe(404);
  });

  it('is not locked out by one from before they were an admin', async () => {
    const { sam, pat, restore } = await backedUp();
    await sam.send('PATCH', 'members/Pat', { role: 'admin' });
    expect((await pat.post(restore)).body.code).toBe('not_in_backup');
    expect(await pat.get('backups')).toHaveLength(1);
  });

  it('is told when a backup is damaged', async () => {
    const { sam, backup, restore } = await backedUp();
    const bytes = readFileSync(backup.file);
    writeFileSync(backup.file, bytes.fill(7, bytes.length - 8192));
    expect((await sam.post(restore)).body.code).toBe('bad_backup');
  });
});

describe('the nightly backup', () => {
  async function running(folder: string) {
    const clock = new SimulatedClock(new Date(2027, 0, 4, 12).getTime());
    const server = await testServer({ clock });
    await server.household([]);
    const shelf = new Shelf(folder);
    const start = () => backUpNightly(server.core, shelf, clock, '03:30');
    const stop = start();
    onTestFinished(stop);
    const times = async () => (await shelf.list()).map(({ at }) => new Date(at).toTimeString().slice(0, 5));
    return { server, shelf, start, stop, times, wait: (time: number) => clock.advanceTo(clock.now() + time) };
  }

  it('is made up for after a start, once, and then taken at its time', async () => {
    const { start, stop, times, wait } = await running(scratch());
    await wait(HOUR);
    await stop();
    onTestFinished(start());
    await wait(2 * DAY);
    expect(await times()).toEqual(['03:30', '03:30', '12:05']);
  });

  it('is tried again each hour, and logged, while it fails', async () => {
    const { server, wait } = await running(scratchFile('a-file', ''));
    await wait(HOUR + 10 * MINUTE);
    expect(server.logged).toEqual([expect.stringContaining('backup failed'), expect.stringContaining('backup failed')]);
  });

  it('is private while it is written, and first clears away what a killed one left', async () => {
    const shelf = new Shelf(scratch());
    const left = join(shelf.folder, 'old.partial');
    writeFileSync(left, '');
    utimesSync(left, 0, 0);
    await shelf.add({ at: 0, reason: 'nightly' }, async (file) => {
      expect([statSync(file).mode & 0o777, readdirSync(shelf.folder).length]).toEqual([0o600, 1]);
    });
  });

  it('leaves a week of nights and four older weeks, and removes nothing else', async () => {
    const shelf = new Shelf(scratch());
    const add = (day: number, reason: 'nightly' | 'manual' | 'before-restore', household?: string) =>
      shelf.add({ at: day * DAY, reason, household }, async (file) => writeFileSync(file, ''));
    for (let day = 1; day <= 5; day += 1) await Promise.all([add(day, 'manual'), add(day, 'before-restore', 'a')]);
    await add(1, 'before-restore', 'b');
    for (let day = 1; day <= 70; day += 1) await add(day, 'nightly');

    const days = async (wanted: string) =>
      (await shelf.list()).filter(({ reason }) => reason === wanted).map(({ at }) => at / DAY);
    expect(await days('nightly')).toEqual([70, 69, 68, 67, 66, 65, 64, 63, 56, 49, 42]);
    expect(await days('manual')).toEqual([5, 4, 3, 2, 1]);
    expect(await days('before-restore')).toEqual([5, 4, 3, 1]);
  });
});
