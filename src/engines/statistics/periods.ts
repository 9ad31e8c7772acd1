import type { Day } from '../../schema/basics.ts';
import type { Period, Span } from '../../schema/statistics.ts';
import { addDays } from '../time/written.ts';
import { DAY } from '../time/zone.ts';

export { addDays };

function weekOf(day: Day): Period {
  const from = addDays(day, -((new Date(day).getUTCDay() + 6) % 7));
  // A week belongs to the year of its Thursday.
  const thursday = addDays(from, 3);
  const year = thursday.slice(0, 4);
  const number = Math.floor((Date.parse(thursday) - Date.parse(`${year}-01-01`)) / (7 * DAY)) + 1;
  return { span: 'week', period: `${year}-W${String(number).padStart(2, '0')}`, from, to: addDays(from, 6) };
}

export function periodOf(span: Span, day: Day): Period {
  const [year, month] = [day.slice(0, 4), day.slice(0, 7)];
  switch (span) {
    case 'day':
      return { span, period: day, from: day, to: day };
    case 'week':
      return weekOf(day);
    case 'month': {
      const next = addDays(`${month}-28`, 4).slice(0, 7);
      return { span, period: month, from: `${month}-01`, to: addDays(`${next}-01`, -1) };
    }
    case 'year':
      return { span, period: year, from: `${year}-01-01`, to: `${year}-12-31` };
    case 'all':
      return { span, period: span, from: '0001-01-01', to: '9999-12-31' };
  }
}

/** In order, and whole: the first and last may reach beyond. */
export function periodsOver(span: Span, { from, to }: Pick<Period, 'from' | 'to'>): Period[] {
  let last = periodOf(span, from);
  const periods = [last];
  while (last.to < to) {
    last = periodOf(span, addDays(last.to, 1));
    periods.push(last);
  }
  return periods;
}
