import type { pointViewOperations } from '../schema/point-views.ts';
import { accept } from '../schema/refusals.ts';
import { balancesAt, ledgerRows } from '../store/ledger.ts';
import { ledgerViews } from '../views/ledger.ts';
import { shopView } from '../views/shop.ts';
import { showsPoints } from '../views/wording.ts';
import type { Routes } from './context.ts';
import { filterIds, look, lookFiltered, nextPage, PAGE } from './look.ts';

export const pointRoutes: Routes<typeof pointViewOperations> = {
  get_shop: (call) => look(call, (reader) => accept(shopView(reader))),

  list_ledger: (call) =>
    lookFiltered(call, call.query, async (reader) => {
      const { household } = reader;
      const { before, limit = PAGE } = call.query;
      const { member } = filterIds(reader, call.query);
      const members = household.members
        .map(({ id }) => id)
        .filter((id) => id === (member ?? id) && showsPoints(reader, id));
      const { store } = call.households;
      const rows = await ledgerRows(store, household.id, { members, before, limit: limit + 1 });
      const balances = await balancesAt(store, household.id, members, rows[0]?.sequence ?? 0);
      return accept({ entries: ledgerViews(reader, rows.slice(0, limit), balances), next: nextPage(rows, limit) });
    }),
};
