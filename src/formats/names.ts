import { LIMITS, nameKey } from '../schema/basics.ts';
import { tidyName } from './reading.ts';
import type { Report } from './report.ts';
import type { Fields } from './values.ts';

const ROOM_FOR_A_NUMBER = 8;

export function nameOf({ name }: Fields, fallback: string): string {
  return (typeof name === 'string' || typeof name === 'number' ? tidyName(String(name)) : '') || fallback;
}

/** Hands out each name of `all` once. A second "Ana" becomes "Ana (2)", unless another is called that already. */
export function uniqueNames(all: string[], report: Report): (name: string) => string {
  const taken = new Set(all.map(nameKey));
  const lastNumbers = new Map<string, number>();
  return (name) => {
    let number = lastNumbers.get(nameKey(name));
    lastNumbers.set(nameKey(name), 1);
    if (number === undefined) return name;
    let unique = name;
    while (taken.has(nameKey(unique))) {
      number += 1;
      unique = `${tidyName(name, LIMITS.name - ROOM_FOR_A_NUMBER)} (${number})`;
    }
    lastNumbers.set(nameKey(name), number);
    taken.add(nameKey(unique));
    report.add('renamed', unique);
    return unique;
  };
}
