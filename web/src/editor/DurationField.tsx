import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { readDuration, UNITS } from '../../../src/engines/editor/when.ts';
import { NumberField, SelectField } from '../ui/Field.tsx';

interface Props {
  label: string;
  value: string;
  onChange(duration: string): void;
}

export function DurationField({ label, value, onChange }: Props): ReactNode {
  const t = useTranslations('editor');
  const { every: count, unit } = readDuration(value);
  return (
    <div className="pair">
      <NumberField
        label={label}
        step={1}
        value={count}
        onChange={(changed) => onChange(`${Math.abs(Math.trunc(changed))}${unit}`)}
      />
      <SelectField
        label={t('when.unit')}
        options={UNITS.map((option) => ({ value: option, label: t(`when.units.${option}`, { count }) }))}
        value={unit}
        onChange={(changed) => onChange(`${count}${changed}`)}
      />
    </div>
  );
}
