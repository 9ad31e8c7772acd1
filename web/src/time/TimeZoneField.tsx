import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { SelectField } from '../ui/Field.tsx';

export function TimeZoneField({ value, onChange }: { value: string; onChange(zone: string): void }): ReactNode {
  const t = useTranslations('settings');
  // The browser's list leaves out UTC, and the other names of zones that have several.
  const zones = [...new Set([value, 'UTC', ...Intl.supportedValuesOf('timeZone')])].sort();
  const options = zones.map((zone) => ({ value: zone, label: zone.replaceAll('_', ' ') }));
  return <SelectField label={t('timeZone')} options={options} value={value} onChange={onChange} />;
}
