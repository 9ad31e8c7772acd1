import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { SelectField } from '../ui/Field.tsx';

/** Chromium lists these under names that the places themselves gave up, where nobody would look for them. */
const RENAMED: Record<string, string> = {
  'Africa/Asmera': 'Africa/Asmara',
  'America/Godthab': 'America/Nuuk',
  'Asia/Calcutta': 'Asia/Kolkata',
  'Asia/Katmandu': 'Asia/Kathmandu',
  'Asia/Rangoon': 'Asia/Yangon',
  'Asia/Saigon': 'Asia/Ho_Chi_Minh',
  'Atlantic/Faeroe': 'Atlantic/Faroe',
  'Europe/Kiev': 'Europe/Kyiv',
};

export function TimeZoneField({ value, onChange }: { value: string; onChange(zone: string): void }): ReactNode {
  const t = useTranslations('settings');
  // The browser's list leaves out UTC, and the other names of zones that have several.
  const zones = new Map(
    ['UTC', ...Intl.supportedValuesOf('timeZone'), value].map((zone) => [RENAMED[zone] ?? zone, zone]),
  );
  const options = [...zones]
    .map(([name, zone]) => ({ value: zone, label: name.replaceAll('_', ' ') }))
    .sort((a, b) => a.label.localeCompare(b.label));
  return <SelectField label={t('timeZone')} options={options} value={value} onChange={onChange} />;
}
