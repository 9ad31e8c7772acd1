// A backup is unpacked and brought up to date beside the store, and only then takes its place, in one commit.
import { hasRole } from '../engines/household/access.ts';
import { currentMembers, findMember } from '../engines/household/lookup.ts';
import { errorCode, Failure } from '../locales/failure.ts';
import type { Id } from '../schema/basics.ts';
import type { Household } from '../schema/records.ts';
import { unpackBackup } from '../store/backup-file.ts';
import { type Head, headOf } from '../store/heads.ts';
import { sequencesOf } from '../store/households.ts';
import { countRunningServers } from '../store/leases.ts';
import type { Backup, Shelf } from '../store/shelf.ts';
import { openThrowaway } from '../store/sqlite.ts';
import type { Store } from '../store/tables.ts';
import type { RowWrite } from '../store/write/change.ts';
import { replaceAll, replaceContent } from '../store/write/copy-rows.ts';
import { BrokenHousehold, blaming } from './work/broken.ts';
import { Households } from './work/households.ts';
import { catchUpInFull, finish } from './work/pipeline.ts';

export class LockedOut extends Error {}

export function withUnpacked<Result>(
  shelf: Shelf,
  file: string,
  household: Id | undefined,
  use: (unpacked: Store) => Promise<Result>,
): Promise<Result> {
  return shelf.withScratchFile(async (scratch) => {
    await unpackBackup(file, scratch, household);
    const unpacked = await openThrowaway(scratch);
    return use(unpacked).finally(() => unpacked.close());
  });
}

/**
 * What was done since the backup is lost, so that time blames nobody. History goes on above `sequence`, since screens
 * and webhooks have been told the numbers up to there.
 */
async function bringUpToDate(unpacked: Households, id: Id, sequence: number, actor: Id | null): Promise<Household> {
  const household = await unpacked.asStored(id, async (work) => {
    const from = work.household.settled_at;
    work.change({ sequence: Math.max(sequence, work.household.sequence) });
    work.blameless = true;
    await catchUpInFull(work, unpacked.store);
    work.actor = actor;
    work.emit({ type: 'backup_restored', from });
    finish(work);
  });
  if (!household) throw new Failure('failures.not_in_backup', { id });
  return household;
}

function on(store: Store, { now, newId }: Households): Households {
  return new Households({ store, now, newId });
}

/**
 * For a server that is stopped. Returns the backup of what it replaced, if there was anything. A household that is
 * broken in the backup comes back as it is, so that the others can.
 */
export async function restoreAll(
  households: Households,
  shelf: Shelf,
  unpacked: Store,
  onBroken: (broken: BrokenHousehold) => void,
): Promise<Backup | undefined> {
  const { store } = households;
  const running = store.shared ? await countRunningServers(store.db) : 0;
  if (running > 0) throw new Failure('failures.database_in_use', { count: running });
  const sequences = await sequencesOf(store);
  const restored = on(unpacked, households);
  for (const id of (await sequencesOf(unpacked)).keys()) {
    await blaming(id, () => bringUpToDate(restored, id, sequences.get(id) ?? 0, null)).catch((error: unknown) =>
      error instanceof BrokenHousehold ? onBroken(error) : Promise.reject(error),
    );
  }
  const label = { at: households.now(), reason: 'before-restore' } as const;
  const replaced = sequences.size > 0 ? await shelf.add(label, store.backUp) : undefined;
  await households.writeRows([replaceAll(unpacked.db)]);
  return replaced;
}

/** `admin` is null for the operator. Returns the backup of what it replaced, if the household was there. */
export async function restoreHousehold(
  households: Households,
  shelf: Shelf,
  unpacked: Store,
  { id, admin }: { id: Id; admin: Id | null },
): Promise<Backup | undefined> {
  let replaced: Backup | undefined;
  const prepare = async (current: Head | undefined): Promise<RowWrite> => {
    const household = await bringUpToDate(on(unpacked, households), id, current?.sequence ?? 0, admin);
    if (admin !== null && !hasRole(findMember(household, admin), 'admin')) throw new LockedOut();
    if (!current) return replaceAll(unpacked.db, id);
    const label = { at: households.now(), reason: 'before-restore', household: id } as const;
    replaced = await shelf.add(label, (file) => households.store.backUp(file, id));
    const members = currentMembers(household).map((member) => member.id);
    return replaceContent(unpacked.db, id, current.version, members);
  };
  await households
    .replace(id, (stored) => prepare(stored && { version: stored.version, sequence: stored.household.sequence }))
    .catch(async (error: unknown) => {
      // A household that cannot be loaded is just what a backup is for, and has no work under way to wait for.
      if (!(error instanceof BrokenHousehold)) throw error;
      await households.writeRows([await prepare(await headOf(households.store, id))]);
    })
    .catch((error: unknown) => {
      const isTaken = /^(23505|SQLITE_CONSTRAINT)/.test(errorCode(error));
      throw isTaken ? new Failure('failures.restore_conflict') : error;
    });
  return replaced;
}
