import type { Store } from './tables.ts';

/** How many rows are unsettled on each channel, in all households. */
export async function outboxDepth({ db }: Store): Promise<Map<string, number>> {
  const rows = await db
    .selectFrom('outbox')
    .select(({ fn }) => ['channel', fn.countAll<number>().as('count')])
    .where('next_at', '>=', 0)
    .groupBy('channel')
    .execute();
  return new Map(rows.map(({ channel, count }) => [channel, count]));
}
