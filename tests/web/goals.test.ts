import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { validGoal } from '../../src/engines/goals/settings.ts';
import { isRank } from '../../src/schema/goal-kinds.ts';
import type { AwardView } from '../../src/schema/goal-views.ts';
import * as schema from '../../src/schema/goals.ts';
import type { Household } from '../../src/schema/records.ts';
import { applicable, BLANK, changesTo, TIMINGS, withMetric, withTiming } from '../../web/src/goals/draft.ts';
import { winsToCelebrate } from '../../web/src/goals/wins.ts';

const TODAY = '2027-03-03';

describe('the goal editor', () => {
  const other = { id: 'other', settings: { ...BLANK, name: 'Other' } };
  const household = {
    settings: { time_zone: 'UTC' },
    members: [],
    chores: [{ id: 'dishes', settings: { name: 'Dishes' } }],
    shop: { rewards: [], presets: [] },
    goals: { ...schema.NO_GOALS, list: [other] },
  } as unknown as Household;
  const everything: schema.GoalSettings = {
    ...BLANK,
    name: 'Mine',
    threshold: 0.5,
    chores: ['dishes'],
    good_day: { percent: 80 },
    of_goal: 'other',
    first_day_only: true,
    prize: { points: 1, multiplier: 2 },
    upkeep: { points: 1, every: 'week' },
  };

  it('sends nothing that the rules refuse, whatever was filled in and then hidden', () => {
    const tap = fc.oneof(
      fc.record({ metric: fc.constantFrom(...schema.Metric.options) }),
      fc.record({ timing: fc.constantFrom(...TIMINGS) }),
      fc.record({ together: fc.boolean() }),
    );
    const property = fc.property(fc.array(tap, { maxLength: 6 }), (taps) => {
      let draft = everything;
      for (const one of taps) {
        if ('metric' in one) draft = { ...draft, ...withMetric(draft, one.metric) };
        else if ('together' in one) draft = { ...draft, ...one };
        else if (one.timing !== 'always' || draft.metric !== 'perfect')
          draft = { ...draft, ...withTiming(one.timing, TODAY) };
      }
      expect(validGoal(household, Date.parse(TODAY), applicable(draft))).toMatchObject({ ok: true });
      expect(isRank(draft)).toBe(schema.isRank(draft));
    });
    fc.assert(property, { seed: 4, numRuns: 500 });
  });

  it('keeps a rank’s multiplier and upkeep, and sends only what changed', () => {
    const rank = applicable({ ...everything, metric: 'points' });
    expect(rank).toMatchObject({ prize: everything.prize, upkeep: everything.upkeep, threshold: 0.5 });
    expect(changesTo(rank, applicable({ ...rank, every: 'week' }))).toEqual({
      every: 'week',
      prize: { points: 1 },
      upkeep: null,
    });
  });
});

describe('what is celebrated', () => {
  const award = (id: number, goal: string, member: string, more: Partial<AwardView> = {}): AwardView => ({
    ...{ id: String(id), goal, name: goal, member, picture: null },
    ...{ day: TODAY, points: 0, times_won: 1, taken_away: false, ...more },
  });
  const mia = { member: 'mia', isApprover: false, today: TODAY, atOpening: 0, seen: 0 };
  const ana = { ...mia, member: 'ana', isApprover: true };
  const cheers = (...given: Parameters<typeof winsToCelebrate>): string[] =>
    winsToCelebrate(...given).map(({ name, members }) => `${name}: ${members}`);
  const awards = [award(3, 'team', 'leo'), award(2, 'team', 'mia'), award(1, 'week', 'leo')];

  it('is a member’s own win, once', () => {
    expect(cheers(awards, mia)).toEqual(['team: mia']);
    expect(cheers(awards, { ...mia, seen: 3 })).toEqual([]);
  });

  it('is anyone’s for an approver who sees it happen, with a team as one', () => {
    expect(cheers(awards, ana)).toEqual(['week: leo', 'team: mia,leo']);
    expect(cheers(awards, { ...ana, atOpening: 3 })).toEqual([]);
  });

  it('waits a few days for its winner, unless it was taken away', () => {
    const later = { ...mia, atOpening: 1 };
    expect(cheers([award(1, 'week', 'mia', { day: '2027-02-28' })], later)).toEqual(['week: mia']);
    expect(cheers([award(1, 'week', 'mia', { day: '2027-02-27' })], later)).toEqual([]);
    expect(cheers([award(1, 'week', 'mia', { taken_away: true })], later)).toEqual([]);
  });

  it('is only the last two of many at once', () => {
    const ladder = ['gold', 'silver', 'bronze'].map((rank, index) => award(3 - index, rank, 'mia'));
    expect(cheers(ladder, mia)).toEqual(['silver: mia', 'gold: mia']);
  });
});
