import { describe, expect, it } from 'vitest';
import { writeDue } from '../../../src/engines/time/local-time.ts';
import { seriesOf } from '../../../src/engines/time/series.ts';
import type { Fields } from '../../../src/formats/values.ts';
import { NOW, ZONE } from '../reading.ts';
import { oneChore, stamp } from './fixtures.ts';

/** Friday. */
const due_date = stamp('12T18:00');
const daily = { recurring_frequency: 'daily', due_date };
const both = { assigned_user_ids: ['ana', 'ben'] };

function custom(custom_interval: number, custom_interval_unit: string, kind = 'custom'): Fields {
  return { recurring_frequency: kind, custom_interval, custom_interval_unit };
}

/** The next three due times by the real rules, without the year 2027. */
function nextThree(fields: Fields): string {
  const { due, repeat } = oneChore(fields).chore;
  const series = seriesOf(ZONE, due ?? '', repeat ?? '');
  const times: string[] = [];
  for (let next = series.after(NOW); next && times.length < 3; next = series.after(next.at)) {
    times.push(writeDue(ZONE, next).replace('2027-', ''));
  }
  return times.join(' ');
}

describe('frequencies', () => {
  it.each<[Fields, string]>([
    [{ recurring_frequency: 'daily' }, '03-12T18:00 03-13T18:00 03-14T18:00'],
    [{ recurring_frequency: 'weekly' }, '03-12T18:00 03-19T18:00 03-26T18:00'],
    [{ recurring_frequency: 'biweekly' }, '03-12T18:00 03-26T18:00 04-09T18:00'],
    [{ recurring_frequency: 'monthly' }, '03-12T18:00 04-12T18:00 05-12T18:00'],
    [{ recurring_frequency: 'quarterly' }, '03-12T18:00 06-12T18:00 09-12T18:00'],
    [{ recurring_frequency: 'yearly' }, '03-12T18:00 2028-03-12T18:00 2029-03-12T18:00'],
    [{ recurring_frequency: 'week_end' }, '03-14T18:00 03-21T18:00 03-28T18:00'],
    [{ recurring_frequency: 'month_end' }, '03-31T18:00 04-30T18:00 05-31T18:00'],
    [{ recurring_frequency: 'quarter_end' }, '03-31T18:00 06-30T18:00 09-30T18:00'],
    [{ recurring_frequency: 'year_end' }, '12-31T18:00 2028-12-31T18:00 2029-12-31T18:00'],
    [custom(8, 'hours'), '03-12T18:00 03-13T02:00 03-13T10:00'],
    [custom(48, 'hours'), '03-12T18:00 03-14T18:00 03-16T18:00'],
    [custom(3, 'days'), '03-12T18:00 03-15T18:00 03-18T18:00'],
    [custom(3, 'weeks'), '03-12T18:00 04-02T18:00 04-23T18:00'],
    [custom(2, 'months'), '03-12T18:00 05-12T18:00 07-12T18:00'],
    [{ recurring_frequency: 'daily', applicable_days: ['sun', 'mon'] }, '03-14T18:00 03-15T18:00 03-21T18:00'],
    [{ recurring_frequency: 'daily', applicable_days: [4, 0] }, '03-12T18:00 03-15T18:00 03-19T18:00'],
    [{ recurring_frequency: 'biweekly', applicable_days: [0] }, '03-15T18:00 03-29T18:00 04-12T18:00'],
    [{ recurring_frequency: 'monthly', applicable_days: [5] }, '03-13T18:00 04-10T18:00 05-08T18:00'],
    [{ recurring_frequency: 'month_end', applicable_days: [5] }, '03-27T18:00 04-24T18:00 05-29T18:00'],
    [{ ...custom(10, 'days'), applicable_days: [5] }, '03-13T18:00 03-27T18:00 04-10T18:00'],
    [{ ...custom(2, 'days'), applicable_days: [0, 1, 2, 3, 4] }, '03-12T18:00 03-15T18:00 03-17T18:00'],
    [{ recurring_frequency: 'daily_multi', daily_multi_times: '08:00|18:30' }, '03-12T18:30 03-13T08:00 03-13T18:30'],
    [
      { recurring_frequency: 'daily_multi', daily_multi_times: ['18:00', '7:00'] },
      '03-12T18:00 03-13T07:00 03-13T18:00',
    ],
    [{ recurring_frequency: 'daily_multi', daily_multi_times: '07:15' }, '03-13T07:15 03-14T07:15 03-15T07:15'],
    [
      { recurring_frequency: 'daily_multi', daily_multi_times: '08:15|12:00|17:30', applicable_days: [0] },
      '03-15T08:15 03-15T12:00 03-15T17:30',
    ],
  ])('%j', (fields, times) => {
    expect(nextThree({ due_date, ...fields })).toBe(times);
  });

  it('writes times with different minutes with BYSETPOS, and resets them at each due time', () => {
    const { chore, report } = oneChore({
      due_date,
      recurring_frequency: 'daily_multi',
      daily_multi_times: '08:00|18:30',
    });
    expect(chore).toMatchObject({
      repeat: 'FREQ=DAILY;BYHOUR=8,18;BYMINUTE=0,30;BYSETPOS=1,4',
      reset: 'at_due_date_once',
    });
    expect(report).toContain('at each due time, not at midnight: Bins.');
  });

  it.each([
    [custom(10, 'days', 'custom_from_complete'), '10d'],
    [custom(36, 'hours', 'custom_from_complete'), '36h'],
    [custom(2, 'months', 'custom_from_complete_date_only'), '2mo'],
  ])('counts %j from completion', (fields, repeat_after) => {
    expect(oneChore({ due_date, ...fields }).chore).toMatchObject({
      due: '2027-03-12T18:00',
      repeat_after,
      reset: 'upon_completion',
    });
  });

  it('reports weekdays that overrule the date, and a schedule that it could only come near', () => {
    expect(oneChore({ ...daily, applicable_days: [0] }).report).toContain('not on one of the chosen weekdays');
    expect(oneChore({ due_date, ...custom(2, 'days'), applicable_days: [0, 4] }).report).toContain(
      'could not be copied exactly',
    );
    expect(oneChore({ due_date, recurring_frequency: 'custom' }).report).toContain('could not be copied exactly');
  });

  it.each([
    ['2027-03-11T23:45:00.123456+00:00', '2027-03-12T00:45'],
    ['2027-07-01T16:00:00Z', '2027-07-01T18:00'],
    ['2027-03-12T18:00:00', '2027-03-12T18:00'],
    ['2027-03-12', '2027-03-12'],
  ])('reads %s on the household’s clock', (written, due) => {
    expect(oneChore({ due_date: written }).chore.due).toBe(due);
  });
});

