import type { Fields } from '../../../src/formats/values.ts';
import type { ChoreOpening } from '../../../src/schema/household-file.ts';
import type { NewChore } from '../../../src/schema/settings.ts';
import { imported } from '../reading.ts';

/** A wall-clock time of March 2027 in Berlin, such as `10T08:00`, as an instant. The import is at `10T10:00`. */
export function at(dayAndTime: string): number {
  return Date.parse(`2027-03-${dayAndTime}+01:00`);
}

/** The same, as the integration writes it. */
export function stamp(dayAndTime: string): string {
  return new Date(at(dayAndTime)).toISOString().replace('.000Z', '.000000+00:00');
}

/** Each person's `chore_data` for the one chore. */
export interface States {
  ana?: Fields;
  ben?: Fields;
}

/** A ChoreOps payload: Ana and Ben do chores, Pat approves, and the chore is Ana's unless it says otherwise. */
export function choreOps(chore: Fields, states: States = {}): Fields {
  const doer = (name: string, state?: Fields): Fields => ({ name, can_be_assigned: true, chore_data: { c: state } });
  return {
    meta: { schema_version: 150 },
    users: {
      ana: doer('Ana', states.ana),
      ben: doer('Ben', states.ben),
      pat: { name: 'Pat', can_be_assigned: false, can_approve: true, can_manage: true },
    },
    chores: { c: { name: 'Bins', assigned_user_ids: ['ana'], ...chore } },
  };
}

export interface OneChore extends ChoreOpening {
  chore: NewChore;
  /** The notes, as one text. */
  report: string;
}

export function firstChore(payload: Fields): OneChore {
  const { chores, openings, notes } = imported(payload);
  const [chore, opening] = [chores[0], openings?.[0]];
  if (!chore || !opening) throw new Error('No chore was imported');
  return { chore, ...opening, report: notes.join('\n') };
}

export function oneChore(chore: Fields, states?: States): OneChore {
  return firstChore(choreOps(chore, states));
}
