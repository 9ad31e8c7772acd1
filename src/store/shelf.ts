// The folder of backups. A file's name says when and why it was made, so the folder needs no index.
import { randomUUID } from 'node:crypto';
import { open, readdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { DAY } from '../engines/time/zone.ts';
import { errorCode, errorText, Failure } from '../locales/failure.ts';
import { BackupReason } from '../schema/backups.ts';
import type { Id, Instant } from '../schema/basics.ts';
import { prepareFolder } from './folder.ts';

export interface Label {
  at: Instant;
  reason: BackupReason;
  /** If it holds that one alone. */
  household?: Id;
}

export interface Backup extends Label {
  /** Its name, without `.db`. */
  id: string;
  file: string;
}

const NAME = new RegExp(
  `^(\\d{4}-\\d\\d-\\d\\dT\\d\\d)(\\d\\d)(\\d\\d)Z-(${BackupReason.options.join('|')})(?:-([\\w-]+))?\\.db$`,
);
const NIGHTS_KEPT = 7;
const WEEKS_KEPT = 4;
const OTHERS_KEPT = 3;
const TRIES_KEPT = 30;

export function stampOf(at: Instant): string {
  return new Date(at).toISOString().replace(/:|\.\d+/g, '');
}

export class Shelf {
  constructor(readonly folder: string) {}

  /** Newest first. */
  async list(): Promise<Backup[]> {
    const names = await readdir(this.folder).catch((error: unknown) =>
      errorCode(error) === 'ENOENT' ? [] : Promise.reject(this.#failure(error)),
    );
    return names.flatMap((name) => this.#backupNamed(name) ?? []).sort((a, b) => b.at - a.at);
  }

  /** A backup appears whole or not at all, and older ones go only once it is on disk. */
  async add(label: Label, write: (file: string) => Promise<void>): Promise<Backup> {
    const backup = await this.withScratchFile(async (partial) => {
      await write(partial);
      await sync(partial, 'r+');
      const named = await this.#unused(label);
      await rename(partial, named.file);
      // Windows cannot sync a folder.
      await sync(this.folder, 'r').catch(() => {});
      return named;
    }).catch((error: unknown) => Promise.reject(this.#failure(error)));
    await this.#rotate(backup);
    return backup;
  }

  /** Here and not in the system's temporary folder, which is often too small, or memory. */
  async withScratchFile<Result>(use: (file: string) => Promise<Result>): Promise<Result> {
    prepareFolder(this.folder, 'failures.unwritable_backups');
    const file = join(this.folder, `${randomUUID()}.partial`);
    await this.#sweep();
    try {
      // It holds every secret from its first byte on, and the folder may be one that others can read.
      await writeFile(file, '', { mode: 0o600 });
      return await use(file);
    } finally {
      await Promise.all(['', '-journal', '-wal', '-shm'].map((suffix) => rm(file + suffix, { force: true })));
    }
  }

  #failure(error: unknown): Failure {
    if (error instanceof Failure) return error;
    return new Failure('failures.backup_failed', { folder: this.folder, cause: errorText(error) });
  }

  #backupNamed(name: string): Backup | undefined {
    const [, hour, minute, second, reason, household] = NAME.exec(name) ?? [];
    const at = Date.parse(`${hour}:${minute}:${second}Z`);
    if (Number.isNaN(at)) return undefined;
    return { id: name.slice(0, -3), file: join(this.folder, name), at, reason: BackupReason.parse(reason), household };
  }

  async #unused(label: Label): Promise<Backup> {
    const taken = new Set((await this.list()).map(({ id }) => id));
    for (let at = label.at - (label.at % 1000); ; at += 1000) {
      const id = [stampOf(at), label.reason, label.household].filter(Boolean).join('-');
      if (!taken.has(id)) return { ...label, at, id, file: join(this.folder, `${id}.db`) };
    }
  }

  async #rotate(added: Backup): Promise<void> {
    const isAlike = ({ reason, household }: Backup): boolean =>
      reason === added.reason && household === added.household;
    const alike = (await this.list()).filter(isAlike);
    const kept = keptOf(alike, added);
    // With a clock that was once ahead, the one just made is not the newest.
    for (const backup of alike)
      if (!kept.includes(backup) && backup.id !== added.id) await rm(backup.file, { force: true });
  }

  /** Removes what a process that was killed left behind. It may be what fills the disk, so this comes before writing. */
  async #sweep(): Promise<void> {
    for (const name of (await readdir(this.folder)).filter((other) => other.includes('.partial'))) {
      const file = join(this.folder, name);
      const changed = await stat(file).catch(() => undefined);
      if (changed && changed.mtimeMs < Date.now() - DAY) await rm(file, { force: true });
    }
  }
}

/** Counted and not aged, so that a server that was off for a month loses none. `alike` are newest first. */
function keptOf(alike: Backup[], { reason, at }: Label): Backup[] {
  if (reason === 'manual') return alike;
  // Someone who tries one backup after another, looking for the right day, must be able to get back to the start.
  if (reason === 'before-restore')
    return alike.slice(0, TRIES_KEPT).filter((backup, index) => index < OTHERS_KEPT || at - backup.at < DAY);
  if (reason !== 'nightly') return alike.slice(0, OTHERS_KEPT);
  // Each week's oldest, so that the choice does not move on with the days.
  const weekly = new Map(alike.slice(NIGHTS_KEPT).map((backup) => [Math.floor(backup.at / (7 * DAY)), backup]));
  return [...alike.slice(0, NIGHTS_KEPT), ...[...weekly.values()].slice(0, WEEKS_KEPT)];
}

async function sync(path: string, flags: string): Promise<void> {
  const handle = await open(path, flags);
  await handle.sync().finally(() => handle.close());
}
