import { changedKeys, withChanges } from '../engines/household/lookup.ts';
import type { Receipt } from '../schema/commands.ts';
import { type Answer, accept } from '../schema/refusals.ts';
import type { Handlers } from './work/manager.ts';

export const householdCommands: Handlers<'configure'> = {
  configure: {
    role: 'approver',
    invalid: 'invalid_settings',
    decide(work, changes): Answer<Receipt> {
      const before = work.household.settings;
      const settings = withChanges(before, changes);
      const changed = changedKeys(before, settings);
      if (changed.length === 0) return accept({});

      work.change({ settings });
      work.emit({ type: 'household_configured', changed });
      if (settings.time_zone !== before.time_zone) {
        work.emit({ type: 'time_zone_changed', from: before.time_zone, to: settings.time_zone });
      }
      return accept({});
    },
  },
};
