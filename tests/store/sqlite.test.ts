import { copyFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { describe, expect, it } from 'vitest';
import { MIGRATIONS } from '../../src/store/migrations.ts';
import { scratch } from '../support/cli.ts';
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

  it('has one owner at a time, and lets a guest read', async () => {
    const place = { folder: scratch() };
    const home = await foundHome(await open(place));

    await expect(open(place)).rejects.toMatchObject({ key: 'failures.folder_in_use' });
    expect(await visit(await open(place, { access: 'guest' }), home.id).archive()).toEqual(await home.archive());
    await home.store.close();
    await expect(open(place)).resolves.toBeDefined();
  });

  it('gets a backup before an upgrade, which the older version can run on', async () => {
    const folder = scratch();
    const backups = () => readdirSync(folder).filter((name) => name.includes('backup'));
    const archive = await livedIn({ folder });
    expect(backups()).toEqual([]);
    await open({ folder }, { migrations: UPGRADE });

    const name = `pitchin-version-${MIGRATIONS.length}.backup.db`;
    const restored = scratch();
    expect(backups()).toEqual([name]);
    copyFileSync(join(folder, name), join(restored, 'pitchin.db'));
    expect(await visit(await open({ folder: restored }), 'home').archive()).toEqual(archive);
  });
});
