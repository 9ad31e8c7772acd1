import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { SelectField } from '../ui/Field.tsx';

const USUAL = { quarter: 0.25, half: 0.5, most: 0.75, full: 1, more: 1.5 } as const;

/** How much of the work a member can carry. A value set elsewhere stays on offer. */
export function Capacity({ value, onChange }: { value: number; onChange(capacity: number): void }): ReactNode {
  const t = useTranslations('member.capacity');
  const options = (Object.keys(USUAL) as (keyof typeof USUAL)[]).map((key) => ({
    value: String(USUAL[key]),
    label: t(key),
  }));
  if (options.every((option) => option.value !== String(value)))
    options.push({ value: String(value), label: t('other', { value }) });
  return (
    <SelectField
      label={t('label')}
      hint={t('hint')}
      options={options}
      value={String(value)}
      onChange={(chosen) => onChange(Number(chosen))}
    />
  );
}
