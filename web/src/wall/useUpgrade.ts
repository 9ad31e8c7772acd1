import { useEffect } from 'react';

const EVERY_MS = 60_000;

/** Built files are named after their contents, and the first one names all the others. */
function buildOf(page: Document): string | undefined {
  return page.querySelector('script[type="module"][src]')?.getAttribute('src') ?? undefined;
}

async function isOutdated(): Promise<boolean> {
  const response = await fetch(window.location.pathname, { cache: 'no-store' });
  const served = response.ok ? buildOf(new DOMParser().parseFromString(await response.text(), 'text/html')) : undefined;
  return served !== undefined && served !== buildOf(document);
}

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
