import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { daysOf, wallClock } from '../time/calendar.ts';
import { SelectField } from '../ui/Field.tsx';

const MONTHS = 12;

/** In a leap year, so that it has a 29 February. */
export const inSomeYear = (dayOfYear: string): string => `2000-${dayOfYear}`;
const upTo = (last: number): string[] => Array.from({ length: last }, (_, index) => String(index + 1).padStart(2, '0'));
const lastOf = (month: string): string => daysOf('month', inSomeYear(`${month}-01`)).to.slice(8);
const daysIn = (month: string): string[] => upTo(Number(lastOf(month)));

/** A day and a month, as `03-14`; null until a month is chosen. */
export function DayOfYearField({
  value,
  onChange,
}: {
  value: string | null;
  onChange(value: string): void;
}): ReactNode {
  const t = useTranslations('goals.when');
  const format = useFormatter();
  const [month = '', day = '01'] = value?.split('-') ?? [];
  const months = upTo(MONTHS).map((value) => ({
    value,
    label: format.dateTime(wallClock(inSomeYear(`${value}-01`)), { month: 'long' }),
  }));
  return (
    <div className="pair">
      <SelectField
        label={t('month')}
        required
        options={month ? months : [{ value: '', label: t('choose') }, ...months]}
        value={month}
        onChange={(chosen) => onChange(`${chosen}-${daysIn(chosen).includes(day) ? day : lastOf(chosen)}`)}
      />
      {month && (
        <SelectField
          label={t('day')}
          options={daysIn(month).map((value) => ({ value, label: format.number(Number(value)) }))}
          value={day}
          onChange={(chosen) => onChange(`${month}-${chosen}`)}
        />
      )}
    </div>
  );
}
