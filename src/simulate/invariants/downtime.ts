// Whether the server ran, was down, crashed or had its clock set, time must have done the same to a household.
import { MINUTE } from '../../engines/time/zone.ts';
import { catchUpInFull, mendGoals, settleNow } from '../../managers/work/pipeline.ts';
import { UnitOfWork } from '../../managers/work/unit-of-work.ts';
import type { Instant } from '../../schema/basics.ts';
import { concernsHome } from '../../schema/home/signals.ts';
import type { Household } from '../../schema/records.ts';
import type { HistoryEntry } from '../../schema/signals.ts';
import type { Store } from '../../store/tables.ts';
import { difference } from './difference.ts';
import type { Breach, Observation } from './observation.ts';

const PROBES = 3;

/**
 * Lives through a stretch in memory, before the server does. On the way and at the end it also settles every chore,
 * whatever its wake time says, so that a wake time that is missing or late makes a difference.
 */
export async function foresee(store: Store, household: Household, until: Instant): Promise<UnitOfWork> {
  const from = household.settled_at;
  const work = new UnitOfWork(household, from, () => 'foreseen');
  for (let left = PROBES - 1; left >= 0; left -= 1) {
    const at = until - Math.floor((left * (until - from)) / PROBES / MINUTE) * MINUTE;
    if (at <= work.household.settled_at) continue;
    work.now = at - 1;
    await catchUpInFull(work, store);
    work.now = at;
    settleNow(work, { by: 'time', touches: () => true });
    await mendGoals(work, store);
  }
  return work;
}

/** Messages and the home wait for the server. */
function ofTime({ post: _post, home: _home, wiring: _wiring, settled_at: _at, ...household }: Household): object {
  return { ...household, members: household.members.map(({ home_focus_until: _focus, ...member }) => member) };
}

function ofHome(history: HistoryEntry[]): number {
  return history.filter(({ signal }) => concernsHome(signal)).length;
}

/** Undefined if the home had a say meanwhile, which cannot be foreseen. */
export function downtimeBreaches(foreseen: UnitOfWork, { after, history, ledger }: Observation): Breach[] | undefined {
  if (ofHome(history) > ofHome(foreseen.history)) return undefined;
  return difference(
    { history: foreseen.history, ledger: foreseen.ledger, household: ofTime(foreseen.household) },
    { history, ledger, household: ofTime(after) },
  );
}
