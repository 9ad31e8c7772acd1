import { useLocale } from 'use-intl';
import { WEEKDAYS, type Weekday } from './calendar.ts';

interface WeekInfo {
  /** Monday is 1. */
  firstDay: number;
}

/** In the order of the reader's calendars. A browser that does not know it starts on Monday. */
export function useWeekdays(): Weekday[] {
  const locale: Intl.Locale & { getWeekInfo?(): WeekInfo; weekInfo?: WeekInfo } = new Intl.Locale(useLocale());
  const first = ((locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? 1) - 1;
  return [...WEEKDAYS.slice(first), ...WEEKDAYS.slice(0, first)];
}
