import { errorCode } from '../locales/failure.ts';
import type { Id } from '../schema/basics.ts';
import type { StoreFault } from '../schema/health.ts';
import { loadChannels } from '../store/channels.ts';
import { findConnection } from '../store/connections.ts';
import { listWebhooks } from '../store/webhooks.ts';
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

/** Rejects if the household, or anything that it is connected through, cannot be read or brought up to date. */
export async function probeHousehold(households: Households, id: Id): Promise<void> {
  const { store } = households;
  await households.wake(id);
  await households.read(id);
  await loadChannels(store, id);
  await listWebhooks(store, id);
  for (const kind of ['home_assistant', 'mqtt'] as const) await findConnection(store, id, kind);
}
