import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { PartOfDay } from '../../../src/schema/settings.ts';
import { Choice } from '../ui/Choice.tsx';
import { TextField } from '../ui/Field.tsx';
import { Fold } from '../ui/Fold.tsx';
import type { FoldProps } from './RuleFolds.tsx';

const PARTS: (PartOfDay | null)[] = [null, 'morning', 'afternoon', 'evening', 'any_time'];

/** Where a chore stands on the wall tablet. */
export function RoutineFold({ settings, set }: FoldProps): ReactNode {
  const t = useTranslations('wall');
  const { part_of_day: part, routine_order: step } = settings;
  const nameOf = (value: PartOfDay | null): string => (value ? t(`parts.${value}`) : t('routine.automatic'));
  return (
    <Fold label={t('routine.title')} answer={step ? t('routine.numbered', { part: nameOf(part), step }) : nameOf(part)}>
      <Choice
        layout="chips"
        label={t('routine.part')}
        options={PARTS.map((value) => ({ value, label: nameOf(value) }))}
        value={part}
        onChange={(part_of_day) => set({ part_of_day })}
      />
      <TextField
        type="number"
        inputMode="numeric"
        min={1}
        max={99}
        label={t('routine.step')}
        hint={t('routine.stepHint')}
        value={step?.toString() ?? ''}
        onChange={(typed) => set({ routine_order: typed === '' ? null : Number(typed) })}
      />
    </Fold>
  );
}
