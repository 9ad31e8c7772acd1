import { useQuery } from '@tanstack/react-query';
import { useMemo, useState } from 'react';
import type { EntitiesView, EntityView } from '../../../../src/schema/home/home-assistant.ts';
import { useHousehold } from '../../api/household.ts';
import { useErrorText } from '../../api/useAction.ts';
import { useHome } from '../useHome.ts';

const FRESH_MS = 15_000;
const AFTER_FAILURE_MS = 5000;

export type ListName = Exclude<keyof EntitiesView, 'unit'>;

/** One of the home's lists. */
export interface Offer<Item extends EntityView = EntityView> {
  /** Unknown until Home Assistant has answered. */
  items: Item[] | undefined;
  /** Why it has not. */
  trouble: string | undefined;
  /** Of temperatures. */
  unit: string;
  find(entity: string | null | undefined): Item | undefined;
  nameOf(entity: string): string;
  /** Chosen once, and now no longer in Home Assistant. */
  isMissing(entity: string): boolean;
}

export function useEntities<Name extends ListName>(
  list: Name,
  { enabled = true } = {},
): Offer<EntitiesView[Name][number]> {
  const { api, settings } = useHousehold();
  const errorText = useErrorText();
  const lastHeard = useHome().data?.health.home;
  const { data, error } = useQuery({
    // Not under the household's key, or every ticked chore would read the whole home again. Tiers follow what is allowed.
    queryKey: ['entities', settings.id, settings.allowed_actions],
    queryFn: () => api('list_entities', {}),
    enabled,
    staleTime: FRESH_MS,
    placeholderData: (before) => before,
    refetchInterval: ({ state }) => state.error !== null && AFTER_FAILURE_MS,
  });
  // A read that is tried again has no error meanwhile, and the note about it must not flicker.
  const [lastError, setLastError] = useState(error);
  if (error && error !== lastError) setLastError(error);

  const items: EntitiesView[Name][number][] | undefined = data?.[list];
  const byId = useMemo(() => new Map(items?.map((item) => [item.entity, item])), [items]);
  return {
    items,
    trouble: !items && lastError ? errorText(lastError) : undefined,
    unit: data?.unit ?? lastHeard?.unit ?? '°',
    find: (entity) => byId.get(entity ?? ''),
    nameOf: (entity) => byId.get(entity)?.name ?? nameFromId(entity),
    isMissing: (entity) => items !== undefined && !byId.has(entity),
  };
}

export function domainOf(entity: string): string {
  return entity.slice(0, entity.indexOf('.'));
}

/** `light.bed_light` is "Bed light". */
function nameFromId(entity: string): string {
  const words = entity.slice(entity.indexOf('.') + 1).replaceAll('_', ' ');
  return words.charAt(0).toUpperCase() + words.slice(1);
}
