import { describe, expect, it } from 'vitest';
import type { GoalChoice } from '../../src/schema/goal-views.ts';
import { DISHES, testServer } from '../support/server.ts';

const TIDY = { name: 'Tidy', points: 10, assignees: ['Ana', 'Ben'], reset: 'upon_completion' as const };
const home = async (...given: Parameters<Awaited<ReturnType<typeof testServer>>['household']>) => {
  const server = await testServer();
  return { server, ...(await server.household(given[0] ?? [DISHES, TIDY], given[1])) };
};

describe('ready-made choices', () => {
  it('can all be added as they are, twice over, and say what they take', async () => {
    const { pat, ana } = await home([DISHES]);
    for (let round = 0; round < 2; round += 1) {
      for (const { goals } of await pat.get('goals/choices')) {
        expect((await pat.post('goals/several', { goals })).status).toBe(200);
      }
    }
    const said = (await ana.get('goals')).goals.map(
      (goal: Record<string, string>) => `${goal.name}: ${goal.sentence} ${goal.prize_sentence}`,
    );
    expect(said.slice(0, 14)).toEqual([
      'Bronze: Earn 100 points. Chores pay ×1.05.',
      'Silver: Earn 500 points. Chores pay ×1.1.',
      'Gold: Earn 1,250 points. Chores pay ×1.2.',
      'Diamond: Earn 2,500 points. Chores pay ×1.3.',
      'Perfect week: Do every chore that is due, every day for a week. Wins 25 points.',
      'Ten-day streak: Do every chore that is due, 10 days in a row. Wins 50 points.',
      'Birthday: Do a chore on 1 March, every year. Wins 50 points.',
      'Family goal: Do 24 chores together in a month. Everyone gets 25 points.',
      'Weekly quest: Earn 30 points from chores in a week. Wins 15 points.',
      'Busy day: Do 2 chores in one day. Wins 5 points.',
      'Challenge: Do 11 chores from 1 March to 14 March. Wins 50 points.',
      'Good habit: Do the same chore 20 times in a row. Wins 25 points.',
      'The first hundred: Do 100 chores. Wins 50 points.',
      'Bronze 2: Earn 100 points. Chores pay ×1.05.',
    ]);
  });

  it.each([
    ['four daily chores', [1, 2, 3, 4].map((n) => ({ ...DISHES, name: `Job ${n}` })), [96, 110, 4, 45]],
    ['one weekly chore', [{ ...DISHES, assignees: ['Ana'], repeat: 'FREQ=WEEKLY' }], [3, 5, 2, 2]],
    ['nothing scheduled', [TIDY], [192, 110, 2, 22]],
  ])('set targets within reach of %s', async (_, chores, targets) => {
    const { pat } = await home(chores);
    const choices: GoalChoice[] = await pat.get('goals/choices');
    const targetOf = (wanted: string) => choices.find(({ key }) => key === wanted)?.goals[0]?.threshold;
    expect(['family', 'quest', 'busy_day', 'challenge'].map(targetOf)).toEqual(targets);
  });

  it('are sized for real money, and start a perfect week on a Monday', async () => {
    const { server, pat } = await home([{ ...DISHES, points: 0.2 }], { currency: 'EUR' });
    await server.at('2027-03-07T12:00');
    const [ladder, perfect] = await pat.get('goals/choices');
    expect(ladder.goals[0].picture).toBe('🥉');
    expect(ladder.goals.map(({ threshold }: { threshold: number }) => threshold)).toEqual([4, 20, 50, 100]);
    expect((await pat.post('goals/preview', perfect.goals[0])).body).toEqual({
      sentence: 'Do every chore that is due, every day for a week, starting on 8 March.',
      prize_sentence: 'Wins €1.00.',
    });
  });
});

