import { useEffect, useState } from 'react';

const TICK_MS = 30_000;

/** The server's time when it answered, plus what has passed on this device since. */
export function useServerNow(serverNow: string, receivedAt: number): number {
  const [deviceNow, setDeviceNow] = useState(Date.now);
  useEffect(() => {
    const timer = window.setInterval(() => setDeviceNow(Date.now()), TICK_MS);
    return () => window.clearInterval(timer);
  }, []);
  return Date.parse(serverNow) + Math.max(0, deviceNow - receivedAt);
}
