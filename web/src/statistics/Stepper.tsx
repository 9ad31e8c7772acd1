import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { useHousehold } from '../api/household.ts';
import { addDays, daysOf, wallClock } from '../time/calendar.ts';
import { IconButton } from '../ui/Button.tsx';
import type { Span } from './path.ts';

interface Props {
  span: Exclude<Span, 'all'>;
  date: string;
  onChange(date: string): void;
}

/** Names a period, and steps to the one before or after. */
export function Stepper({ span, date, onChange }: Props): ReactNode {
  const t = useTranslations('statistics');
  const format = useFormatter();
  const { today } = useHousehold().board;
  const { from, to } = daysOf(span, date);
  const isThisYear = to.slice(0, 4) === today.slice(0, 4);
  const year = isThisYear && span !== 'year' ? undefined : 'numeric';
  const name =
    span === 'week'
      ? format.dateTimeRange(wallClock(from), wallClock(to), { day: 'numeric', month: 'short', year })
      : format.dateTime(wallClock(from), { month: span === 'year' ? undefined : year ? 'short' : 'long', year });
  return (
    <div className="stepper">
      <IconButton icon={ChevronLeft} label={t('earlier', { span })} onClick={() => onChange(addDays(from, -1))} />
      <strong aria-live="polite">{name}</strong>
      <IconButton
        icon={ChevronRight}
        label={t('later', { span })}
        disabled={to >= today}
        onClick={() => onChange(addDays(to, 1))}
      />
    </div>
  );
}
