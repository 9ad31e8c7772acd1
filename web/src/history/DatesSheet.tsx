import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { useHousehold } from '../api/household.ts';
import { addDays, daysOf } from '../time/calendar.ts';
import { Button } from '../ui/Button.tsx';
import { TextField } from '../ui/Field.tsx';
import { Sheet, useSheets } from '../ui/Sheet.tsx';
import type { HistoryFilter } from './path.ts';

type Dates = Pick<HistoryFilter, 'from' | 'to'>;

const EARLIEST = '1970-01-01';
const LATEST = '2999-12-31';

export function DatesSheet({ onChange, ...before }: Dates & { onChange(dates: Dates): void }): ReactNode {
  const t = useTranslations('history.dates');
  const { today } = useHousehold().board;
  const { close } = useSheets();
  const [from, setFrom] = useState(before.from ?? '');
  const [to, setTo] = useState(before.to ?? '');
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
      <div className="chips">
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
      <div className="pair">
        <TextField type="date" label={t('from')} min={EARLIEST} max={LATEST} value={from} onChange={setFrom} />
        <TextField type="date" label={t('to')} min={from || EARLIEST} max={LATEST} value={to} onChange={setTo} />
      </div>
    </Sheet>
  );
}
