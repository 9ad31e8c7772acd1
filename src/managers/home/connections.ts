import type { Actor } from '../../schema/accounts.ts';
import type { Id } from '../../schema/basics.ts';
import type { ConnectionKind } from '../../schema/home/connections.ts';
import { type Answer, accept, type Nothing } from '../../schema/refusals.ts';
import { dropConnection, noteConnection, noteTold, setConnection } from '../../store/write/connection-rows.ts';
import { asAdmin } from '../work/admin.ts';
import type { Households } from '../work/households.ts';
import { writeAsHolder } from '../work/leases.ts';

export function setUpConnection(
  households: Households,
  actor: Actor,
  kind: ConnectionKind,
  settings: object,
): Promise<Answer<Nothing>> {
  return asAdmin(households, actor, (work) => {
    work.rows.push(setConnection(actor.household, kind, settings));
    work.emit({ type: 'connection_set_up', connection: kind });
    return accept({});
  });
}

export function removeConnection(households: Households, actor: Actor, kind: ConnectionKind): Promise<Answer<Nothing>> {
  return asAdmin(households, actor, (work) => {
    work.rows.push(dropConnection(actor.household, kind));
    work.emit({ type: 'connection_removed', connection: kind });
    return accept({});
  });
}

export function keepNotes(households: Households, household: Id, kind: ConnectionKind, notes: object): Promise<void> {
  return writeAsHolder(households, { household, kind }, noteConnection(household, kind, notes));
}

export function keepTold(households: Households, household: Id, kind: ConnectionKind, told: number): Promise<void> {
  return writeAsHolder(households, { household, kind }, noteTold(household, kind, told));
}
