import { useMemo } from 'react';
import type { OutsideChannel } from '../../../src/schema/channels.ts';
import type { MemberView, WaitingClaimView } from '../../../src/schema/views.ts';
import { useHousehold } from '../api/household.ts';
import { failingChannels, useChannels } from '../api/useChannels.ts';

/** All that waits for the reader's answer. */
export interface Needs {
  claims: WaitingClaimView[];
  /** Those who ask for time away. */
  asking: MemberView[];
  failing: OutsideChannel[];
  count: number;
}

export function useNeeds(): Needs {
  const { board, isApprover } = useHousehold();
  const channels = useChannels().data;
  return useMemo(() => {
    const claims = isApprover ? board.claims : [];
    const asking = board.members.filter(({ pause_request, removed }) => isApprover && pause_request && !removed);
    const failing = failingChannels(channels);
    return { claims, asking, failing, count: claims.length + asking.length + failing.length };
  }, [board, isApprover, channels]);
}
