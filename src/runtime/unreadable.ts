import { BrokenHousehold } from '../managers/work/broken.ts';
import type { OnUnreadable } from '../store/readable.ts';
import type { Log } from './log.ts';

/** Logs a row that a search of all households had to leave out. */
export function logUnreadable(log: Log, key: Parameters<Log['error']>[0]): OnUnreadable {
  return ({ household_id: household }, error) => log.error(key, { household }, new BrokenHousehold(household, error));
}
