import { useEffect, useState } from 'react';

const PAUSE_MS = 180;

/** A value as it was when the typing last paused. */
export function useSettled(current: string): string {
  const [settled, setSettled] = useState(current);
  useEffect(() => {
    const timer = window.setTimeout(() => setSettled(current), PAUSE_MS);
    return () => window.clearTimeout(timer);
  }, [current]);
  return settled;
}
