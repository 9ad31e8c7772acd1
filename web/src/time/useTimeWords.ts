import { useFormatter, useTranslations } from 'use-intl';
import { withHourArticle } from '../../../src/locales/es/grammar.ts';
import { useHousehold } from '../api/household.ts';
import { daysBetween, localTime, timeOf, wallClock } from './calendar.ts';

export interface TimeWords {
  /** Standing alone: "Tomorrow", "Thursday", "12 March". */
  day(written: string): string;
  /** Standing alone, with the time if there is one: "Tomorrow by 19:00". */
  due(written: string): string;
  /** After "until" or "since": "tomorrow", "Thursday at 19:00". */
  moment(written: string): string;
  /** Within a sentence: "tomorrow", "on Thursday". */
  onDay(written: string): string;
  clock(written: string): string;
  /** "5 min ago", "yesterday", "6 days ago". */
  ago(instant: string): string;
  local(instant: string): string;
}

const NEAR: Record<number, string> = { [-1]: 'yesterday', 0: 'today', 1: 'tomorrow' };

/** Words times on the household's clock, wherever the reader is. */
export function useTimeWords(): TimeWords {
  const t = useTranslations('time');
  const format = useFormatter();
  const { board, settings, now } = useHousehold();

  function facts(written: string): { near: string; date: string } {
    const distance = daysBetween(board.today, written);
    const year = Math.abs(distance) > 300 ? 'numeric' : undefined;
    const date =
      Math.abs(distance) < 7
        ? format.dateTime(wallClock(written), { weekday: 'long' })
        : format.dateTime(wallClock(written), { day: 'numeric', month: 'long', year });
    return { near: NEAR[distance] ?? 'other', date };
  }

  const clock = (written: string): string => format.dateTime(wallClock(written), { timeStyle: 'short' });
  const day = (written: string): string => t('day', facts(written));
  const local = (instant: string): string => localTime(instant, settings.time_zone);

  return {
    day,
    clock,
    local,
    onDay: (written) => t('onDay', facts(written)),
    due: (written) =>
      timeOf(written) ? withHourArticle(t('dayBy', { day: day(written), time: clock(written) })) : day(written),
    moment(written) {
      const { near, date } = facts(written);
      const plain = t('plainDay', { near, date });
      return timeOf(written) ? withHourArticle(t('dayAt', { near, day: plain, time: clock(written) })) : plain;
    },
    ago(instant) {
      const minutes = Math.floor((now - Date.parse(instant)) / 60_000);
      const days = daysBetween(local(instant), local(new Date(now).toISOString()));
      if (minutes < 1) return t('justNow');
      if (minutes < 60) return t('minutesAgo', { minutes });
      if (days < 1) return t('hoursAgo', { hours: Math.floor(minutes / 60) });
      return days < 60 ? t('daysAgo', { days }) : t('onDay', facts(local(instant)));
    },
  };
}
