import type { Id, Instant } from '../schema/basics.ts';
import { stillDue } from '../store/households.ts';
import type { Store } from '../store/tables.ts';

const CHECKED_AT_ONCE = 32;
/** Half of the connections for locks, so that commands do not queue behind midnight. */
const WOKEN_AT_ONCE = 4;

/**
 * One server's part of the households that are due, in batches. Each server goes through them in an order of its own, and
 * leaves out what the others have done meanwhile, so they split the work without agreeing on anything.
 */
export async function* ownPartOf(store: Store, due: Id[], now: Instant): AsyncGenerator<Id[]> {
  const shuffled = due
    .map((id) => ({ id, place: Math.random() }))
    .sort((a, b) => a.place - b.place)
    .map(({ id }) => id);
  while (shuffled.length > 0) {
    const left = await stillDue(store, shuffled.splice(-CHECKED_AT_ONCE), now);
    while (left.length > 0) yield left.splice(0, WOKEN_AT_ONCE);
  }
}
