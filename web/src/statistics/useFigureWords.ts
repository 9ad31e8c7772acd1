import { useFormatter, useTranslations } from 'use-intl';
import type { Figures, Period } from '../../../src/schema/statistics.ts';
import { wallClock } from '../time/calendar.ts';
import { outcomesOf } from './outcomes.ts';

type When = Pick<Period, 'span' | 'from'>;

interface FigureWords {
  /** "45 min", "3 h 20 min", "52 h". */
  time(minutes: number): string;
  /** "Friday 25 December", "December 2026", "2026". */
  part(part: When): string;
  /** What went wrong, if anything: "2 late", "1 missed". */
  slips(figures: Figures): string[];
}

const HOUR = 60;
/** From here on the minutes are only noise. */
const MANY_HOURS = 10 * HOUR;

export function useFigureWords(): FigureWords {
  const t = useTranslations('statistics');
  const format = useFormatter();
  return {
    time(all): string {
      if (all >= MANY_HOURS) return t('time.hours', { hours: Math.round(all / HOUR) });
      const [hours, minutes] = [Math.floor(Math.round(all) / HOUR), Math.round(all) % HOUR];
      return t(hours === 0 ? 'time.minutes' : minutes === 0 ? 'time.hours' : 'time.both', { hours, minutes });
    },
    part({ span, from }): string {
      if (span === 'day') return format.dateTime(wallClock(from), { weekday: 'long', day: 'numeric', month: 'long' });
      return format.dateTime(wallClock(from), { month: span === 'year' ? undefined : 'long', year: 'numeric' });
    },
    slips(figures): string[] {
      const outcomes = outcomesOf(figures);
      const kinds = (['late', 'missed', 'left'] as const).filter((kind) => outcomes[kind] > 0);
      return kinds.map((kind) => t(`slips.${kind}`, { count: outcomes[kind] }));
    },
  };
}
