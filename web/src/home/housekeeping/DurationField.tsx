import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { readDuration } from '../../../../src/engines/editor/when.ts';
import { SelectField } from '../../ui/Field.tsx';

interface Props {
  label: string;
  hint?: string;
  usual: string[];
  value: string;
  onChange(duration: string): void;
}

export function useDurationWords(): (duration: string) => string {
  const t = useTranslations();
  return (duration) => {
    const { every: count, unit } = readDuration(duration);
    return t('home.duration', { count, unit: t(`editor.when.units.${unit}`, { count }) });
  };
}

/** Offers the usual lengths, and keeps any other that came from a preset, a file or the API. */
export function DurationField({ usual, ...field }: Props): ReactNode {
  const say = useDurationWords();
  const offered = [...new Set([...usual, field.value])];
  return <SelectField {...field} options={offered.map((value) => ({ value, label: say(value) }))} />;
}
