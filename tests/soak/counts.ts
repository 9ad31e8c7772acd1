export type Counts = Record<string, number>;

export function add(counts: Counts, label: string, amount = 1) {
  counts[label] = (counts[label] ?? 0) + amount;
}
