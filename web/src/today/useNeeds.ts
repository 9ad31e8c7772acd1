import { useMemo } from 'react';
import type { OutsideChannel } from '../../../src/schema/channels.ts';
import type { HeldCallView } from '../../../src/schema/home/calls.ts';
import type { LinkHealth } from '../../../src/schema/home/home-assistant.ts';
import type { RewardRequestView } from '../../../src/schema/point-views.ts';
import type { SwapView } from '../../../src/schema/rota.ts';
import type { MemberView, WaitingClaimView } from '../../../src/schema/views.ts';
import { useHousehold } from '../api/household.ts';
import { failingChannels, useChannels } from '../api/useChannels.ts';
import { useLostHome } from '../home/useHome.ts';
import { mayAnswerSwap } from './SwapOffer.tsx';

/** All that waits for the reader's answer. */
export interface Needs {
  claims: WaitingClaimView[];
  requests: RewardRequestView[];
  /** Those who ask for time away. */
  asking: MemberView[];
  swaps: (SwapView & { id: string })[];
  calls: (HeldCallView & { id: string })[];
  failing: OutsideChannel[];
  lostHome: LinkHealth | undefined;
  count: number;
}

/** Those that are about one chore. */
export function needsOf(needs: Needs, chore: string): Needs {
  const claims = needs.claims.filter((claim) => claim.chore === chore);
  const swaps = needs.swaps.filter((swap) => swap.chore === chore);
  const rest = { requests: [], asking: [], calls: [], failing: [], lostHome: undefined };
  return { ...rest, claims, swaps, count: claims.length + swaps.length };
}

export function useNeeds(): Needs {
  const { board, me, member, isApprover, usesPoints } = useHousehold();
  const channels = useChannels().data;
  const lostHome = useLostHome();
  return useMemo(() => {
    const claims = isApprover ? board.claims : [];
    const requests = board.requests.filter(({ member }) => isApprover && usesPoints(member));
    const asking = board.members.filter(({ pause_request, removed }) => isApprover && pause_request && !removed);
    const calls = isApprover ? board.held_calls.map((held) => ({ ...held, id: String(held.call) })) : [];
    const swaps = board.swaps
      .filter((swap) => mayAnswerSwap(swap, me, member(swap.asked)))
      .map((swap) => ({ ...swap, id: `${swap.chore} ${swap.occurrence}` }));
    const failing = failingChannels(channels);
    return {
      claims,
      requests,
      asking,
      swaps,
      calls,
      failing,
      lostHome,
      count:
        claims.length +
        requests.length +
        asking.length +
        swaps.length +
        calls.length +
        failing.length +
        (lostHome ? 1 : 0),
    };
  }, [board, me, member, isApprover, usesPoints, channels, lostHome]);
}
