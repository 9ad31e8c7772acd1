import { type RefObject, useEffect, useRef } from 'react';

/** Whatever had the keyboard's focus has gone with the screen before. */
export function useFocusOnOpen<Target extends HTMLElement>(wanted = true): RefObject<Target | null> {
  const target = useRef<Target>(null);
  useEffect(() => {
    if (wanted) target.current?.focus();
  }, [wanted]);
  return target;
}
