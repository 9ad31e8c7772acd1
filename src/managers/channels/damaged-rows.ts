import type { OutboxRow } from '../../store/outbox.ts';
import { moveRow } from '../../store/write/outbox-rows.ts';
import type { Households } from '../work/households.ts';

/** For an outbox row that cannot be read, and would hold up its lane for good. */
export function failDamaged(
  households: Households,
  row: Pick<OutboxRow, 'household' | 'id' | 'attempts'>,
): Promise<void> {
  return households.writeRows([
    moveRow(row, { from: ['queued', 'sending'], to: 'failed', trouble: { code: 'own_fault' } }),
  ]);
}
