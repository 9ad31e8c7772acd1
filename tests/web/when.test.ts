import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { MONTH_DAYS, readWhen, type Schedule, type When, withKind, writeWhen } from '../../src/engines/editor/when.ts';
import { WEEKDAYS } from '../../web/src/time/calendar.ts';

const DAY = '2027-03-01';

function schedule(given: Partial<Schedule>): Schedule {
  return { due: DAY, repeat: null, repeat_after: null, ...given };
}

const SAYABLE: [Partial<Schedule>, Partial<When>][] = [
  [{ due: null }, { kind: 'any' }],
  [{}, { kind: 'once', date: DAY, times: [] }],
  [{ due: `${DAY}T18:00` }, { kind: 'once', times: ['18:00'] }],
  [{ repeat: 'FREQ=DAILY' }, { kind: 'daily' }],
  [{ repeat: 'FREQ=WEEKLY;BYDAY=MO,TH' }, { kind: 'days', days: ['MO', 'TH'] }],
  [{ repeat: 'FREQ=WEEKLY' }, { kind: 'interval', every: 1, unit: 'w', from: 'calendar' }],
  [{ repeat: 'FREQ=WEEKLY;INTERVAL=2;BYDAY=TH' }, { kind: 'interval', every: 2, unit: 'w', days: ['TH'] }],
  [{ repeat: 'FREQ=DAILY;INTERVAL=3' }, { kind: 'interval', every: 3, unit: 'd' }],
  [{ repeat: 'FREQ=MONTHLY;INTERVAL=3' }, { kind: 'interval', every: 3, unit: 'mo' }],
  [{ repeat: 'FREQ=MONTHLY;BYDAY=1MO' }, { kind: 'interval', every: 1, unit: 'mo', monthDay: 'nth_weekday' }],
  [{ repeat: 'FREQ=MONTHLY;INTERVAL=2;BYDAY=-1MO' }, { kind: 'interval', every: 2, monthDay: 'last_weekday' }],
  [{ repeat: 'FREQ=MONTHLY;BYMONTHDAY=-1' }, { kind: 'interval', unit: 'mo', monthDay: 'last_day' }],
  [{ repeat_after: '3mo' }, { kind: 'interval', every: 3, unit: 'mo', from: 'done' }],
  [{ repeat_after: '90m' }, { kind: 'interval', every: 90, unit: 'm', from: 'done' }],
  [
    { due: `${DAY}T08:00`, repeat: 'FREQ=DAILY;BYHOUR=8,18;BYMINUTE=0' },
    { kind: 'daily', times: ['08:00', '18:00'] },
  ],
  [
    { due: `${DAY}T07:30`, repeat: 'FREQ=DAILY;BYDAY=SA,SU;BYHOUR=7,18;BYMINUTE=0,30;BYSETPOS=2,3' },
    { kind: 'days', days: ['SA', 'SU'], times: ['07:30', '18:00'] },
  ],
];

const UNSAYABLE = [
  'FREQ=MONTHLY;BYDAY=-1FR',
  'FREQ=MONTHLY;BYDAY=MO',
  'FREQ=MONTHLY;BYMONTHDAY=15',
  'FREQ=YEARLY',
  'FREQ=HOURLY;INTERVAL=4',
  'FREQ=DAILY;COUNT=5',
  'FREQ=DAILY;UNTIL=20270601',
  'FREQ=DAILY;BYMONTH=6,7,8',
  'FREQ=DAILY;INTERVAL=2;BYDAY=MO,TU',
  'FREQ=WEEKLY;INTERVAL=2;BYDAY=SU,MO;WKST=SU',
];

const time = fc
  .tuple(fc.nat(23), fc.nat(59))
  .map((parts) => parts.map((part) => String(part).padStart(2, '0')).join(':'));

const answers: fc.Arbitrary<When> = fc.record({
  kind: fc.constantFrom('once', 'daily', 'days', 'interval', 'any'),
  date: fc.constant(DAY),
  monthDay: fc.constantFrom(...MONTH_DAYS),
  times: fc.array(time, { maxLength: 4 }),
  days: fc.subarray([...WEEKDAYS], { minLength: 1 }),
  every: fc.integer({ min: 1, max: 30 }),
  unit: fc.constantFrom('d', 'w', 'mo'),
  from: fc.constantFrom('calendar', 'done'),
  rule: fc.constant(''),
});

describe('the answers to "When?"', () => {
  it.each(SAYABLE)('say %j', (given, expected) => {
    const when = readWhen(schedule(given));
    expect(when).toMatchObject(expected);
    expect(writeWhen(when)).toEqual(schedule(given));
  });

  it.each(UNSAYABLE)('keep %s as a custom rule, letter for letter', (repeat) => {
    const when = readWhen(schedule({ repeat }));
    expect(when.kind).toBe('custom');
    expect(writeWhen(when)).toEqual(schedule({ repeat }));
  });

  it('see through the spelling of a rule', () => {
    expect(readWhen(schedule({ repeat: 'BYDAY=TH,MO;INTERVAL=1;FREQ=WEEKLY' }))).toMatchObject({
      kind: 'days',
      days: ['MO', 'TH'],
    });
  });

  it('tell a one-off with no date from a chore for any time', () => {
    expect(readWhen(schedule({ due: null }), 'manual').kind).toBe('once');
  });

  it('always write a schedule that reads back as answers which write it again', () => {
    fc.assert(
      fc.property(answers, (when) => {
        const reread = readWhen(writeWhen(when));
        expect(reread.kind).not.toBe('custom');
        expect(writeWhen(reread)).toEqual(writeWhen(when));
      }),
      { numRuns: 1000, seed: 1 },
    );
  });

  it('start a custom rule from the schedule as it stands', () => {
    const fortnightly = schedule({ due: '2026-01-01T19:00', repeat: 'FREQ=WEEKLY;INTERVAL=2' });
    expect(writeWhen(withKind(readWhen(fortnightly), 'custom', DAY))).toEqual(fortnightly);
  });

  it('do not make a one-off due on the day that an old series began', () => {
    const daily = readWhen(schedule({ due: '2026-01-01', repeat: 'FREQ=DAILY' }));
    expect(writeWhen(withKind(daily, 'once', DAY)).due).toBe(DAY);
  });
});
