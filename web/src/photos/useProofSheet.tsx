import { Suspense } from 'react';
import type { ShareView } from '../../../src/schema/views.ts';
import { useHousehold } from '../api/household.ts';
import { lazyScreen } from '../shell/lazyScreen.tsx';
import { doerOf } from '../today/tasks.ts';
import { useSheets } from '../ui/Sheet.tsx';

const ProofSheet = lazyScreen(async () => (await import('./ProofSheet.tsx')).ProofSheet);

/** What to do instead of ticking a share off at once, if the reader is asked for a photo of it. */
export function useProofSheet(): (share: ShareView) => (() => void) | undefined {
  const household = useHousehold();
  const { show } = useSheets();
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
