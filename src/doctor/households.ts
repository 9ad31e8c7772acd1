// Whether each household can be loaded and settled. Settling happens in memory.
import { errorText } from '../locales/failure.ts';
import { householdsOn } from '../runtime/core.ts';
import { type Finding, fault, fine, type Patient } from './finding.ts';

export async function checkHouseholds({ store, households: listed, now, language }: Patient): Promise<Finding[]> {
  const households = householdsOn(store, { now: () => now });
  const found: Finding[] = [];
  for (const household of listed) {
    await households.read(household.id).catch((error: unknown) => {
      const facts = { id: household.id, cause: errorText(error) };
      found.push({ check: 'household', household, ...fault(language, 'doctor.household.broken', facts) });
    });
  }
  return found.length > 0 ? found : [{ check: 'household', ...fine(language, 'doctor.household.fine') }];
}
