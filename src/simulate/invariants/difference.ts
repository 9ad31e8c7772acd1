import { dequal } from 'dequal/lite';
import type { Breach } from './observation.ts';

/** A key whose value is undefined is not stored. */
export function asStored<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value)) as Value;
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

/** The first place at which two records would be stored differently, if there is one. */
export function difference(expected: unknown, found: unknown, path: string[] = []): Breach[] {
  if (dequal(expected, found)) return [];
  if (!isRecord(expected) || !isRecord(found)) return [{ about: path.join('.'), expected, found }];
  for (const key of new Set([...Object.keys(expected), ...Object.keys(found)])) {
    const inner = difference(expected[key], found[key], [...path, key]);
    if (inner.length > 0) return inner;
  }
  return [];
}
