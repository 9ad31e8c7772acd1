// The database as a whole, its disk, and its backups.
import { existsSync } from 'node:fs';
import { stat, statfs } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { HOUR, MINUTE } from '../engines/time/zone.ts';
import type { Language } from '../locales/translate.ts';
import { aheadOfTheClock } from '../runtime/core.ts';
import { firstEntryAt } from '../store/checkup.ts';
import { MIGRATIONS, versionOf } from '../store/migrations.ts';
import type { Backup, Shelf } from '../store/shelf.ts';
import type { Store } from '../store/tables.ts';
import { fault, fine, type Patient, type Verdict } from './finding.ts';

const MEGABYTE = 1_000_000;
const SPARE_BYTES = 100 * MEGABYTE;
/** A night, and half a day for the hourly attempts after it. */
const OLDEST_BACKUP = 36 * HOUR;
/** Servers that share a database hold leases of seconds. */
const LARGEST_SKEW = MINUTE;

export async function checkVersion(store: Store, language: Language): Promise<Verdict> {
  const tables = await store.db.introspection.getTables();
  const version = tables.some(({ name }) => name === 'migrations') ? await versionOf(store.db) : 0;
  if (version > MIGRATIONS.length) return fault(language, 'failures.newer_database');
  if (version < MIGRATIONS.length) return fault(language, 'doctor.version.behind', { version });
  return fine(language, 'doctor.version.fine', { version });
}

export async function checkIntegrity(store: Store, language: Language): Promise<Verdict> {
  return (await store.isSound())
    ? fine(language, 'doctor.integrity.fine')
    : fault(language, 'doctor.integrity.damaged');
}

export async function checkClock({ store, households, now, language }: Patient): Promise<Verdict> {
  const [ahead] = await aheadOfTheClock({ store, now: () => now });
  if (ahead) {
    const name = households.find(({ id }) => id === ahead.id)?.name ?? ahead.id;
    return fault(language, 'doctor.clock.behind', { name, at: new Date(ahead.settled_at).toISOString() });
  }
  return fine(language, 'doctor.clock.fine');
}

export async function checkSkew(store: Store, now: () => number, language: Language): Promise<Verdict[]> {
  const theirs = await store.time?.();
  const skew = theirs === undefined ? 0 : Math.abs(theirs - now());
  return skew > LARGEST_SKEW ? [fault(language, 'doctor.clock.skewed', { minutes: Math.round(skew / MINUTE) })] : [];
}

async function lastBackup(shelf: Shelf, now: number): Promise<Backup | undefined> {
  // One that is dated ahead was made under a wrong clock, and says nothing of its age.
  return (await shelf.list()).find(({ household, at }) => household === undefined && at <= now + HOUR);
}

function nearestFolder(path: string): string {
  return existsSync(path) || dirname(path) === path ? path : nearestFolder(dirname(path));
}

/** There must be room for one more copy. `file` is the database, if it is SQLite. */
export async function checkDisk(
  shelf: Shelf,
  file: string | null,
  now: number,
  language: Language,
): Promise<Verdict[]> {
  const copied = [file, (await lastBackup(shelf, now))?.file].flatMap((path) =>
    path && existsSync(path) ? [path] : [],
  );
  const sizes = await Promise.all(copied.map(async (path) => (await stat(path)).size));
  const needed = Math.ceil((SPARE_BYTES + Math.max(0, ...sizes)) / MEGABYTE);
  const disks = new Map<number, Verdict>();
  for (const folder of [...(file ? [dirname(file)] : []), shelf.folder]) {
    const there = nearestFolder(resolve(folder));
    const [{ dev }, { bavail, bsize }] = await Promise.all([stat(there), statfs(there)]);
    const facts = { folder, free: Math.floor((bavail * bsize) / MEGABYTE), needed };
    if (disks.has(dev)) continue;
    disks.set(
      dev,
      facts.free < needed ? fault(language, 'doctor.disk.low', facts) : fine(language, 'doctor.disk.fine', facts),
    );
  }
  return [...disks.values()];
}

export async function checkBackup(
  { store, now, language }: Patient,
  shelf: Shelf,
  isNightly: boolean,
): Promise<Verdict> {
  const last = await lastBackup(shelf, now);
  const facts = { folder: shelf.folder, hours: Math.max(0, Math.floor((now - (last?.at ?? now)) / HOUR)) };
  if (last && now - last.at <= OLDEST_BACKUP) return fine(language, 'doctor.backup.fine', facts);
  if (!isNightly) return fine(language, 'doctor.backup.off', { ...facts, some: String(last !== undefined) });
  if (last) return fault(language, 'doctor.backup.old', facts);
  const isNew = now - ((await firstEntryAt(store)) ?? now) <= OLDEST_BACKUP;
  return isNew ? fine(language, 'doctor.backup.not_yet') : fault(language, 'doctor.backup.none', facts);
}
