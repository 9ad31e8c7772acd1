/** Remembers the results of a pure computation. It starts afresh when full, which bounds it at no cost per hit. */
export function memo<Key, Value extends NonNullable<unknown> | null>(
  capacity: number,
): (key: Key, compute: () => Value) => Value {
  const known = new Map<Key, Value>();
  return (key, compute) => {
    const hit = known.get(key);
    if (hit !== undefined) return hit;
    if (known.size >= capacity) known.clear();
    const value = compute();
    known.set(key, value);
    return value;
  };
}
