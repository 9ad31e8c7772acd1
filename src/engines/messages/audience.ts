import type { Id } from '../../schema/basics.ts';
import type { Household } from '../../schema/records.ts';
import type { MessageKind } from '../../schema/settings.ts';
import type { HistoryEntry } from '../../schema/signals.ts';
import { hasRole } from '../household/access.ts';
import { currentMembers } from '../household/lookup.ts';
import { isHiddenFrom } from '../points/players.ts';
import { homeAudienceOf } from './home-audience.ts';

const MISSES_TO_TELL_APPROVERS = 3;

/** Who is told of something that happened, and as what kind of message. */
export function audienceOf(household: Household, { actor, signal }: HistoryEntry): [MessageKind, Id][] {
  const present = currentMembers(household);
  const approvers = present.filter((member) => hasRole(member, 'approver')).map(({ id }) => id);
  const tell = (kind: MessageKind, members: Id[], except?: Id | null): [MessageKind, Id][] =>
    members
      .filter((member) => member !== except && present.some(({ id }) => id === member))
      .filter((member) => !isHiddenFrom(household, member, signal))
      .map((member) => [kind, member]);

  const ofHome = homeAudienceOf(household, signal, approvers);
  if (ofHome) return tell(...ofHome);

  switch (signal.type) {
    case 'claim_made':
      return signal.waits ? tell('claim_waiting', approvers, signal.member) : [];
    case 'claim_approved':
      return signal.how !== 'at_once' && signal.how !== 'boundary' ? tell('approved', [signal.member], actor) : [];
    case 'claim_disapproved':
      return tell('disapproved', [signal.member], actor);
    case 'chore_missed':
      return [
        ...tell('missed', [signal.member]),
        ...tell('needs_attention', signal.missed_streak === MISSES_TO_TELL_APPROVERS ? approvers : []),
      ];
    case 'share_taken_over':
      return signal.stand_in ? [] : tell('takeover', [signal.owner, signal.member]);
    case 'share_handed_back':
      return signal.stand_in ? [] : tell('handed_back', [signal.owner, signal.member]);
    case 'swap_offered':
      return tell('takeover', [signal.asked], actor);
    case 'swap_answered':
      return signal.answer === 'withdrawn' ? [] : tell('takeover', [signal.member], actor);
    case 'pause_requested':
      return tell('pause_request', approvers, signal.member);
    case 'pause_answered':
      return tell('pause_answered', [signal.member], actor);
    case 'reward_requested':
      return signal.waits ? tell('reward_request', approvers, signal.member) : [];
    case 'reward_approved':
      return signal.how === 'approve' || signal.how === 'grant' ? tell('reward_answered', [signal.member], actor) : [];
    case 'reward_disapproved':
    case 'reward_released':
      return tell('reward_answered', [signal.member], actor);
    case 'points_adjusted':
    case 'preset_applied':
    case 'points_paid_out':
    case 'entry_reversed':
      return tell('points_changed', [signal.member], actor);
    case 'goal_won':
      return signal.imported ? [] : tell('goal_won', [signal.member]);
    default:
      return [];
  }
}
