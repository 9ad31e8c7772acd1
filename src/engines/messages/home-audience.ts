import type { Id } from '../../schema/basics.ts';
import type { Household } from '../../schema/records.ts';
import type { MessageKind } from '../../schema/settings.ts';
import type { Signal } from '../../schema/signals.ts';
import { hasFailed } from '../home/effects.ts';

/** Who is told of what happened in the home, and as what kind of message. */
export function homeAudienceOf(
  { settings }: Household,
  signal: Signal,
  approvers: Id[],
): [MessageKind, Id[]] | undefined {
  const { notify } = settings.housekeeping;
  const chosen = notify.filter((member) => approvers.includes(member));
  const asked = chosen.length > 0 ? chosen : approvers;
  switch (signal.type) {
    case 'lights_turned_off':
      return ['lights_off', notify];
    case 'cycle_finished':
      return ['appliance_done', notify];
    case 'calls_held':
      // Whoever asks for a call is there to answer it.
      return signal.calls.some(({ reason }) => reason !== 'asked') ? ['confirm_call', asked] : undefined;
    case 'call_ended':
      // Of a call that is tried again, only the first failure and the last are news.
      return hasFailed(signal) && (signal.retry ?? 1) === 1 ? ['call_failed', asked] : undefined;
    default:
      return undefined;
  }
}
