import { useEffect, useState } from 'react';

export interface Lingering<Item> {
  item: Item;
  leaving: boolean;
}

/** As long as the `leave` animation. */
const LINGER_MS = 600;

/** Keeps an item in its place for a moment after it has gone, so that the next does not jump under a finger. */
export function useLingering<Item extends { id: string }>(items: Item[]): Lingering<Item>[] {
  const [state, setState] = useState({ items, shown: items });
  const present = new Set(items.map(({ id }) => id));

  let { shown } = state;
  if (state.items !== items) {
    shown = [...items];
    for (const [index, item] of state.shown.entries()) if (!present.has(item.id)) shown.splice(index, 0, item);
    setState({ items, shown });
  }

  const someLeaving = shown.length > items.length;
  useEffect(() => {
    if (!someLeaving) return undefined;
    const timer = window.setTimeout(() => setState({ items, shown: items }), LINGER_MS);
    return () => window.clearTimeout(timer);
  }, [items, someLeaving]);

  return shown.map((item) => ({ item, leaving: !present.has(item.id) }));
}
