import { LRUCache } from 'lru-cache';
import type { Id } from '../../schema/basics.ts';
import type { Stored } from '../../store/households.ts';

/** A record takes about 4 kB, so this is 80 MB, or 400 usual households. The largest that the limits allow fits. */
const MOST_CACHED_RECORDS = 20_000;
/** Its settings, shop, mailboxes and goals. */
const RECORDS_OF_ANY_HOUSEHOLD = 5;

export type Cache = LRUCache<Id, Stored>;

/** Bounded by size and not by number, since one household may be as large as eighty. */
export function newCache(): Cache {
  return new LRUCache<Id, Stored>({
    maxSize: MOST_CACHED_RECORDS,
    sizeCalculation: ({ household: { members, chores } }): number =>
      RECORDS_OF_ANY_HOUSEHOLD + members.length + chores.length,
  });
}
