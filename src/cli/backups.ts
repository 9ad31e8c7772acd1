import { Failure } from '../locales/failure.ts';
import { restoreAll, restoreHousehold, withUnpacked } from '../managers/restore.ts';
import { Id } from '../schema/basics.ts';
import { sequencesOf } from '../store/households.ts';
import { shelfOf } from '../store/open.ts';
import type { Shelf } from '../store/shelf.ts';
import { setAside } from '../store/sqlite.ts';
import { type Io, language } from './io.ts';
import { DEFAULT_DATA, type StoreFlags } from './options.ts';
import { choicesIn, withHouseholds } from './store.ts';

export interface RestoreFlags extends StoreFlags {
  all?: boolean;
  household?: string;
}

const OWNER = { access: 'owner', create: true } as const;

const NOT_THE_FILES_FAULT = /^SQLITE_(BUSY|LOCKED|READONLY|NOMEM|IOERR_(WRITE|FSYNC|SHM))/;

function shelfFor({ data, backups }: StoreFlags): Shelf {
  return shelfOf({ folder: data || DEFAULT_DATA, backups });
}

export function backUp(io: Io, flags: StoreFlags): Promise<void> {
  return withHouseholds(io, flags, { access: 'guest', create: false }, async ({ store, now }) => {
    const { file } = await shelfFor(flags).add({ at: now(), reason: 'manual' }, store.backUp);
    io.out(language.t('backups.made', { file }));
  });
}

export async function restore(io: Io, file: string | undefined, flags: RestoreFlags): Promise<void> {
  const { t } = language;
  const shelf = shelfFor(flags);
  if (file === undefined) {
    const files = (await shelf.list()).map((backup) => backup.file);
    return io.out(files.length > 0 ? files.join('\n') : t('backups.none', { folder: shelf.folder }));
  }
  const { all = false, household: id } = flags;
  if (id !== undefined && !Id.safeParse(id).success) throw new Failure('failures.not_in_backup', { id });

  await withUnpacked(shelf, file, id, async (unpacked) => {
    const count = (await sequencesOf(unpacked)).size;
    if (count === 0) throw id ? new Failure('failures.not_in_backup', { id }) : new Failure('failures.empty_backup');
    if (all === (id !== undefined)) throw new Failure('failures.restore_what', { choices: await choicesIn(unpacked) });
    if (all && !flags.databaseUrl && !(await canBeOpened(io, flags))) {
      io.out(t('backups.set_aside', { file: setAside(flags.data || DEFAULT_DATA, shelf, io.clock.now()) }));
    }
    const replaced = await withHouseholds(io, flags, OWNER, (households) =>
      id
        ? restoreHousehold(households, shelf, unpacked, { id, admin: null })
        : restoreAll(households, shelf, unpacked, ({ key, facts }) => io.err(t(key, facts))),
    );
    if (replaced) io.out(t('backups.replaced', { file: replaced.file }));
    io.out(t('backups.restored', { count }));
  });
}

/** A damaged database, or one from a newer Pitchin, is just what a backup is for. */
function canBeOpened(io: Io, flags: StoreFlags): Promise<boolean> {
  return withHouseholds(io, flags, OWNER, ({ store }) => store.isSound()).catch((error: unknown) => {
    const isTheFile =
      error instanceof Failure &&
      ['failures.bad_database', 'faults.damaged_file', 'failures.newer_database'].includes(error.key) &&
      !NOT_THE_FILES_FAULT.test(String(error.facts.code));
    if (isTheFile) return false;
    throw error;
  });
}