describe('a repeating chore with no date', () => {
  it.each<[Fields, string]>([
    [{ recurring_frequency: 'daily' }, '03-10 03-11 03-12'],
    [{ recurring_frequency: 'daily', applicable_days: ['mon', 'thu'] }, '03-11 03-15 03-18'],
    [{ recurring_frequency: 'none', applicable_days: ['sat'] }, '03-13 03-20 03-27'],
    [{ recurring_frequency: 'weekly' }, '03-14 03-21 03-28'],
    [{ recurring_frequency: 'monthly' }, '03-31 04-30 05-31'],
  ])('%j is due by the end of the day and never overdue', (fields, dates) => {
    const strict = { ...fields, overdue_handling_type: 'at_due_date_mark_missed_and_lock' };
    expect(nextThree(strict)).toBe(dates);
    expect(oneChore(strict).chore.overdue).toBe('never');
    expect(oneChore(strict).chore.late_claims).toBeUndefined();
  });

  it('reports the guess of Sunday', () => {
    expect(oneChore({ recurring_frequency: 'weekly' }).report).toContain('Sunday was chosen: Bins.');
  });
});

describe('schedules for each person', () => {
  const apart = {
    ...both,
    recurring_frequency: 'daily',
    per_assignee_due_dates: { ana: stamp('11T07:00'), ben: stamp('11T08:00') },
  };

  it('are kept where they differ, with the reset stated', () => {
    expect(oneChore({ ...apart, per_assignee_applicable_days: { ana: [], ben: [3] } }).chore).toMatchObject({
      reset: 'at_midnight_once',
      schedules: {
        Ana: { due: '2027-03-11T07:00', repeat: 'FREQ=DAILY' },
        Ben: { due: '2027-03-11T08:00', repeat: 'FREQ=WEEKLY;BYDAY=TH' },
      },
    });
  });

  it('become one where they only went stale on different days', () => {
    const { chore } = oneChore({
      ...apart,
      per_assignee_due_dates: { ana: stamp('01T07:00'), ben: stamp('05T07:00') },
    });
    expect([chore.due, chore.schedules]).toEqual(['2027-03-01T07:00', undefined]);
  });

  it('are leftovers on a shared chore', () => {
    const { chore } = oneChore({ ...apart, due_date, completion_criteria: 'shared_all' });
    expect([chore.due, chore.schedules]).toEqual(['2027-03-12T18:00', undefined]);
  });
});

