import { type Action, useAction } from '../api/useAction.ts';
import { useSheets } from './Sheet.tsx';

/** An action that closes its sheet when it succeeds. A refusal leaves the sheet open to show it. */
export function useSheetAction(): Action {
  const action = useAction();
  const { close } = useSheets();
  return { ...action, run: (work) => action.run(() => work().then(close)) };
}
