import type { Args } from '../api/client.ts';
import { useHousehold } from '../api/household.ts';
import type { Undo } from '../ui/Toast.tsx';

/** A toast's Undo for the command that has just been sent about a chore. */
export function useTakeBack(): (meant: Args<'take_back'>) => Undo {
  const { api } = useHousehold();
  return (meant) => () => api('take_back', meant);
}
