import type { Id } from '../schema/basics.ts';
import type { Store } from './tables.ts';

/** How far a household has got. It can be read even if the household's records cannot. */
export interface Head {
  version: number;
  sequence: number;
}

export function headOf({ db }: Store, id: Id): Promise<Head | undefined> {
  return db.selectFrom('households').select(['version', 'sequence']).where('id', '=', id).executeTakeFirst();
}
