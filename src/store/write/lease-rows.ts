// Which of several servers listens to each bot, number, Home Assistant and broker.
import type { Id } from '../../schema/basics.ts';
import { ChatChannel } from '../../schema/channels.ts';
import type { ConnectionKind } from '../../schema/home/connections.ts';
import { isUnheld } from '../leases.ts';
import type { Database } from '../tables.ts';
import type { RowWrite } from './change.ts';

export type Leased = { household: Id } & ({ channel: ChatChannel } | { kind: ConnectionKind });

/** Takes up to `most` of each sort that no running server has, and resolves to whether there may be more. */
export async function takeUnheld(db: Database, holder: Id, most: number): Promise<boolean> {
  const channels = await db
    .selectFrom('channels')
    .select(['household_id', 'channel'])
    .where('channel', 'in', ChatChannel.options)
    .where(isUnheld(db))
    .limit(most)
    .forUpdate()
    .skipLocked()
    .execute();
  for (const row of channels) {
    await db
      .updateTable('channels')
      .set({ holder })
      .where(({ and }) => and(row))
      .execute();
  }
  const connections = await db
    .selectFrom('connections')
    .select(['household_id', 'kind'])
    .where(isUnheld(db))
    .limit(most)
    .forUpdate()
    .skipLocked()
    .execute();
  for (const row of connections) {
    await db
      .updateTable('connections')
      .set({ holder })
      .where(({ and }) => and(row))
      .execute();
  }
  return channels.length === most || connections.length === most;
}

export function releaseHeld(holder: Id): RowWrite {
  return async (db) => {
    for (const table of ['channels', 'connections'] as const) {
      await db.updateTable(table).set({ holder: null }).where('holder', '=', holder).execute();
    }
  };
}

/** Dropped if another server has taken the connection over. */
export function ifHeld(leased: Leased, holder: Id, write: RowWrite): RowWrite {
  return async (db) => {
    const { household } = leased;
    const row =
      'channel' in leased
        ? db
            .selectFrom('channels')
            .where('household_id', '=', household)
            .where('channel', '=', leased.channel)
            .select('holder')
            .forUpdate()
        : db
            .selectFrom('connections')
            .where('household_id', '=', household)
            .where('kind', '=', leased.kind)
            .select('holder')
            .forUpdate();
    if ((await row.executeTakeFirst())?.holder === holder) await write(db);
  };
}
