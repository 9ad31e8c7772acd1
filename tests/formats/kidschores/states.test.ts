import { describe, expect, it } from 'vitest';
import type { Fields } from '../../../src/formats/values.ts';
import { at, oneChore, stamp } from './fixtures.ts';

const both = { assigned_user_ids: ['ana', 'ben'] };

function daily(due: string): Fields {
  return { recurring_frequency: 'daily', due_date: stamp(due) };
}

function done(time: string): Fields {
  return {
    state: 'approved',
    approval_period_start: stamp('01T00:00'),
    last_completed: stamp(time),
    last_approved: stamp(time),
  };
}

function claimed(time: string, count = 1): Fields {
  return { state: 'claimed', pending_claim_count: count, last_claimed: stamp(time) };
}

describe('work that is done', () => {
  it('keeps this morning’s round, so that it is not earned again today', () => {
    expect(oneChore(daily('10T08:00'), { ana: done('10T07:30') }).shares).toMatchObject([
      { member: 'Ana', due: '2027-03-10T08:00', done_at: at('10T07:30') },
    ]);
  });

  it('settles today’s occurrence when it was done today, days late', () => {
    const [share] = oneChore(daily('05T18:00'), { ana: done('10T07:30') }).shares;
    expect([share?.due, share?.done_at]).toEqual([undefined, at('10T07:30')]);
  });

  it('is only remembered once its cycle is over', () => {
    expect(oneChore(daily('08T08:00'), { ana: done('08T07:30') }).shares).toEqual([
      { member: 'Ana', last_completed: at('08T07:30') },
    ]);
    expect(oneChore({}, { ana: done('09T07:30') }).shares[0]?.done_at).toBeUndefined();
  });

  it('goes by the times, not by the stored state', () => {
    const ana = { ...done('09T07:30'), approval_period_start: stamp('10T00:00') };
    expect(oneChore(daily('10T18:00'), { ana }).shares[0]?.done_at).toBeUndefined();
  });

  it('lasts the week for a weekly chore with no date, and until a reset for a manual one', () => {
    expect(oneChore({ recurring_frequency: 'weekly' }, { ana: done('08T07:30') }).shares[0]?.done_at).toBe(
      at('08T07:30'),
    );
    expect(oneChore({ recurring_frequency: 'weekly' }, { ana: done('07T07:30') }).shares[0]?.done_at).toBeUndefined();
    expect(oneChore({ approval_reset_type: 'manual' }, { ana: done('02T07:30') }).shares[0]?.done_at).toBe(
      at('02T07:30'),
    );
  });

  it('does not settle the next round of a chore that has already started again', () => {
    const ana = { ...done('10T07:30'), state: 'pending', approval_period_start: stamp('10T07:30') };
    expect(
      oneChore({ ...daily('11T08:00'), approval_reset_type: 'upon_completion' }, { ana }).shares[0]?.done_at,
    ).toBeUndefined();
  });
});

describe('waiting claims', () => {
  const clearing = { approval_reset_pending_claim_action: 'clear_pending' };

  it('stay in the round while it lasts, and otherwise wait in the queue, where no reset can clear them', () => {
    expect(oneChore({ ...daily('10T08:00'), ...clearing }, { ana: claimed('10T07:30') }).shares).toEqual([
      { member: 'Ana', due: '2027-03-10T08:00', waiting: [{ made_at: at('10T07:30'), current: true }] },
    ]);
    expect(oneChore({ ...daily('09T08:00'), ...clearing }, { ana: claimed('09T07:30') }).shares).toEqual([
      { member: 'Ana', waiting: [{ made_at: at('09T07:30'), current: false }] },
    ]);
  });

  it.each([
    ['at_midnight_multi', [true, true, true]],
    ['at_midnight_once', [false, false, true]],
  ])('are all kept under %s', (approval_reset_type, current) => {
    const { shares } = oneChore({ approval_reset_type }, { ana: claimed('10T09:00', 3) });
    expect(shares[0]?.waiting?.map((claim) => claim.current)).toEqual(current);
  });

  it('give a first-come round to the earlier claim, and keep the other in the queue', () => {
    const { shares } = oneChore(
      { ...both, completion_criteria: 'shared_first' },
      { ana: claimed('10T09:00'), ben: claimed('10T08:00') },
    );
    expect(shares.map(({ waiting }) => waiting?.[0]?.current)).toEqual([false, true]);
  });

  it('are kept for someone who is no longer on the chore', () => {
    expect(oneChore({}, { ben: claimed('10T09:00') }).shares).toEqual([
      { member: 'Ben', waiting: [{ made_at: at('10T09:00'), current: false }] },
    ]);
  });

  it('go by the count where there is one', () => {
    expect(oneChore({}, { ana: claimed('10T09:00', 0) }).shares).toEqual([]);
  });
});

describe('stale due dates', () => {
  const missing = { overdue_handling_type: 'at_due_date_clear_and_mark_missed' };

  it('start a repeating chore’s rule, and clear its overdue state', () => {
    const { chore, shares, report } = oneChore({ ...daily('01T08:00'), ...missing }, { ana: { state: 'overdue' } });
    expect([chore.due, shares]).toEqual(['2027-03-01T08:00', []]);
    expect(report).toContain('with no miss or penalty: Bins.');
  });

  it('say nothing of an overdue state that is only residue', () => {
    expect(oneChore(daily('11T08:00'), { ana: { state: 'missed' } }).report).not.toContain('overdue');
  });

  it('leave a one-off overdue, in a round that cannot close as a miss', () => {
    const { chore } = oneChore(
      { due_date: stamp('01T08:00'), ...missing },
      { ana: { last_approved: stamp('01T07:00') } },
    );
    expect(chore).toMatchObject({ due: '2027-03-01T08:00', reset: 'manual', overdue: 'blocking' });
  });

  it('are removed from a one-off that has been done since', () => {
    const { chore, report } = oneChore({ due_date: stamp('01T08:00') }, { ana: { last_approved: stamp('02T07:00') } });
    expect([chore.due, chore.reset]).toEqual([undefined, 'at_midnight_once']);
    expect(report).toContain('old due date was removed: Bins.');
  });

  it('keep a one-off finished for one person while it is overdue for another', () => {
    const { chore, shares } = oneChore(
      { ...both, due_date: stamp('01T08:00') },
      { ana: { last_approved: stamp('02T07:00') } },
    );
    expect(chore).toMatchObject({
      reset: 'manual',
      schedules: { Ana: { due: null }, Ben: { due: '2027-03-01T08:00' } },
    });
    expect(shares).toMatchObject([{ member: 'Ana', done_at: at('02T07:00') }]);
  });

  it('keep a date that was set by hand for this cycle only', () => {
    const { shares } = oneChore({ recurring_frequency: 'month_end', due_date: stamp('15T18:00') });
    expect(shares).toEqual([{ member: 'Ana', due: '2027-03-15T18:00' }]);
  });
});

describe('the turn', () => {
  const rotation = { ...both, ...daily('10T18:00'), completion_criteria: 'rotation_simple' };

  it.each([
    ['ben', 'Ben'],
    [null, 'Ana'],
    ['pat', 'Ana'],
  ])('held by %s is %s’s', (holder, name) => {
    expect(oneChore({ ...rotation, rotation_current_assignee_id: holder }).turn).toBe(name);
  });

  it.each(['ana', 'ben'])('passes on once from whoever has just done it, when the file has %s', (holder) => {
    expect(oneChore({ ...rotation, rotation_current_assignee_id: holder }, { ana: done('10T09:00') }).turn).toBe('Ben');
  });
});
