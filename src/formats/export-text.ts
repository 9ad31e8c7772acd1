// Imports nothing, because the app saves exports too.

const ENTRIES_AT_ONCE = 500;

function indented(value: unknown, by: string): string {
  return JSON.stringify(value, null, 2).replaceAll('\n', `\n${by}`);
}

/**
 * An export as JSON, a few lines at a time and without the last line end of each. The lists of its `state` have an
 * entry on each line: indented too, years of history would be twice the size, and more than a string can hold.
 */
export function* exportLines({ state, ...readable }: Record<string, unknown>): Generator<string> {
  yield `${indented(readable, '').slice(0, -2)},\n  "state": {`;
  const parts = Object.entries(state as object);
  for (const [index, [name, part]] of parts.entries()) {
    const end = index < parts.length - 1 ? ',' : '';
    if (!Array.isArray(part)) {
      yield `    "${name}": ${indented(part, '    ')}${end}`;
      continue;
    }
    yield `    "${name}": [`;
    for (let from = 0; from < part.length; from += ENTRIES_AT_ONCE) {
      const lines = part.slice(from, from + ENTRIES_AT_ONCE).map((entry) => JSON.stringify(entry));
      yield lines.join(',\n') + (from + ENTRIES_AT_ONCE < part.length ? ',' : '');
    }
    yield `    ]${end}`;
  }
  yield '  }\n}';
}
