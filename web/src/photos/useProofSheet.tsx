import { Suspense, useEffect } from 'react';
import type { ShareView } from '../../../src/schema/views.ts';
import { useHousehold } from '../api/household.ts';
import { lazyScreen } from '../shell/lazyScreen.tsx';
import { doerOf } from '../today/tasks.ts';
import { useSheets } from '../ui/Sheet.tsx';

const load = (): Promise<typeof import('./ProofSheet.tsx')> => import('./ProofSheet.tsx');
const ProofSheet = lazyScreen(async () => (await load()).ProofSheet);

/** What to do instead of ticking a share off at once, if the reader is asked for a photo of it. */
export function useProofSheet(): (share: ShareView) => (() => void) | undefined {
  const household = useHousehold();
  const { show } = useSheets();
  const isNeeded = household.board.chores.some(({ photo_proof }) => photo_proof !== 'off');
  // Fetched ahead, because on plain HTTP nothing else would have it at hand once the network is gone.
  useEffect(() => {
    if (isNeeded) load().catch(() => {});
  }, [isNeeded]);
  return (share) => {
    const chore = household.chore(share.chore);
    if (!chore || chore.photo_proof === 'off' || doerOf(share) !== household.me.id) return undefined;
    return () =>
      show(
        <Suspense>
          <ProofSheet chore={chore} share={share} />
        </Suspense>,
      );
  };
}
