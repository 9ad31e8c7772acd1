import type { Receipt } from '../../../src/schema/commands.ts';
import type { Api } from '../api/client.ts';
import type { Undo } from '../ui/Toast.tsx';

/** The way back from a command that wrote a ledger row. */
export function reversalOf(api: Api, { entry }: Receipt): Undo | undefined {
  return entry === undefined ? undefined : (): Promise<Receipt> => api('reverse', { entry });
}
