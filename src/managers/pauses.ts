import { findMember } from '../engines/household/lookup.ts';
import { readDue } from '../engines/time/local-time.ts';
import type { Member } from '../schema/records.ts';
import { accept, refuse } from '../schema/refusals.ts';
import { type Handlers, onBehalfOf, withMember } from './work/manager.ts';
import type { UnitOfWork } from './work/unit-of-work.ts';

function resume(work: UnitOfWork, member: Member): void {
  if (!member.pause) return;
  work.changeMember(member.id, () => ({ pause: null }));
  work.emit({ type: 'member_resumed', member: member.id });
}

function answerRequest(work: UnitOfWork, member: Member, granted: boolean): void {
  if (!member.pause_request) return;
  work.changeMember(member.id, () => ({ pause_request: null }));
  work.emit({ type: 'pause_answered', member: member.id, granted });
}

export const pauseCommands: Handlers<'pause' | 'resume' | 'request_pause' | 'decline_pause'> = {
  pause: {
    role: 'approver',
    decide: (work, args) =>
      withMember(work, findMember, args.member, (member) => {
        const until = args.until ? readDue(work.household.settings.time_zone, args.until) : null;
        answerRequest(work, member, true);
        // A pause that is already over covers no time, and must not excuse anything.
        if (until && until.at <= work.now) {
          resume(work, member);
        } else {
          work.changeMember(member.id, ({ pause }) => ({
            pause: { from: pause?.from ?? work.now, until: until?.at ?? null },
          }));
          work.emit({ type: 'member_paused', member: member.id, until });
        }
        return accept({ member: member.id });
      }),
  },
  resume: {
    role: 'approver',
    decide: (work, args) =>
      withMember(work, findMember, args.member, (member) => {
        resume(work, member);
        return accept({ member: member.id });
      }),
  },
  request_pause: {
    role: 'member',
    decide: (work, args) =>
      onBehalfOf(work, findMember, args.member, ({ id: member }) => {
        const until = args.until ? readDue(work.household.settings.time_zone, args.until) : null;
        if (until && until.at <= work.now) return refuse({ code: 'due_in_past' });
        work.changeMember(member, () => ({ pause_request: { at: work.now, until } }));
        work.emit({ type: 'pause_requested', member, until });
        return accept({ member });
      }),
  },
  // The member may withdraw their own request.
  decline_pause: {
    role: 'member',
    decide: (work, args) =>
      onBehalfOf(work, findMember, args.member, (member) => {
        if (!member.pause_request) return refuse({ code: 'no_request' });
        answerRequest(work, member, false);
        return accept({ member: member.id });
      }),
  },
};
