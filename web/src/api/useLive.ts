import { useEffect, useEffectEvent, useState } from 'react';
import { noteReachable } from './reach.ts';
import { queryClient } from './session.ts';

const GATHER_MS = 40;
const FIRST_RETRY_MS = 500;
const LAST_RETRY_MS = 5000;

/** Rereads whatever is on screen when the household changes. Returns whether the connection is lost. */
export function useLive(household: string, sequence: number): boolean {
  const [lost, setLost] = useState(false);
  const address = useEffectEvent(() => `api/v1/households/${household}/events?after=${sequence}`);

  useEffect(() => {
    let source: EventSource | undefined;
    let gathering: number | undefined;
    let retrying: number | undefined;
    let failures = 0;

    // One command makes several history entries, which need only one read between them.
    function refresh(): void {
      gathering ??= window.setTimeout(() => {
        gathering = undefined;
        void queryClient.invalidateQueries({ queryKey: [household] });
      }, GATHER_MS);
    }

    function close(): void {
      window.clearTimeout(retrying);
      source?.close();
    }

    function open(): void {
      close();
      // Browsers allow six connections to a host, so tabs out of sight must not hold one each.
      if (document.hidden) return;
      source = new EventSource(address());
      source.addEventListener('change', refresh);
      source.addEventListener('resync', refresh);
      source.addEventListener('inbox', refresh);
      source.addEventListener('ready', () => {
        if (failures > 0) refresh();
        failures = 0;
        setLost(false);
        noteReachable(true);
      });
      // EventSource gives up for good on a proxy's error page, so every retry is ours.
      source.addEventListener('error', () => {
        // A stream that was refused outright may mean that the session has ended, which a read finds out.
        if (source?.readyState === EventSource.CLOSED) refresh();
        close();
        if (failures > 0) setLost(true);
        retrying = window.setTimeout(open, Math.min(FIRST_RETRY_MS * 2 ** failures++, LAST_RETRY_MS));
      });
    }

    open();
    document.addEventListener('visibilitychange', open);
    window.addEventListener('online', open);
    return () => {
      close();
      window.clearTimeout(gathering);
      document.removeEventListener('visibilitychange', open);
      window.removeEventListener('online', open);
    };
  }, [household]);

  return lost;
}
