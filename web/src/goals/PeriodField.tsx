import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { NumberField, SelectField } from '../ui/Field.tsx';

const NAMED = ['day', 'week', 'fortnight', 'month', 'quarter', 'year'] as const;
const UNITS = ['d', 'w', 'mo'] as const;
const OTHER = '3d';
const MOST = 999;

function lengthOf(period: string): { count: number; unit: (typeof UNITS)[number] } {
  return { count: Number.parseInt(period, 10), unit: UNITS.find((unit) => period.endsWith(unit)) ?? 'd' };
}

/** "Every week", "Every 3 days". */
export function usePeriodWords(): (period: string) => string {
  const t = useTranslations('goals.periods');
  return (period) => {
    const named = NAMED.find((name) => name === period);
    return named ? t(named) : t(lengthOf(period).unit, { count: lengthOf(period).count });
  };
}

export function PeriodField({ value, onChange }: { value: string; onChange(period: string): void }): ReactNode {
  const t = useTranslations('goals.periods');
  const isNamed = NAMED.some((name) => name === value);
  const { count, unit } = lengthOf(value);
  return (
    <>
      <SelectField
        label={t('label')}
        options={[...NAMED.map((name) => ({ value: name, label: t(name) })), { value: OTHER, label: t('other') }]}
        value={isNamed ? value : OTHER}
        onChange={onChange}
      />
      {!isNamed && (
        <div className="pair">
          <NumberField
            label={t('count')}
            min={1}
            max={MOST}
            value={count}
            onChange={(typed) => onChange(`${Math.min(Math.max(1, Math.round(typed)), MOST)}${unit}`)}
          />
          <SelectField
            label={t('unit')}
            options={UNITS.map((value) => ({ value, label: t(`units.${value}`) }))}
            value={unit}
            onChange={(chosen) => onChange(`${count}${chosen}`)}
          />
        </div>
      )}
    </>
  );
}
