import { z } from 'zod';
import { Timestamp } from './basics.ts';
import { HOUSEHOLD, type Operation } from './operation.ts';

export const BackupReason = z.enum(['nightly', 'manual', 'before-upgrade', 'before-restore']);
export type BackupReason = z.infer<typeof BackupReason>;

export const BackupView = z.object({ id: z.string(), at: Timestamp, reason: BackupReason }).meta({ id: 'Backup' });
export type BackupView = z.infer<typeof BackupView>;

const path = `${HOUSEHOLD}/backups` as const;

export const backupOperations = {
  list_backups: { method: 'get', path, response: z.array(BackupView) },
  restore_backup: {
    method: 'post',
    path: `${path}/{backup}/restore`,
    /** Restoring `replaced` undoes it. */
    response: z.object({ replaced: BackupView }),
  },
} as const satisfies Record<string, Operation>;
