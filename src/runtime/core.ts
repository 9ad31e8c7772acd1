import { customAlphabet } from 'nanoid';
import { HOUR } from '../engines/time/zone.ts';
import { Households } from '../managers/work/households.ts';
import type { Id, Instant } from '../schema/basics.ts';
import { householdsSettledAfter } from '../store/households.ts';
import type { Store } from '../store/tables.ts';
import type { Clock } from './clock.ts';
import type { Log } from './log.ts';
import { Timer } from './timer.ts';

/** Clocks are corrected by seconds all the time; only more than this is worth the operator's attention. */
const FAR_AHEAD = HOUR;

const newId = customAlphabet('0123456789abcdefghjkmnpqrstvwxyz', 16);

export function householdsOn(store: Store, clock: Pick<Clock, 'now'>): Households {
  return new Households({ store, now: () => clock.now(), newId });
}

/** Households that have settled at a time which is still to come: the clock was ahead then, or is behind now. */
export function aheadOfTheClock({
  store,
  now,
}: Pick<Households, 'store' | 'now'>): Promise<{ id: Id; settled_at: Instant }[]> {
  return householdsSettledAfter(store, now() + FAR_AHEAD);
}

/** The part of a server that keeps households running, with no way in. */
export interface Core {
  households: Households;
  log: Log;
  /** For when the database works again. */
  resume(): void;
  stop(): Promise<void>;
}

export async function startCore(
  store: Store,
  clock: Clock,
  log: Log,
  households: Households = householdsOn(store, clock),
): Promise<Core> {
  const warned = new Set<Id>();
  const warnIfAhead = ({ id, settled_at }: { id: Id; settled_at: Instant }): void => {
    if (settled_at <= clock.now() + FAR_AHEAD || warned.has(id)) return;
    warned.add(id);
    log.warn('log.clock_behind', { household: id, settled: new Date(settled_at).toISOString() });
  };
  households.onCommit(({ household, warnings }) => {
    warnIfAhead(household);
    for (const { states, at, ...share } of warnings) {
      log.warn('log.guard_rail', {
        household: household.id,
        ...share,
        at: new Date(at).toISOString(),
        states: states.join(' → '),
      });
    }
  });
  (await aheadOfTheClock(households)).forEach(warnIfAhead);

  const peers = store.shared ? store.shared.peers : undefined;
  peers?.on('lapse', (cause) => log.error('log.lease_lapsed', {}, cause));
  await peers?.join();
  const timer = new Timer(households, clock, log);
  peers?.on('return', () => timer.resume());
  await timer.start();
  return {
    households,
    log,
    resume: () => timer.resume(),
    async stop(): Promise<void> {
      await timer.stop();
      await households.idle();
      await peers?.leave();
    },
  };
}
