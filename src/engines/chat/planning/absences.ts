// Pauses and focus blocks.
import type { Due, Id, LocalTime } from '../../../schema/basics.ts';
import type { Step } from '../../../schema/conversation.ts';
import { findMember } from '../../household/lookup.ts';
import { writeDue } from '../../time/local-time.ts';
import { HOUR, startOfDay } from '../../time/zone.ts';
import { doing, isApprover, NOT_APPROVER, noting, type Plan, type Scene, together } from './plan.ts';
import type { Request } from './request.ts';

const USUAL_FOCUS = HOUR;

export function written({ household }: Scene, until: Due | null | undefined): LocalTime | null {
  return until ? writeDue(household.settings.time_zone, until) : null;
}

export function whom({ speaker }: Scene, request: Request): Id[] {
  if (request.is('theirs')) return request.members.length === 1 ? request.members : [];
  return request.members.length > 0 ? request.members : [speaker.id];
}

/** Someone who is back on Friday is away through Thursday. */
function endOfPause({ household }: Scene, request: Request): Due | undefined {
  const { until } = request;
  if (!until?.date_only || !request.is('returns')) return until;
  return { at: startOfDay(household.settings.time_zone, until.at - 1), date_only: true };
}

export function planPause(scene: Scene, request: Request): Plan {
  const until = endOfPause(scene, request);
  if (until && until.at <= scene.now) return noting({ note: 'too_late' });
  return together(
    whom(scene, request).map((member) => {
      const asking = findMember(scene.household, member)?.pause_request;
      const asked = asking?.from === undefined ? asking?.until : undefined;
      const args = { member, until: written(scene, until ?? asked) };
      if (isApprover(scene)) return doing([{ type: 'pause', args }]);
      return member === scene.speaker.id ? doing([{ type: 'request_pause', args }]) : NOT_APPROVER;
    }),
  );
}

export function planResume(scene: Scene, request: Request): Plan {
  return together(
    whom(scene, request).map((member) => {
      const record = findMember(scene.household, member);
      if (record?.pause) return isApprover(scene) ? doing([{ type: 'resume', args: { member } }]) : NOT_APPROVER;
      const withdraws = record?.pause_request && member === scene.speaker.id;
      return withdraws ? doing([{ type: 'decline_pause', args: { member } }]) : noting({ note: 'not_away', member });
    }),
  );
}

export function planFocus(scene: Scene, request: Request): Plan {
  const until = request.until ?? { at: scene.said_at + USUAL_FOCUS, date_only: false };
  if (until.at <= scene.now) return noting({ note: 'too_late' });
  return doing([{ type: 'focus', args: { member: scene.speaker.id, until: written(scene, until) } }]);
}

export function planEndFocus({ speaker, now }: Scene): Plan {
  if ((speaker.focus_until ?? now) <= now) return noting({ note: 'not_focusing' });
  return doing([{ type: 'focus', args: { member: speaker.id, until: null } }]);
}

/** What a yes or a no to each open request for a pause would be. */
export function answersToRequests(scene: Scene, grants: boolean): { step: Step; member: Id; at: number }[] {
  return scene.household.members.flatMap(({ id: member, pause_request: request, removed_at }) => {
    if (!request || removed_at !== null || (request.until && request.until.at <= scene.now)) return [];
    const step: Step =
      grants && request.from === undefined
        ? { type: 'pause', args: { member, until: written(scene, request.until) } }
        : { type: grants ? 'grant_pause' : 'decline_pause', args: { member } };
    return { step, member, at: request.at };
  });
}
