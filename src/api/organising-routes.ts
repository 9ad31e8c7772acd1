import { isWanted } from '../engines/chores/search.ts';
import type { ChoreSearch, organisingOperations } from '../schema/organising.ts';
import type { Chore } from '../schema/records.ts';
import { accept } from '../schema/refusals.ts';
import type { Reader } from '../views/wording.ts';
import type { Routes } from './context.ts';
import { filterIds, lookFiltered } from './look.ts';

export function choresFound(reader: Reader, search: ChoreSearch): Chore[] {
  const wanted = { ...search, member: filterIds(reader, search).member };
  return reader.household.chores.filter(
    ({ settings }) => settings.archived === (search.archived === 'true') && isWanted(settings, wanted),
  );
}

export const organisingRoutes: Routes<typeof organisingOperations> = {
  list_chore_links: (call) =>
    lookFiltered(call, call.query, (reader) => {
      const base = call.publicUrl ?? call.homeUrl;
      return accept(
        choresFound(reader, call.query).map(({ id, settings }) => ({
          chore: id,
          name: settings.name,
          url: `${base ? `${base}/` : ''}#/chores/${id}`,
        })),
      );
    }),
};
