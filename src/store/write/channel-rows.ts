// A household's set-up of a channel, and its health.

import type { Updateable } from 'kysely';
import type { Id, Instant } from '../../schema/basics.ts';
import type { ChannelSettings, OutsideChannel, Trouble } from '../../schema/channels.ts';
import type { Tables } from '../tables.ts';
import type { RowWrite } from './change.ts';

export interface OfChannel {
  household: Id;
  channel: OutsideChannel;
}

function changeChannel({ household, channel }: OfChannel, changes: Updateable<Tables['channels']>): RowWrite {
  return (db) =>
    db
      .updateTable('channels')
      .set(changes)
      .where('household_id', '=', household)
      .where('channel', '=', channel)
      .execute();
}

/** New settings for the same bot or sender keep its links, and give whatever waits another try at once. */
export function saveChannel(
  { household, channel }: OfChannel,
  identity: string,
  settings: ChannelSettings[OutsideChannel],
  now: Instant,
): RowWrite {
  const fresh = { settings: JSON.stringify(settings), sending_fails: 0, listening_fails: 0 } as const;
  return async (db) => {
    await db
      .insertInto('channels')
      .values({
        household_id: household,
        channel,
        identity,
        ...fresh,
        set_up_at: now,
        checked_until: now,
      })
      .onConflict((conflict) => conflict.columns(['household_id', 'channel']).doUpdateSet(fresh))
      .execute();
    const waiting = db.updateTable('outbox').set({ next_at: 0 }).where('household_id', '=', household);
    await waiting.where('channel', '=', channel).where('status', '=', 'queued').execute();
  };
}

export function dropChannel({ household, channel }: OfChannel): RowWrite {
  return async (db) => {
    for (const table of ['channels', 'channel_links', 'channel_codes'] as const) {
      await db.deleteFrom(table).where('household_id', '=', household).where('channel', '=', channel).execute();
    }
    if (channel === 'companion') await db.deleteFrom('phone_notices').where('household_id', '=', household).execute();
    if (channel === 'push') await db.deleteFrom('push_devices').where('household_id', '=', household).execute();
  };
}

/** The last trouble is kept after things work again. */
export function noteHealth(
  of: OfChannel,
  side: 'sending' | 'listening',
  trouble: Trouble | null,
  at: Instant,
): RowWrite {
  const fails = trouble ? 1 : 0;
  return changeChannel(of, {
    ...(side === 'sending' ? { sending_fails: fails } : { listening_fails: fails }),
    ...(trouble && { trouble: JSON.stringify(trouble), trouble_at: at }),
  });
}

export function noteChecked(of: OfChannel, checked_until: Instant): RowWrite {
  return changeChannel(of, { checked_until });
}
