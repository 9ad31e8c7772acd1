import { errorCode } from '../locales/failure.ts';
import type { StoreFault } from '../schema/health.ts';
import { touchNoRow, touchPostgresDisk, touchSqliteDisk } from '../store/write/probe-rows.ts';
import type { Households } from './work/households.ts';

const NO_PRIVILEGE = '42501';

/** Rejects as a command would now. Only a disk that has failed is written to, so that health checks wear out none. */
export async function probeWriting(households: Households, after: StoreFault | undefined): Promise<void> {
  const { store } = households;
  await store.checkFile?.();
  await households.writeRows([touchNoRow]);
  if (after !== 'disk_full' && after !== 'disk_failing') return;
  await households.writeRows([store.shared ? touchPostgresDisk : touchSqliteDisk]).catch((error: unknown) => {
    // Without the right to temporary tables, it is the next command that finds out.
    if (errorCode(error) !== NO_PRIVILEGE) throw error;
  });
}
