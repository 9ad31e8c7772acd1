import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { distinct, type Wanted } from '../../../src/engines/chores/search.ts';
import type { ChoreView } from '../../../src/schema/views.ts';
import { PillSelect } from '../ui/PillSelect.tsx';
import { labelsOf, roomsOf } from './names.ts';

interface Props {
  chores: ChoreView[];
  wanted: Wanted;
  onChange(wanted: Wanted): void;
}

/** By room and by label, each only where the household uses it. */
export function NameFilters({ chores, wanted, onChange }: Props): ReactNode {
  const t = useTranslations('organising');
  const filters = [
    { key: 'room', names: roomsOf(chores), all: t('allRooms') },
    { key: 'label', names: labelsOf(chores), all: t('allLabels') },
  ] as const;
  return (
    <div className="name-filters">
      {filters.map(({ key, names, all }) => {
        const chosen = wanted[key];
        // A choice that an edit has just done away with stays, so that it can be seen and cleared.
        const offered = chosen && !names.includes(chosen) ? distinct([chosen, ...names]) : names;
        return (
          offered.length > 0 && (
            <PillSelect
              key={key}
              label={t(key)}
              options={[{ value: '', label: all }, ...offered.map((name) => ({ value: name, label: name }))]}
              value={chosen ?? ''}
              onChange={(name) => onChange({ ...wanted, [key]: name })}
            />
          )
        );
      })}
    </div>
  );
}
