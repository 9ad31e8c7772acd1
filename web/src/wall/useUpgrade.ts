import { useEffect } from 'react';
import { isOutdated } from '../offline/upgrade.ts';

const EVERY_MS = 60_000;

/** Loads a newer app, but never under a finger, and only from a server that has just answered. */
export function useUpgrade(reachable: boolean, inUse: boolean): void {
  useEffect(() => {
    if (!reachable || inUse) return;
    let wanted = true;
    async function check(): Promise<void> {
      if ((await isOutdated().catch(() => false)) && wanted) window.location.reload();
    }
    void check();
    const timer = window.setInterval(check, EVERY_MS);
    return () => {
      wanted = false;
      window.clearInterval(timer);
    };
  }, [reachable, inUse]);
}
