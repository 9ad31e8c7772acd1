import { validHomeSettings } from '../engines/home/settings.ts';
import { hasRole } from '../engines/household/access.ts';
import { changedKeys, currentMembers, withChanges } from '../engines/household/lookup.ts';
import type { Receipt } from '../schema/commands.ts';
import { type Answer, accept, refuse } from '../schema/refusals.ts';
import type { Handlers } from './work/manager.ts';
import type { UnitOfWork } from './work/unit-of-work.ts';

/** Only a scenario's household can be without an admin, and there its approvers stand in. */
function mayAllowActions({ actor, household }: UnitOfWork): boolean {
  const admins = currentMembers(household).filter((member) => hasRole(member, 'admin'));
  return actor === null || admins.length === 0 || admins.some(({ id }) => id === actor);
}

export const householdCommands: Handlers<'configure'> = {
  configure: {
    role: 'approver',
    invalid: 'invalid_settings',
    decide(work, changes): Answer<Receipt> {
      const before = work.household.settings;
      const asked = withChanges(before, changes);
      const home = validHomeSettings(work.household, asked);
      if (!home.ok) return home;
      const allowsMore = asked.allowed_actions.some((action) => !before.allowed_actions.includes(action));
      if (allowsMore && !mayAllowActions(work)) return refuse({ code: 'not_admin' });

      const settings = { ...asked, ...home.result };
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
