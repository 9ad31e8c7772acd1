import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useHousehold } from '../api/household.ts';
import { TextField } from '../ui/Field.tsx';

interface Props {
  date: string;
  time: string;
  onDate(date: string): void;
  onTime(time: string): void;
}

/** Where a chore is moved to: a date from today on, and perhaps a time. */
export function MoveFields({ date, time, onDate, onTime }: Props): ReactNode {
  const t = useTranslations('editor.when');
  const { board } = useHousehold();
  return (
    <div className="pair">
      <TextField type="date" required min={board.today} label={t('date')} value={date} onChange={onDate} />
      <TextField type="time" label={t('time')} value={time} onChange={onTime} />
    </div>
  );
}
