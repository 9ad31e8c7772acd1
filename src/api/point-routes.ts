import type { pointViewOperations } from '../schema/point-operations.ts';
import { accept } from '../schema/refusals.ts';
import { ledgerRows } from '../store/ledger.ts';
import { ledgerView } from '../views/ledger.ts';
import { shopView } from '../views/shop.ts';
import { showsPoints } from '../views/wording.ts';
import type { Routes } from './context.ts';
import { filterIds, look, nextPage, PAGE } from './look.ts';

export const pointRoutes: Routes<typeof pointViewOperations> = {
  get_shop: (call) => look(call, (reader) => accept(shopView(reader))),

  list_ledger: (call) =>
    look(call, async (reader) => {
      const { household } = reader;
      const { before, limit = PAGE } = call.query;
      const { member } = filterIds(reader, call.query);
      const members = household.members
        .map(({ id }) => id)
        .filter((id) => id === (member ?? id) && showsPoints(reader, id));
      const rows = await ledgerRows(call.households.store, household.id, { members, before, limit: limit + 1 });
      return accept({
        entries: rows.slice(0, limit).map((row) => ledgerView(reader, row)),
        next: nextPage(rows, limit),
      });
    }),
};
