import { DAY, HOUR } from '../../engines/time/zone.ts';
import type { Duration, Instant } from '../../schema/basics.ts';
import { rule } from '../repeat-rule.ts';
import { wholeNumber } from './cells.ts';

/** `most` keeps an interval to ten years. */
const UNITS = {
  hours: { frequency: 'HOURLY', letter: 'h', size: 1, most: 10_000 },
  days: { frequency: 'DAILY', letter: 'd', size: 1, most: 3660 },
  weeks: { frequency: 'WEEKLY', letter: 'w', size: 1, most: 520 },
  months: { frequency: 'MONTHLY', letter: 'mo', size: 1, most: 120 },
  years: { frequency: 'YEARLY', letter: 'mo', size: 12, most: 10 },
} as const;

export type Unit = keyof typeof UNITS;

export function isUnit(word: unknown): word is Unit {
  return typeof word === 'string' && Object.hasOwn(UNITS, word);
}

export function countOf(value: string, unit: Unit): number | undefined {
  return wholeNumber(value, 1, UNITS[unit].most);
}

export function every(count: number, unit: Unit, ...parts: string[]): string {
  return rule(UNITS[unit].frequency, count, ...parts);
}

export function after(count: number, unit: Unit): Duration {
  return `${count * UNITS[unit].size}${UNITS[unit].letter}`;
}

/** What an adaptive schedule has come to: the mean gap between the times that it was done, or else a week. */
export function usualGap(times: Instant[]): [count: number, unit: Unit] {
  const sorted = times.toSorted((a, b) => a - b);
  const gap = ((sorted.at(-1) ?? 0) - (sorted[0] ?? 0)) / (sorted.length - 1);
  if (!(gap > 0)) return [7, 'days'];
  return gap < DAY ? [Math.ceil(gap / HOUR), 'hours'] : [Math.min(Math.round(gap / DAY), UNITS.days.most), 'days'];
}
