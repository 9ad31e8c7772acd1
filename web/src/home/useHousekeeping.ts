import type { Housekeeping } from '../../../src/schema/home/settings.ts';
import { useHousehold } from '../api/household.ts';

export type Change = Partial<Housekeeping> | ((current: Housekeeping) => Partial<Housekeeping>);

export function useHousekeeping(): { housekeeping: Housekeeping; save(change: Change): Promise<void> } {
  const { api, settings } = useHousehold();
  return {
    housekeeping: settings.housekeeping,
    // It is saved whole, so it is read afresh: what someone else changed meanwhile must not be put back.
    async save(change): Promise<void> {
      const { housekeeping } = await api('get_household', {});
      const changes = typeof change === 'function' ? change(housekeeping) : change;
      await api('configure', { housekeeping: { ...housekeeping, ...changes } });
    },
  };
}
