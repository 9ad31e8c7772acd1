import { dequal } from 'dequal';
import type { Housekeeping } from '../../../../src/schema/home/settings.ts';
import { useHousekeeping } from '../useHousekeeping.ts';
import type { Removal } from './SettingSheet.tsx';

type List = 'thermostats' | 'appliances' | 'calendars' | 'proximity';
export type Listed<Name extends List> = Housekeeping[Name][number];

interface Editing<Item> {
  save(item: Item): Promise<void>;
  /** Nothing for an item that is being added. */
  removal(name: string): Removal | undefined;
}

/** Edits `saved` within one of housekeeping's lists, or without it adds to that list. */
export function useListed<Name extends List>(list: Name, saved: Listed<Name> | undefined): Editing<Listed<Name>> {
  const { save } = useHousekeeping();
  const replace = (old: Listed<Name> | undefined, ...fresh: Listed<Name>[]): Promise<void> =>
    save((current) => {
      const items: Listed<Name>[] = current[list];
      const place = items.findIndex((item) => dequal(item, old));
      return { [list]: place < 0 ? [...items, ...fresh] : items.toSpliced(place, 1, ...fresh) };
    });
  return {
    save: (item) => replace(saved, item),
    removal: (name) => saved && { name, run: () => replace(saved), undo: () => replace(undefined, saved) },
  };
}
