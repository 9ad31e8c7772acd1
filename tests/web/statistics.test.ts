import { describe, expect, it } from 'vitest';
import { periodOf } from '../../src/engines/statistics/periods.ts';
import { historyFilter, historyPath } from '../../web/src/history/path.ts';
import { outcomesOf, roundUp, troubled } from '../../web/src/statistics/outcomes.ts';
import { scopeIn } from '../../web/src/statistics/path.ts';
import { addDays, daysOf } from '../../web/src/time/calendar.ts';

describe('the charts', () => {
  it('step through the same periods as the server, across New Year and a leap day', () => {
    for (let day = '2027-12-20'; day < '2028-03-10'; day = addDays(day, 1))
      for (const span of ['week', 'month', 'year'] as const)
        expect(periodOf(span, day)).toMatchObject(daysOf(span, day));
  });

  it('count a chore that fell overdue and was then done or missed only once', () => {
    const work = { approved: 5, on_time: 3, missed: 1 };
    expect(outcomesOf({ ...work, overdue: 3 })).toEqual({ onTime: 3, late: 2, missed: 1, left: 0, total: 6 });
    expect(outcomesOf({ ...work, overdue: 4 })).toMatchObject({ left: 1, total: 7 });
    expect(outcomesOf({ ...work, overdue: 0 })).toMatchObject({ left: 0, total: 6 });
  });

  it('put what is nearly always missed before one slip, and leave out what never is', () => {
    const chore = (name: string, done: number, missed: number) => ({
      name,
      figures: { approved: done, on_time: done, overdue: 0, missed },
    });
    const chores = [chore('once', 0, 1), chore('never', 9, 0), chore('seldom', 300, 30), chore('always', 5, 20)];
    expect(troubled(chores).map(({ name }) => name)).toEqual(['always', 'once', 'seldom']);
  });

  it('end an axis on a round number, whole for a count', () => {
    expect([0, 1, 7, 11, 13, 100, 101, 820].map(roundUp)).toEqual([0, 1, 8, 12, 15, 100, 120, 1000]);
  });
});

describe('filters in an address', () => {
  it('leave out what is not given', () => {
    expect(historyPath({})).toBe('/history');
    expect(historyPath({ chore: 'bins', from: '2027-03-01' })).toBe('/history/-/bins/-/2027-03-01');
  });

  it('ignore what is no day, span or kind, and points where they are off', () => {
    expect(scopeIn({ member: '-', span: 'decade', date: '2027-02-30' })).toEqual({ span: 'month' });
    expect(historyFilter({ kind: 'points', from: '2027-13-01', to: '0001-01-01' }, false)).toEqual({});
    expect(historyFilter({ kind: 'points', to: '2028-02-29' }, true)).toEqual({ kind: 'points', to: '2028-02-29' });
  });
});
