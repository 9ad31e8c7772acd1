import { Failure, isDiskFull } from '../locales/failure.ts';
import { LockedOut, restoreHousehold, withUnpacked } from '../managers/restore.ts';
import { adminRefusal } from '../managers/work/admin.ts';
import type { BackupView, backupOperations } from '../schema/backups.ts';
import type { Id } from '../schema/basics.ts';
import { type Answer, accept, refuse } from '../schema/refusals.ts';
import { backupHolds } from '../store/backup-file.ts';
import type { Backup, Shelf } from '../store/shelf.ts';
import { timestamp } from '../views/wording.ts';
import type { Routes } from './context.ts';

const UNREADABLE = ['failures.bad_backup', 'failures.damaged_backup', 'failures.newer_backup'];
const UNWRITABLE = ['failures.backup_failed', 'failures.unwritable_backups'];

function backupView({ id, at, reason }: Backup): BackupView {
  return { id, at: timestamp(at), reason };
}

async function backupsOf(shelf: Shelf, id: Id): Promise<Backup[]> {
  const own: Backup[] = [];
  for (const backup of await shelf.list()) {
    if ((backup.household ?? id) === id && (await backupHolds(backup.file, id))) own.push(backup);
  }
  return own;
}

export const backupRoutes: Routes<typeof backupOperations> = {
  async list_backups({ households, shelf, actor }): Promise<Answer<BackupView[]>> {
    const refusal = await adminRefusal(households, actor);
    return refusal ? refuse(refusal) : accept((await backupsOf(shelf, actor.household)).map(backupView));
  },
  async restore_backup({ households, shelf, actor, params, log, http }): Promise<Answer<{ replaced: BackupView }>> {
    const refusal = await adminRefusal(households, actor);
    if (refusal) return refuse(refusal);
    const { household: id, member: admin } = actor;
    const backup = (await backupsOf(shelf, id)).find((other) => other.id === params.backup);
    if (!backup) return refuse({ code: 'not_found' });
    try {
      const replaced = await withUnpacked(shelf, backup.file, id, (unpacked) =>
        restoreHousehold(households, shelf, unpacked, { id, admin }),
      );
      return replaced ? accept({ replaced: backupView(replaced) }) : refuse({ code: 'not_found' });
    } catch (error) {
      if (error instanceof LockedOut) return refuse({ code: 'not_in_backup' });
      const key = error instanceof Failure ? error.key : '';
      const isUnwritable = UNWRITABLE.includes(key) || isDiskFull(error);
      if (!isUnwritable && !UNREADABLE.includes(key)) throw error;
      log.error('log.restore_failed', { household: id, backup: backup.id, request_id: http.get('requestId') }, error);
      return refuse({ code: isUnwritable ? 'no_room_to_restore' : 'bad_backup' });
    }
  },
};
