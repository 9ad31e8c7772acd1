import type { Hono } from 'hono';
import { writeDate } from '../engines/time/local-time.ts';
import { BYTE_ORDER_MARK, csvLine } from '../formats/csv.ts';
import { parse } from '../schema/flaws.ts';
import { accept } from '../schema/refusals.ts';
import { HISTORY_CSV_PATH, HistoryFilter } from '../schema/views.ts';
import { ledgerCausedBy } from '../store/past.ts';
import type { Store } from '../store/tables.ts';
import { historyHeadings, historyRow } from '../views/statistics/history-rows.ts';
import type { Reader } from '../views/wording.ts';
import type { Env, Services } from './context.ts';
import { searchHistory } from './history-search.ts';
import { callersLanguage } from './languages.ts';
import { lookFiltered } from './look.ts';
import { problem } from './problems.ts';
import { logFailure } from './requests.ts';
import { honoPath } from './routes.ts';
import { identify } from './sign-in.ts';

async function* pieces(store: Store, reader: Reader, filter: HistoryFilter): AsyncGenerator<string> {
  yield BYTE_ORDER_MARK + csvLine(historyHeadings(reader));
  for await (const entries of searchHistory(store, reader, filter)) {
    const rows = await ledgerCausedBy(store, reader.household.id, entries);
    const posted = new Map(rows.map((row) => [row.sequence, row]));
    yield entries.map((entry) => csvLine(historyRow(reader, entry, posted.get(entry.sequence)))).join('');
  }
}

/** The next piece is read only when the last has been taken, so years of history are never in memory at once. */
export function addHistoryCsv(app: Hono<Env>, services: Services): void {
  app.get(honoPath(HISTORY_CSV_PATH), async (http) => {
    const { households, log } = services;
    const actor = await identify(http, services);
    const language = await callersLanguage(http, services, actor.ok ? actor.result : undefined);
    if (!actor.ok) return problem(http, language, actor.refusal);
    const filter = parse(HistoryFilter, http.req.query());
    if (!filter.ok) return problem(http, language, { code: 'invalid_request', ...filter.flaw });
    const seen = await lookFiltered({ ...services, actor: actor.result }, filter.value, accept);
    if (!seen.ok) return problem(http, language, seen.refusal);

    const reader = seen.result;
    const source = pieces(households.store, reader, filter.value);
    const body = new ReadableStream<Uint8Array>({
      async pull(stream): Promise<void> {
        const { done, value } = await source.next().catch((error: unknown) => {
          logFailure(http, log, error);
          // Breaking the connection keeps half a file from passing for a whole one.
          throw error;
        });
        if (done) stream.close();
        else stream.enqueue(Buffer.from(value));
      },
    });
    const today = writeDate(reader.household.settings.time_zone, reader.now);
    return http.body(body, 200, {
      'Content-Type': 'text/csv; charset=utf-8',
      'Content-Disposition': `attachment; filename="pitchin-history-${today}.csv"`,
    });
  });
}
