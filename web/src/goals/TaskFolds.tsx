// What must be done to win.
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { DayRule, Metric } from '../../../src/schema/goals.ts';
import { useHousehold } from '../api/household.ts';
import { Choice } from '../ui/Choice.tsx';
import { NumberField, SelectField } from '../ui/Field.tsx';
import { Fold } from '../ui/Fold.tsx';
import { Switch } from '../ui/Switch.tsx';
import { useAmountWords } from '../ui/useAmountWords.ts';
import { type Editing, isAmount, toggledOrNull, withMetric } from './draft.ts';
import { Toggles } from './Toggles.tsx';
import { useGoals } from './useGoals.ts';

const METRICS: Metric[] = [
  'completions',
  'chore_points',
  'points',
  'good_day_run',
  'good_days',
  'perfect',
  'chore_streak',
  'awards',
];

export function ThresholdField({ settings: { metric, threshold }, set }: Editing): ReactNode {
  const t = useTranslations('goals.thresholds');
  const { title } = useAmountWords();
  const step = isAmount(metric) ? 0.01 : 1;
  return (
    <NumberField
      label={t(metric, { title })}
      min={step}
      step={step}
      value={threshold}
      onChange={(threshold) => set({ threshold })}
    />
  );
}

export function MetricFold({ settings, set, goal }: Editing & { goal?: string }): ReactNode {
  const t = useTranslations('goals');
  const { name, title } = useAmountWords();
  const others = useGoals().data?.goals.filter(({ id }) => id !== goal) ?? [];
  const options = METRICS.filter((metric) => metric !== 'awards' || others.length > 0).map((value) => ({
    value,
    label: t(`metrics.${value}`, { name, title }),
    hint: t(`metricHints.${value}`),
  }));
  return (
    <Fold label={t('editor.counts')} answer={t(`metrics.${settings.metric}`, { name, title })}>
      <Choice
        hideLabel
        label={t('editor.counts')}
        options={options}
        value={settings.metric}
        onChange={(metric) =>
          set({ ...withMetric(settings, metric), of_goal: settings.of_goal ?? others[0]?.id ?? null })
        }
      />
      {settings.metric === 'awards' && (
        <SelectField
          label={t('editor.whichGoal')}
          options={others.map(({ id, name }) => ({ value: id, label: name }))}
          value={settings.of_goal ?? ''}
          onChange={(of_goal) => set({ of_goal })}
        />
      )}
    </Fold>
  );
}

export function ChoresFold({ settings: { chores: chosen }, set }: Editing): ReactNode {
  const t = useTranslations();
  const { board, chore } = useHousehold();
  const deleted = chosen?.filter((id) => !chore(id)).map((id) => ({ id, name: t('history.deletedChore') })) ?? [];
  const items = [...board.chores.toSorted((a, b) => a.name.localeCompare(b.name)), ...deleted];
  const first = items.find(({ id }) => id === chosen?.[0])?.name ?? '';
  return (
    <Fold
      label={t('goals.editor.chores')}
      answer={t('goals.editor.choresAnswer', { count: chosen?.length ?? 0, first })}
    >
      <Toggles
        label={t('goals.editor.choresHint')}
        items={items}
        chosen={chosen}
        onTap={(id) => set({ chores: toggledOrNull(chosen, id) })}
      />
    </Fold>
  );
}

const SHARES = { all: {}, percent: { percent: 80 }, at_least: { at_least: 3 } } as const;

export function GoodDayFold({ settings, set }: Editing): ReactNode {
  const t = useTranslations('goals.day');
  const { at_least, percent, ...rest } = settings.good_day ?? {};
  const change = (changes: DayRule): void => set({ good_day: { ...settings.good_day, ...changes } });
  const share = at_least !== undefined ? 'at_least' : percent !== undefined ? 'percent' : 'all';
  const answer = t(`answers.${share}`, { count: at_least ?? percent ?? 0 });
  return (
    <Fold label={t('title')} answer={rest.none_late ? t('answerOnTime', { answer }) : answer}>
      <Choice<keyof typeof SHARES>
        hideLabel
        label={t('title')}
        options={(['all', 'percent', 'at_least'] as const).map((value) => ({ value, label: t(`shares.${value}`) }))}
        value={share}
        onChange={(chosen) => set({ good_day: { ...rest, ...SHARES[chosen] } })}
      />
      {percent !== undefined && (
        <NumberField
          label={t('percent')}
          min={1}
          max={100}
          value={percent}
          onChange={(percent) => change({ percent })}
        />
      )}
      {at_least !== undefined && (
        <NumberField label={t('atLeast')} min={1} value={at_least} onChange={(at_least) => change({ at_least })} />
      )}
      <Switch label={t('noneLate')} checked={rest.none_late ?? false} onChange={(none_late) => change({ none_late })} />
      <Switch
        label={t('anyTime')}
        hint={t('anyTimeHint')}
        checked={rest.due_only === false}
        onChange={(on) => change({ due_only: !on })}
      />
    </Fold>
  );
}
