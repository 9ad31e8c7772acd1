// What is stored of a household's broker.
import { hasRole } from '../../engines/household/access.ts';
import { findMember } from '../../engines/household/lookup.ts';
import type { Id, Instant } from '../../schema/basics.ts';
import type { BrokerTrouble, MqttSettings } from '../../schema/home/mqtt.ts';
import type { Household } from '../../schema/records.ts';
import { type ConnectionRecord, findConnection } from '../../store/connections.ts';
import type { Store } from '../../store/tables.ts';
import { EMPTY_REGISTER, type Register, withoutNamesOf } from './entity-ids.ts';

export interface MqttNotes {
  register: Register;
  health: { trouble: BrokerTrouble | null; since: Instant } | null;
}

export const FIRST_NOTES: MqttNotes = { register: EMPTY_REGISTER, health: null };

export function notesWithout(erased: Id[], notes: MqttNotes): MqttNotes {
  return { ...notes, register: withoutNamesOf(erased, notes.register) };
}

export function findBroker(
  store: Store,
  household: Id,
): Promise<ConnectionRecord<MqttSettings, MqttNotes> | undefined> {
  return findConnection(store, household, 'mqtt');
}

/** The permission is its giver's, and ends when they are no longer an admin. */
export function approverOf(household: Household, { approves_as }: MqttSettings): Id | null {
  return approves_as !== null && hasRole(findMember(household, approves_as), 'admin') ? approves_as : null;
}
