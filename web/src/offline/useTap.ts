import { useHousehold } from '../api/household.ts';
import type { Shot } from '../photos/camera.ts';
import { makeTap } from './queue.ts';
import type { Deed } from './tap.ts';

/** Sends a signed-in member's tap, or queues it. Resolves to its id. */
export function useTap(): (deed: Deed, shot?: Shot) => Promise<string> {
  const { settings, chore, member } = useHousehold();
  return (deed, shot) => {
    const about = { chore: chore(deed.args.chore)?.name ?? '', member: member(deed.args.member).name };
    return makeTap({ household: settings.id, deed, about, shot });
  };
}
