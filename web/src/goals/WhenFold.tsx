import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { useHousehold } from '../api/household.ts';
import { wallClock } from '../time/calendar.ts';
import { Choice } from '../ui/Choice.tsx';
import { DaysField } from '../ui/DaysField.tsx';
import { Fold } from '../ui/Fold.tsx';
import { Switch } from '../ui/Switch.tsx';
import { DayOfYearField, inSomeYear } from './DayOfYearField.tsx';
import { type Editing, TIMINGS, timingOf, withTiming } from './draft.ts';
import { PeriodField, usePeriodWords } from './PeriodField.tsx';

export function WhenFold({ settings, set }: Editing): ReactNode {
  const t = useTranslations('goals.when');
  const format = useFormatter();
  const sayPeriod = usePeriodWords();
  const { today } = useHousehold().board;
  const { metric, every, yearly_on, first_day_only, from, until } = settings;
  const timing = timingOf(settings);

  function answer(): string {
    if (yearly_on)
      return t('each', { day: format.dateTime(wallClock(inSomeYear(yearly_on)), { day: 'numeric', month: 'long' }) });
    return every ? sayPeriod(every) : t(`timings.${timing}`);
  }

  return (
    <Fold label={t('title')} answer={answer()}>
      <Choice
        hideLabel
        label={t('title')}
        options={TIMINGS.map((value) => ({
          value,
          label: t(`timings.${value}`),
          hint: t(`hints.${value}`),
          disabled: value === 'always' && metric === 'perfect',
        }))}
        value={timing}
        onChange={(chosen) => set(withTiming(chosen, today))}
      />
      {every && <PeriodField value={every} onChange={(every) => set({ every })} />}
      {every && every !== 'day' && (
        <Switch
          label={t('firstDayOnly')}
          checked={first_day_only}
          onChange={(first_day_only) => set({ first_day_only })}
        />
      )}
      {yearly_on && <DayOfYearField value={yearly_on} onChange={(yearly_on) => set({ yearly_on })} />}
      {timing !== 'always' && (
        <>
          <DaysField
            from={from ?? ''}
            to={until ?? ''}
            onChange={(from, until) => set({ from: from || null, until: until || null })}
          />
          {timing !== 'dates' && <p className="hint">{t('optional')}</p>}
        </>
      )}
    </Fold>
  );
}
