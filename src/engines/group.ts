export function groupBy<Item>(items: Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item)) ?? [];
    groups.set(keyOf(item), group);
    group.push(item);
  }
  return groups;
}

/** The same, as a function that gives an unknown key no items. */
export function lookUpBy<Item>(items: Item[], keyOf: (item: Item) => string): (key: string) => Item[] {
  const groups = groupBy(items, keyOf);
  return (key) => groups.get(key) ?? [];
}
