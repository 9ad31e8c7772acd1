import type { pointViewOperations } from '../schema/point-operations.ts';
import { accept } from '../schema/refusals.ts';
import { ledgerBefore } from '../store/past.ts';
import { ledgerView } from '../views/history.ts';
import { shopView } from '../views/shop.ts';
import type { Routes } from './context.ts';
import { filterIds, look, nextPage, PAGE } from './look.ts';

export const pointRoutes: Routes<typeof pointViewOperations> = {
  get_shop: (call) => look(call, ({ household }) => accept(shopView(household))),

  list_ledger: (call) =>
    look(call, async (reader) => {
      const { limit = PAGE } = call.query;
      const filter = { ...call.query, ...filterIds(reader, call.query), limit: limit + 1 };
      const rows = await ledgerBefore(call.households.store, reader.household.id, filter);
      return accept({
        entries: rows.slice(0, limit).map((entry) => ledgerView(reader, entry)),
        next: nextPage(rows, limit),
      });
    }),
};
