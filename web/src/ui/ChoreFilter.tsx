import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useHousehold } from '../api/household.ts';
import { PillSelect } from './PillSelect.tsx';

interface Props {
  value?: string;
  onChange(chore: string | undefined): void;
}

export function ChoreFilter({ value = '', onChange }: Props): ReactNode {
  const t = useTranslations('history');
  const { board, chore } = useHousehold();
  const chores = board.chores.toSorted((a, b) => a.name.localeCompare(b.name));
  const options = [
    { value: '', label: t('allChores') },
    ...(value && !chore(value) ? [{ value, label: t('deletedChore') }] : []),
    ...chores.map(({ id, name }) => ({ value: id, label: name })),
  ];
  return (
    <PillSelect label={t('whichChore')} options={options} value={value} onChange={(id) => onChange(id || undefined)} />
  );
}
