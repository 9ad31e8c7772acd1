import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { useHousehold } from '../api/household.ts';
import { addDays, daysOf } from '../time/calendar.ts';
import { Button } from '../ui/Button.tsx';
import { DaysField } from '../ui/DaysField.tsx';
import { Sheet, useSheets } from '../ui/Sheet.tsx';
import type { HistoryFilter } from './path.ts';

type Dates = Pick<HistoryFilter, 'from' | 'to'>;

export function DatesSheet({ onChange, ...before }: Dates & { onChange(dates: Dates): void }): ReactNode {
  const t = useTranslations('history.dates');
  const { today } = useHousehold().board;
  const { close } = useSheets();
  const [{ from, to }, setDates] = useState({ from: before.from ?? '', to: before.to ?? '' });
  const [week, month] = [daysOf('week', today), daysOf('month', today)];
  const usual = [
    ['any', { from: undefined, to: undefined }],
    ['today', { from: today, to: today }],
    ['thisWeek', week],
    ['lastWeek', daysOf('week', addDays(week.from, -1))],
    ['thisMonth', month],
    ['lastMonth', daysOf('month', addDays(month.from, -1))],
  ] as const;

  function choose(dates: Dates): void {
    onChange(dates);
    close();
  }

  return (
    <Sheet
      title={t('title')}
      onSubmit={() => choose({ from: from || undefined, to: to || undefined })}
      footer={
        <Button type="submit" tone="primary">
          {t('show')}
        </Button>
      }
    >
      <div className="usual-dates">
        {usual.map(([key, dates]) => (
          <button
            key={key}
            type="button"
            className="chip"
            aria-pressed={(dates.from ?? '') === from && (dates.to ?? '') === to}
            onClick={() => choose(dates)}
          >
            {t(key)}
          </button>
        ))}
      </div>
      <DaysField from={from} to={to} onChange={(from, to) => setDates({ from, to })} />
    </Sheet>
  );
}
