import { setImmediate as nextTurn } from 'node:timers/promises';
import { isHiddenFrom } from '../engines/points/players.ts';
import { addDays } from '../engines/statistics/periods.ts';
import { readInstant } from '../engines/time/local-time.ts';
import { kindOf } from '../schema/history-kinds.ts';
import type { HistoryEntry } from '../schema/signals.ts';
import type { HistoryFilter } from '../schema/views.ts';
import { historyBefore, stretchOfTime } from '../store/past.ts';
import type { Store } from '../store/tables.ts';
import type { Reader } from '../views/wording.ts';
import { filterIds } from './look.ts';

const MOST_AT_ONCE = 500;

/** The entries that fit a filter and that the reader may see, newest first, a few at a time and never none. */
export async function* searchHistory(
  store: Store,
  reader: Reader,
  filter: HistoryFilter & { before?: number },
  atFirst: number = MOST_AT_ONCE,
): AsyncGenerator<HistoryEntry[]> {
  const { household, viewer } = reader;
  const { kind, from, to, detail } = filter;
  const zone = household.settings.time_zone;
  const since = from ? readInstant(zone, from) : 0;
  const until = to ? readInstant(zone, addDays(to, 1)) : Number.MAX_SAFE_INTEGER;
  const stretch =
    from || to
      ? await stretchOfTime(store, household.id, since, until)
      : { first: 1, last: Number.MAX_SAFE_INTEGER - 1 };
  if (!stretch) return;

  const fits = ({ at, signal }: HistoryEntry): boolean =>
    at >= since && at < until && (!kind || kindOf(signal.type) === kind) && !isHiddenFrom(household, viewer, signal);
  const narrowed = { ...filterIds(reader, filter), detail, after: stretch.first - 1 };
  let before = Math.min(filter.before ?? Number.MAX_SAFE_INTEGER, stretch.last + 1);
  for (let limit = atFirst; ; limit = MOST_AT_ONCE) {
    const rows = await historyBefore(store, household.id, { ...narrowed, before, limit });
    const found = rows.filter(fits);
    if (found.length > 0) yield found;
    if (rows.length < limit) return;
    before = rows.at(-1)?.sequence ?? 0;
    // SQLite never yields by itself, and others are waiting.
    await nextTurn();
  }
}