describe('other settings', () => {
  it.each<[Fields, Fields]>([
    [{ shared_chore: true }, { criteria: 'shared' }],
    [{ completion_criteria: 'shared_all' }, { criteria: 'shared' }],
    [{ completion_criteria: 'rotation_smart' }, { criteria: 'rotation', rotation_pick: 'least_done' }],
    [
      { completion_criteria: 'rotation_primary_standby' },
      { criteria: 'rotation', rotation_pick: 'first', late_takeover: true },
    ],
    [{ overdue_handling_type: 'never_overdue' }, { overdue: 'never' }],
    [{ overdue_handling_type: 'at_due_date' }, { overdue: 'blocking' }],
    [{ overdue_handling_type: 'at_due_date_clear_immediate_on_late' }, { overdue: 'blocking' }],
    [{ overdue_handling_type: 'at_due_date_clear_at_approval_reset' }, { overdue: 'clear_at_approval_reset' }],
    [{ overdue_handling_type: 'at_due_date_then_reset' }, { overdue: 'clear_at_approval_reset' }],
    [{ overdue_handling_type: 'at_due_date_clear_and_mark_missed' }, { overdue: 'clear_and_mark_missed' }],
    [
      { overdue_handling_type: 'at_due_date_mark_missed_and_lock' },
      { overdue: 'clear_and_mark_missed', late_claims: false },
    ],
    [{ overdue_handling_type: 'at_due_date_allow_steal' }, { overdue: 'blocking', late_takeover: true }],
    [
      { overdue_handling_type: 'at_due_date_mark_missed_and_lock', approval_reset_type: 'manual' },
      { overdue: 'blocking', reset: 'manual' },
    ],
    [{ approval_reset_type: 'at_due_date_multi' }, { reset: 'at_due_date_multi' }],
    [{ approval_reset_type: 'at_due_date_once', recurring_frequency: 'none' }, { reset: 'manual' }],
    [{}, { pending_claim: 'carry' }],
    [{ approval_reset_pending_claim_action: 'hold_pending' }, { pending_claim: 'hold' }],
    [{ approval_reset_pending_claim_action: 'clear_pending' }, { pending_claim: 'clear' }],
    [{ approval_reset_pending_claim_action: 'auto_approve_pending' }, { pending_claim: 'auto_approve' }],
    [
      { auto_approve: true, default_points: 2.505 },
      { auto_approve: true, points: 2.51 },
    ],
    [
      { chore_due_window_offset: '1d6h', chore_claim_lock_until_window: true },
      { due_window: '30h', claim_window_hours: 30 },
    ],
    [
      { chore_due_window_offset: '90', notify_on_due_window: true },
      { due_window: '90m', announce_window: true },
    ],
    [
      { chore_due_window_offset: null, chore_due_reminder_offset: '2d 0h 0m' },
      { due_window: '0m', remind_before: '2d' },
    ],
    [{ notify_on_reminder: true }, { remind_before: '30m' }],
    [
      { icon: 'mdi:trash-can-outline', description: ' Both bins ' },
      { picture: '🗑️', description: 'Both bins' },
    ],
  ])('%j', (fields, settings) => {
    expect(oneChore({ ...daily, ...fields }).chore).toMatchObject(settings);
  });

  it('leaves off a reminder that was switched off, and a picture that would not fit', () => {
    const { chore } = oneChore({
      ...daily,
      chore_due_reminder_offset: '30',
      notify_due_reminder: false,
      icon: 'mdi:scatter-plot',
    });
    expect([chore.remind_before, chore.picture]).toEqual([undefined, undefined]);
  });
});
