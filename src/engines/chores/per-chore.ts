import type { Chore, Household } from '../../schema/records.ts';
import type { HouseholdSettings } from '../../schema/settings.ts';

interface Known<Value> {
  basis: unknown[];
  chores: Chore[];
  values: Value[];
}

export type PerChore<Value> = (household: Household, basis: unknown[], workOut: (chore: Chore) => Value) => Value[];

/**
 * Works something out for each chore. A command changes one of them, so the others' values are taken from the last time.
 * A value may depend only on its chore, the household's settings and `basis`, all compared by identity, unless the chore
 * `isRestless`. What is known goes with those settings, when the household leaves memory.
 */
export function perChore<Value>(isRestless: (chore: Chore) => boolean = () => false): PerChore<Value> {
  const households = new WeakMap<HouseholdSettings, Known<Value>>();
  return ({ settings, chores }, basis, workOut) => {
    const last = households.get(settings);
    const known = last?.basis.every((part, index) => part === basis[index]) ? last : undefined;
    const values = chores.map((chore, index) =>
      known?.chores[index] === chore && !isRestless(chore) ? (known.values[index] as Value) : workOut(chore),
    );
    households.set(settings, { basis, chores, values });
    return values;
  };
}
