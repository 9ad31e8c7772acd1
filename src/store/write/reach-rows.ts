// How each member is reached: chat links and their codes, the messages heard on them, and push devices.

import type { UpdateQueryBuilder, UpdateResult } from 'kysely';
import type { Id, Instant } from '../../schema/basics.ts';
import type { ChatChannel } from '../../schema/channels.ts';
import type { ChatLink, PushDevice } from '../channels.ts';
import type { Database, Tables } from '../tables.ts';
import type { RowWrite } from './change.ts';

export type OfLink = Pick<ChatLink, 'household' | 'channel' | 'member'>;

function theLink(
  db: Database,
  { household, channel, member }: OfLink,
): UpdateQueryBuilder<Tables, 'channel_links', 'channel_links', UpdateResult> {
  const links = db.updateTable('channel_links').where('household_id', '=', household);
  return links.where('channel', '=', channel).where('member_id', '=', member);
}

export function addLink({ household, member, stopped, ...link }: ChatLink): RowWrite {
  const row = { ...link, household_id: household, member_id: member, switched_at: link.linked_at };
  return (db) =>
    db
      .insertInto('channel_links')
      .values({ ...row, stopped: stopped ? 1 : 0 })
      .execute();
}

/** It also ends any code that the member still has for the channel. */
export function dropLink(of: OfLink): RowWrite {
  return async (db) => {
    const links = db.deleteFrom('channel_links').where('household_id', '=', of.household);
    await links.where('channel', '=', of.channel).where('member_id', '=', of.member).execute();
    await endCodes(of)(db);
  };
}

/** A message fetched late never takes the link back in time. */
export function touchLink(of: OfLink, seen: Pick<ChatLink, 'address' | 'alias' | 'label' | 'heard_at'>): RowWrite {
  return (db) => theLink(db, of).set(seen).where('heard_at', '<=', seen.heard_at).execute();
}

/** Of a STOP and a START, the one that was sent last holds, whichever is heard last. */
export function switchLink(of: OfLink, stopped: boolean, at: Instant): RowWrite {
  return (db) =>
    theLink(db, of)
      .set({ stopped: stopped ? 1 : 0, switched_at: at })
      .where('switched_at', '<=', at)
      .execute();
}

function endCodes({ household, channel, member }: OfLink): RowWrite {
  return (db) => {
    if (channel === 'companion') return Promise.resolve();
    const codes = db.updateTable('channel_codes').set({ expires_at: 0 }).where('household_id', '=', household);
    return codes.where('channel', '=', channel).where('member_id', '=', member).execute();
  };
}

export function addCode(
  of: OfLink & { channel: ChatChannel },
  code: { code_hash: string; issued_at: Instant; expires_at: Instant },
): RowWrite {
  return async (db) => {
    await endCodes(of)(db);
    const row = { household_id: of.household, channel: of.channel, member_id: of.member, ...code };
    await db.insertInto('channel_codes').values(row).execute();
  };
}

export interface Heard {
  household: Id;
  channel: ChatChannel;
  id: string;
  at: Instant;
  forget_at: Instant | null;
  wrong_code_from?: string;
}

/** The message's id is the key, so the database itself keeps a replay from writing `effects` again. */
export function onceHeard({ household, ...heard }: Heard, effects: RowWrite[]): RowWrite {
  return async (db) => {
    const added = await db
      .insertInto('channel_heard')
      .values({ ...heard, household_id: household })
      .onConflict((conflict) => conflict.doNothing())
      .executeTakeFirst();
    if (added.numInsertedOrUpdatedRows === 0n) return;
    for (const write of effects) await write(db);
  };
}

export function saveDevice(household: Id, { id, member, target, ...device }: PushDevice): RowWrite {
  const row = { ...device, member_id: member, target: JSON.stringify(target) };
  return (db) =>
    db
      .insertInto('push_devices')
      .values({ household_id: household, id, ...row })
      .onConflict((conflict) => conflict.columns(['household_id', 'id']).doUpdateSet(row))
      .execute();
}

export function dropDevice(household: Id, id: Id): RowWrite {
  return (db) => db.deleteFrom('push_devices').where('household_id', '=', household).where('id', '=', id).execute();
}

/** A lost phone that has been signed out must not go on getting its member's messages. */
export function dropSignedOutDevices(household: Id): RowWrite {
  return async (db) => {
    const devices = db.selectFrom('push_devices').select(['id', 'target']).where('household_id', '=', household);
    const credentials = db.selectFrom('credentials').select('id').where('household_id', '=', household);
    for (const { id, target } of await devices.execute()) {
      const { sign_in } = JSON.parse(target) as PushDevice['target'];
      if (sign_in && !(await credentials.where('id', '=', sign_in).executeTakeFirst()))
        await dropDevice(household, id)(db);
    }
  };
}

export function forgetMember(household: Id, member: Id): RowWrite {
  return async (db) => {
    for (const table of ['channel_links', 'channel_codes', 'push_devices', 'phone_notices', 'outbox'] as const) {
      await db.deleteFrom(table).where('household_id', '=', household).where('member_id', '=', member).execute();
    }
  };
}

export function pruneReach(now: Instant, codesBefore: Instant): RowWrite {
  return async (db) => {
    await db.deleteFrom('channel_heard').where('forget_at', '<', now).execute();
    await db.deleteFrom('channel_codes').where('issued_at', '<', codesBefore).execute();
  };
}
