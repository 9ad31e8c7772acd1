// Compares what a release recorded with what today's program gives. More is allowed; less or other is not.

export interface Leeway {
  /** Whether a recorded text is the program's wording, which may change. */
  isWording?(text: string): boolean;
  /** Paths whose value may be anything. */
  free?: RegExp;
}

/** A line for each recorded value that is gone or different. A list may gain entries, but keeps its order. */
export function lost(recorded: unknown, today: unknown, leeway: Leeway = {}, path = ''): string[] {
  if (leeway.free?.test(path)) return [];
  if (Array.isArray(recorded) && Array.isArray(today)) return lostFromList(recorded, today, leeway, path);
  if (isRecord(recorded) && isRecord(today))
    return Object.entries(recorded).flatMap(([key, value]) => lost(value, today[key], leeway, `${path}/${key}`));
  const isReworded = typeof recorded === 'string' && typeof today === 'string' && leeway.isWording?.(recorded);
  if (recorded === today || (isReworded && today !== '')) return [];
  return [`${path}: was ${brief(recorded)}, is ${brief(today)}`];
}

function lostFromList(recorded: unknown[], today: unknown[], leeway: Leeway, path: string) {
  let next = 0;
  return recorded.flatMap((entry, index) => {
    const against = (other: unknown) => lost(entry, other, leeway, `${path}/${index}`);
    const found = today.findIndex((other, at) => at >= next && against(other).length === 0);
    if (found < 0) return against(today[next++]);
    next = found + 1;
    return [];
  });
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function brief(value: unknown) {
  return JSON.stringify(value)?.slice(0, 120) ?? 'missing';
}

export function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return value && typeof value === 'object' ? Object.values(value).flatMap(textsIn) : [];
}

/** A text with a space, or one capitalised word, is wording, unless it is `data` or a template. Codes, ids and times never are. */
export function wordingBut(data: string[]) {
  const known = new Set(data);
  return (text: string) => !known.has(text) && /^[^{]*\s|^\p{Lu}\p{Ll}+[.!]?$/u.test(text);
}
