import { DAY, HOUR, MINUTE } from '../engines/time/zone.ts';
import type { Instant } from '../schema/basics.ts';
import { listHouseholds } from '../store/households.ts';
import type { Shelf } from '../store/shelf.ts';
import type { Clock } from './clock.ts';
import type { Core } from './core.ts';

const FIRST_AFTER = 5 * MINUTE;
const AFTER_ANOTHER_SERVER = MINUTE;

/** When this machine's clock last showed `HH:MM`, or will, so many days on. */
function latest(time: string, now: Instant, daysOn = 0): Instant {
  const [hours = 0, minutes = 0] = time.split(':').map(Number);
  const isPast = new Date(now).setHours(hours, minutes, 0, 0) <= now;
  const day = new Date(now);
  day.setDate(day.getDate() + daysOn - (isPast ? 0 : 1));
  return day.setHours(hours, minutes, 0, 0);
}

/** A machine that was off at that time makes up for it soon after it starts. Returns how to stop. */
export function backUpNightly(
  { households: { store }, log }: Pick<Core, 'households' | 'log'>,
  shelf: Shelf,
  clock: Clock,
  time: string | undefined,
): () => Promise<void> {
  if (time === undefined) return async () => {};
  let stopped = false;
  let running = Promise.resolve();
  let cancel = clock.alarm(clock.now() + FIRST_AFTER, ring);

  /** Returns when to look again. */
  async function backUp(at: string): Promise<Instant> {
    const now = clock.now();
    // In turn, so that servers with one folder make one backup, and those with their own make one each.
    if (!store.shared) await unlessDone(at, now);
    else if (!(await store.shared.alone('backup', () => unlessDone(at, now)))) return now + AFTER_ANOTHER_SERVER;
    return latest(at, now, 1);
  }

  async function unlessDone(at: string, now: Instant): Promise<void> {
    const isDone = (await shelf.list()).some(
      (backup) => backup.reason === 'nightly' && backup.at >= latest(at, now) && backup.at < now + DAY,
    );
    if (!isDone && (await listHouseholds(store, 1)).length > 0) {
      await shelf.add({ at: now, reason: 'nightly' }, store.backUp);
    }
  }

  function ring(): Promise<void> {
    running = backUp(time ?? '')
      .catch((error: unknown) => {
        log.error('log.backup_failed', {}, error);
        return clock.now() + HOUR;
      })
      .then((next) => {
        if (!stopped) cancel = clock.alarm(next, ring);
      });
    return running;
  }

  return () => {
    stopped = true;
    cancel();
    return running;
  };
}