describe('a preview', () => {
  it.each([
    [{ chores: ['Dishes', 'Tidy'], threshold: 3, every: '10d' }, 'Do “Dishes” or “Tidy” 3 times in 10 days.'],
    [{ metric: 'chore_points', chores: ['Tidy'], threshold: 1 }, 'Earn 1 point from “Tidy”.'],
    [{ metric: 'good_days', good_day: { at_least: 3 }, threshold: 5 }, 'Do at least 3 different chores, on 5 days.'],
    [
      { metric: 'good_day_run', good_day: { percent: 80, none_late: true }, threshold: 7 },
      'Do at least 80% of the chores that are due with nothing late, 7 days in a row.',
    ],
    [
      { metric: 'perfect', chores: ['Dishes'], until: '2028-01-02' },
      'Do “Dishes” whenever due, every day until 2 January 2028.',
    ],
    [{ metric: 'good_days', threshold: 366, every: 'year' }, 'Do every chore that is due, on 366 days in a year.'],
    [{ from: '2027-12-24', until: '2027-12-24' }, 'Do a chore on 24 December.'],
    [
      { every: '1w', from: '2027-03-06', first_day_only: true },
      'Do a chore on 6 March, and again each time a week has passed.',
    ],
    [{ every: 'month', first_day_only: true }, 'Do a chore on the first day of a month.'],
    [{ metric: 'chore_streak', chores: ['Dishes'], threshold: 4 }, 'Do “Dishes” 4 times in a row.'],
  ])('puts %j into words', async (goal, sentence) => {
    const { pat } = await home();
    expect((await pat.post('goals/preview', { name: 'G', ...goal })).body).toEqual({ sentence, prize_sentence: null });
    expect((await pat.get('goals')).goals).toEqual([]);
  });

  it.each([
    [{ name: 'taken' }, 'name'],
    [{ threshold: 0 }, 'threshold'],
    [{ threshold: 1.5 }, 'threshold'],
    [{ every: 'often' }, 'every'],
    [{ yearly_on: '02-30' }, 'yearly_on'],
    [{ yearly_on: '03-14', every: 'week' }, 'yearly_on'],
    [{ from: '2027-03-05', until: '2027-03-04' }, 'until'],
    [{ yearly_on: '12-24', from: '2027-03-01', until: '2027-04-01' }, 'until'],
    [{ metric: 'good_day_run', threshold: 8, every: 'week' }, 'threshold'],
    [{ metric: 'good_days', threshold: 32, every: 'month' }, 'threshold'],
    [{ metric: 'good_days', threshold: 3, from: '2027-03-01', until: '2027-03-02' }, 'threshold'],
    [{ metric: 'good_days', chores: ['Tidy'], good_day: { at_least: 2 } }, 'good_day.at_least'],
    [{ metric: 'perfect' }, 'every'],
    [{ metric: 'awards' }, 'of_goal'],
    [{ good_day: { percent: 50 } }, 'good_day'],
    [{ prize: { multiplier: 2 } }, 'prize.multiplier'],
    [{ metric: 'points', every: 'week', upkeep: { points: 1, every: 'week' } }, 'upkeep'],
  ])('refuses %j as saving does, naming the setting', async (goal, setting) => {
    const { pat } = await home();
    await pat.post('goals', { name: 'Taken' });
    for (const path of ['goals/preview', 'goals']) {
      const { status, body } = await pat.post(path, { name: 'G', ...goal });
      expect([status, body.setting]).toEqual([422, setting]);
    }
  });

  it('lets a goal that is being changed keep its name, and is for approvers', async () => {
    const { pat, ana } = await home();
    const { goal } = (await pat.post('goals', { name: 'G', every: 'week' })).body;
    expect((await pat.post('goals/preview', { goal, name: 'G', threshold: 2 })).body.sentence).toBe(
      'Do 2 chores in a week.',
    );
    expect((await ana.post('goals/preview', { name: 'H' })).body.code).toBe('not_approver');
    expect((await ana.get('goals/choices')).code).toBe('not_approver');
  });
});

it('adds a ladder whole or not at all', async () => {
  const { pat } = await home();
  const { body } = await pat.post('goals/several', { goals: [{ name: 'A' }, { name: 'B', chores: ['Nothing'] }] });
  expect(body.code).toBe('unknown_chore');
  expect((await pat.get('goals')).goals).toEqual([]);
});

it('stores a win, its prize and the rank that follows in the commit of the approval', async () => {
  const { server, pat, ana, idOf } = await home();
  const rank = { name: 'Bronze', metric: 'points', threshold: 15, upkeep: { points: 20, every: 'week' } };
  await pat.post('goals/several', { goals: [rank, { name: '<b>{First}</b>', prize: { points: 5 } }] });
  const commits: string[][] = [];
  server.households.onCommit(({ history }) => commits.push(history.map(({ signal }) => signal.type)));
  await pat.post('chores/Tidy/complete', { member: 'Ana' });

  expect(commits.map((types) => types.filter((type) => type === 'goal_won').length)).toEqual([2]);
  const { awards, ranks } = await ana.get('goals');
  expect(awards).toMatchObject([
    { name: 'Bronze', member: idOf('Ana'), points: 0 },
    { name: '<b>{First}</b>', member: idOf('Ana'), points: 5, day: '2027-03-01', times_won: 1 },
  ]);
  expect(ranks[0]).toMatchObject({
    sentence: 'At the top',
    upkeep: { sentence: '0 of 20 points by 8 March to keep Bronze' },
  });
  expect((await ana.get('members/Ana/inbox')).messages[1].text).toBe(
    'You reached “<b>{First}</b>”. Your prize: 5 points.',
  );
});

describe('with points off', () => {
  async function afterAWin() {
    const family = await home();
    const rank = { name: 'Zircon', metric: 'points', threshold: 1, upkeep: { points: 99, every: 'day' } };
    await family.pat.post('goals/several', {
      goals: [rank, { name: 'Zenith', metric: 'good_days', prize: { points: 5 } }],
    });
    await family.pat.post('chores/Dishes/complete', { member: 'Ana' });
    await family.server.at('2027-03-04T09:00');
    return family;
  }
  const PATHS = ['goals', 'board', 'history?detail=all', 'ledger', 'members/Ana/inbox'];
  const mentions = async (reader: { get(path: string): Promise<unknown> }) => {
    const bodies = await Promise.all(PATHS.map(async (path) => JSON.stringify(await reader.get(path))));
    return PATHS.filter((_, index) => /Zircon|Zenith|goal_/.test(bodies[index] ?? ''));
  };

  it('for the household, nothing mentions a goal and none can be changed, until they are on again', async () => {
    const { pat, ana } = await afterAWin();
    const shown = await mentions(ana);
    expect(shown).toEqual(['goals', 'history?detail=all', 'ledger', 'members/Ana/inbox']);
    await pat.send('PATCH', '', { points: false });
    expect([await mentions(ana), await mentions(pat), await pat.get('goals/choices')]).toEqual([[], [], []]);
    for (const path of ['goals', 'goals/preview'])
      expect((await pat.post(path, { name: 'G' })).body.code).toBe('points_off');
    await pat.send('PATCH', '', { points: true });
    expect(await mentions(ana)).toEqual(shown);
  });

  it('for one member, they see none, and nobody sees theirs', async () => {
    const { pat, ana, idOf } = await afterAWin();
    await pat.send('PATCH', 'members/Ana', { uses_points: false });
    expect(await mentions(ana)).toEqual([]);
    expect(JSON.stringify(await pat.get('goals'))).not.toContain(idOf('Ana'));
    expect((await pat.post('goals/Zenith/take_award', { member: 'Ana' })).body.code).toBe('points_off');
  });
});
