import type { Id } from '../../schema/basics.ts';
import type { WeekSummary } from '../../schema/statistics.ts';
import type { Reader } from '../wording.ts';

export function sayWeek(_reader: Reader, _member: Id, summary: WeekSummary): string {
  return summary.week;
}
