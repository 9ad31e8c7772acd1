// A household's connections to its home. Their settings hold secrets, and so are no part of its live state or export.
import type { Selectable } from 'kysely';
import type { Id } from '../schema/basics.ts';
import type { ConnectionKind } from '../schema/home/connections.ts';
import { type OnUnreadable, readable } from './readable.ts';
import type { Store, Tables } from './tables.ts';

export interface ConnectionRecord<Settings = unknown, Notes = unknown> {
  household: Id;
  kind: ConnectionKind;
  settings: Settings;
  /** What its holder keeps, such as its health. It outlasts a change of settings. */
  notes: Notes | null;
  /** The last history entry that it has passed on, or 0. It moves with every commit, and so is not in the notes. */
  told: number;
}

function toConnection<Settings, Notes>({
  household_id,
  kind,
  settings,
  notes,
  told,
}: Selectable<Tables['connections']>): ConnectionRecord<Settings, Notes> {
  return {
    household: household_id,
    kind,
    settings: JSON.parse(settings) as Settings,
    notes: JSON.parse(notes) as Notes | null,
    told,
  };
}

export async function findConnection<Settings, Notes>(
  { db }: Store,
  household: Id,
  kind: ConnectionKind,
): Promise<ConnectionRecord<Settings, Notes> | undefined> {
  const query = db.selectFrom('connections').selectAll().where('household_id', '=', household).where('kind', '=', kind);
  const row = await query.executeTakeFirst();
  return row && toConnection(row);
}

/** With `holder`, only those whose lease that server has. */
export async function connectionsToHold(
  { db }: Store,
  holder?: string,
  onUnreadable?: OnUnreadable,
): Promise<ConnectionRecord[]> {
  const query = db.selectFrom('connections').selectAll();
  const rows = await (holder ? query.where('holder', '=', holder) : query).execute();
  return readable(rows, (row) => toConnection(row), onUnreadable);
}
