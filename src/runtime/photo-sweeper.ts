import { HOUR, MINUTE } from '../engines/time/zone.ts';
import { clearExpiredPhotos } from '../managers/photos/album.ts';
import { householdsWithPhotos } from '../store/photos.ts';
import type { Clock } from './clock.ts';
import type { Core } from './core.ts';

const FIRST_AFTER = MINUTE;
const EVERY = 6 * HOUR;

/** Clears away old proofs and unused uploads. Returns how to stop. */
export function sweepPhotos({ households, log }: Core, clock: Clock): () => Promise<void> {
  let stopped = false;
  let sweeping = Promise.resolve();
  let cancel = clock.alarm(clock.now() + FIRST_AFTER, ring);
  const failed = (error: unknown): void => log.error('log.sweep_failed', {}, error);

  async function sweep(): Promise<void> {
    for (const id of await householdsWithPhotos(households.store)) {
      if (!stopped) await clearExpiredPhotos(households, id).catch(failed);
    }
  }

  function ring(): Promise<void> {
    cancel = clock.alarm(clock.now() + EVERY, ring);
    sweeping = sweep().catch(failed);
    return sweeping;
  }

  return () => {
    stopped = true;
    cancel();
    return sweeping;
  };
}
