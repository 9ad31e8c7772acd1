import type { Id } from '../../schema/basics.ts';
import type { ConnectionKind } from '../../schema/home/connections.ts';
import type { RowWrite } from './change.ts';

export function setConnection(household_id: Id, kind: ConnectionKind, record: object): RowWrite {
  const settings = JSON.stringify(record);
  return (db) =>
    db
      .insertInto('connections')
      .values({ household_id, kind, settings, notes: 'null', told: 0, holder: null })
      .onConflict((conflict) => conflict.columns(['household_id', 'kind']).doUpdateSet({ settings }))
      .execute();
}

export function dropConnection(household: Id, kind: ConnectionKind): RowWrite {
  return (db) => db.deleteFrom('connections').where('household_id', '=', household).where('kind', '=', kind).execute();
}

function changeConnection(household: Id, kind: ConnectionKind, to: { notes: string } | { told: number }): RowWrite {
  return (db) =>
    db.updateTable('connections').set(to).where('household_id', '=', household).where('kind', '=', kind).execute();
}

export function noteConnection(household: Id, kind: ConnectionKind, notes: object): RowWrite {
  return changeConnection(household, kind, { notes: JSON.stringify(notes) });
}

export function noteTold(household: Id, kind: ConnectionKind, told: number): RowWrite {
  return changeConnection(household, kind, { told });
}
