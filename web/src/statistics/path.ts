import { dayIn, idIn, pathOf } from '../shell/segments.ts';

export const SPANS = ['week', 'month', 'year', 'all'] as const;
export type Span = (typeof SPANS)[number];

export interface Scope {
  member?: string;
  chore?: string;
  span: Span;
  /** Any day of the period; today if left out. */
  date?: string;
}

export function statisticsPath({ member, chore, span, date }: Partial<Scope>): string {
  return pathOf('/statistics', member, chore, span, date);
}

export function scopeIn({ member, chore, span, date }: Partial<Record<keyof Scope, string>>): Scope {
  return {
    member: idIn(member),
    chore: idIn(chore),
    span: SPANS.find((known) => known === span) ?? 'month',
    date: dayIn(date),
  };
}

export function reportPath({ date, member }: Pick<Scope, 'date' | 'member'>): string {
  return pathOf('/statistics/week', date, member);
}
