import { newWorkload } from '../engines/fair-shares/workload.ts';
import { hasRole } from '../engines/household/access.ts';
import { changedKeys, currentMembers, findMember, withChanges } from '../engines/household/lookup.ts';
import { awayFlaw } from '../engines/time/away.ts';
import { LIMITS, nameKey } from '../schema/basics.ts';
import type { Receipt } from '../schema/commands.ts';
import { limitReached } from '../schema/limits.ts';
import type { Member } from '../schema/records.ts';
import { type Answer, accept, type Refusal, refuse } from '../schema/refusals.ts';
import { Colour, MESSAGE_DEFAULTS } from '../schema/settings.ts';
import { type Handlers, type Reactions, withMember } from './work/manager.ts';
import type { UnitOfWork } from './work/unit-of-work.ts';

function adminRefusal({ actor, household }: UnitOfWork): Refusal | undefined {
  return actor === null || hasRole(findMember(household, actor), 'admin') ? undefined : { code: 'not_admin' };
}

function lastAdminRefusal({ household }: UnitOfWork, member: Member): Refusal | undefined {
  const admins = currentMembers(household).filter(({ role }) => role === 'admin');
  return member.role === 'admin' && admins.length === 1 ? { code: 'last_admin' } : undefined;
}

function nameRefusal({ household }: UnitOfWork, { id, name }: Member): Refusal | undefined {
  const isTaken = currentMembers(household).some((other) => other.id !== id && nameKey(other.name) === nameKey(name));
  return isTaken ? { code: 'invalid_settings', setting: 'name', reason: 'name_taken', value: name } : undefined;
}

function awayRefusal({ household }: UnitOfWork, { away }: Member): Refusal | undefined {
  const flaw = away && awayFlaw(away, household.settings.time_zone);
  return flaw ? { code: 'invalid_settings', ...flaw } : undefined;
}

function leastUsedColour(members: Member[]): Colour {
  const uses = (colour: Colour): number => members.filter((member) => member.colour === colour).length;
  return Colour.options.reduce((least, colour) => (uses(colour) < uses(least) ? colour : least));
}

export const memberCommands: Handlers<'add_member' | 'edit_member' | 'remove_member'> = {
  add_member: {
    role: 'approver',
    invalid: 'invalid_settings',
    decide(work, args): Answer<Receipt> {
      const present = currentMembers(work.household);
      if (present.length >= LIMITS.members) return refuse(limitReached('members'));
      if (work.household.members.length >= LIMITS.membersEver) return refuse(limitReached('membersEver'));
      const looks = { name: args.name, role: 'member', colour: leastUsedColour(present), picture: null } as const;
      const counts = { points: 0, earned: 0, multiplier: 1, completed: 0, missed: 0 };
      const member = withChanges<Member>(
        {
          id: work.newId(),
          ...looks,
          ...counts,
          uses_points: true,
          capacity: 1,
          workload: newWorkload(work.household.settings.time_zone, work.now),
          pause: null,
          bookings: [],
          away: null,
          away_next: null,
          pause_request: null,
          messaging: MESSAGE_DEFAULTS,
          focus_until: null,
          home_focus_until: null,
          removed_at: null,
        },
        args,
      );
      const refusal =
        (member.role === 'member' ? undefined : adminRefusal(work)) ??
        nameRefusal(work, member) ??
        awayRefusal(work, member);
      if (refusal) return refuse(refusal);

      work.change({ members: [...work.household.members, member] });
      work.emit({ type: 'member_added', member: member.id });
      return accept({ member: member.id });
    },
  },
  edit_member: {
    role: 'approver',
    invalid: 'invalid_settings',
    decide: (work, { member: ref, ...changes }) =>
      withMember(work, findMember, ref, (before) => {
        const member = withChanges<Member>(before, changes);
        const roleRefusal =
          member.role === before.role ? undefined : (adminRefusal(work) ?? lastAdminRefusal(work, before));
        const refusal = roleRefusal ?? nameRefusal(work, member) ?? awayRefusal(work, member);
        if (refusal) return refuse(refusal);

        const changed = changedKeys(before, member);
        if (changed.length > 0) {
          work.changeMember(member.id, () => member);
          work.emit({ type: 'member_edited', member: member.id, changed });
        }
        return accept({ member: member.id });
      }),
  },
  remove_member: {
    role: 'approver',
    decide: (work, args) =>
      withMember(work, findMember, args.member, (member) => {
        const refusal = member.role === 'admin' ? (adminRefusal(work) ?? lastAdminRefusal(work, member)) : undefined;
        if (refusal) return refuse(refusal);
        work.changeMember(member.id, () => ({
          removed_at: work.now,
          pause: null,
          pause_request: null,
          bookings: [],
          away_next: null,
        }));
        work.emit({ type: 'member_removed', member: member.id });
        return accept({ member: member.id });
      }),
  },
};

function counting(count: 'completed' | 'missed', step: 1 | -1): (work: UnitOfWork, signal: { member: string }) => void {
  return (work, { member }) => work.changeMember(member, (record) => ({ [count]: record[count] + step }));
}

export const memberReactions: Reactions = {
  claim_approved: counting('completed', 1),
  claim_revoked(work, signal): void {
    // Work approved before an import was never counted here.
    if (!signal.imported) counting('completed', -1)(work, signal);
  },
  chore_missed: counting('missed', 1),
  miss_undone: counting('missed', -1),
};
