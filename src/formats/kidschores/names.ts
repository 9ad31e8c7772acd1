import { LIMITS, nameKey } from '../../schema/basics.ts';
import { tidyName } from '../reading.ts';
import type { Fields } from '../values.ts';
import type { Report } from './report.ts';

const ROOM_FOR_A_NUMBER = 8;

export function nameOf({ name }: Fields, fallback: string): string {
  return (typeof name === 'string' || typeof name === 'number' ? tidyName(String(name)) : '') || fallback;
}

/** Hands out each name once. A second "Ana" becomes "Ana (2)", unless one of `all` is called that already. */
export function uniqueNames(all: string[], report: Report): (name: string) => string {
  const reserved = new Set(all.map(nameKey));
  const taken = new Set<string>();
  return (name) => {
    let unique = name;
    for (
      let number = 2;
      taken.has(nameKey(unique)) || (unique !== name && reserved.has(nameKey(unique)));
      number += 1
    ) {
      unique = `${tidyName(name, LIMITS.name - ROOM_FOR_A_NUMBER)} (${number})`;
    }
    taken.add(nameKey(unique));
    if (unique !== name) report.add('renamed', unique);
    return unique;
  };
}
