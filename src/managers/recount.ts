import { accessRefusal } from '../engines/household/access.ts';
import type { Actor } from '../schema/accounts.ts';
import { type Answer, accept, refuse } from '../schema/refusals.ts';
import { recountStatistics } from '../store/write/statistics-rows.ts';
import type { Households } from './work/households.ts';

/** The rows are replaced within the household's commit, so nothing is counted twice or lost meanwhile. */
export function rebuildStatistics(households: Households, actor: Actor): Promise<Answer<{ entries: number }>> {
  return households.transact(actor.household, (work) => {
    const refusal = accessRefusal(work.household, actor, { role: 'admin', writes: true });
    if (refusal) return refuse(refusal);
    const { id, settings, sequence } = work.household;
    work.rows.push((db) => recountStatistics(db, id, settings.time_zone));
    return accept({ entries: sequence });
  });
}
