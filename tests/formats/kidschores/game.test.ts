import { describe, expect, it } from 'vitest';
import type { Fields } from '../../../src/formats/values.ts';
import type { GoalsView } from '../../../src/schema/goal-views.ts';
import { movedIn } from '../moved-in.ts';
import { imported, read, refusal } from '../reading.ts';
import { stamp } from './fixtures.ts';

const DAILY = { recurring_frequency: 'daily', due_date: stamp('10T18:00'), last_completed: stamp('09T17:00') };

/** Ana does the dishes for 10 points a day. */
function file(ana: Fields, more: Fields = {}): Fields {
  return {
    users: {
      ana: { name: 'Ana', ...ana },
      ben: { name: 'Ben' },
      pat: { name: 'Pat', can_approve: true, can_manage: true },
    },
    chores: { c: { name: 'Dishes', default_points: 10, assigned_user_ids: ['ana'], ...DAILY } },
    ...more,
  };
}

async function household(ana: Fields, more?: Fields) {
  const { admin, server } = await movedIn(file(ana, more));
  const member = async () => (await admin.get('board')).members[0];
  const goals = (): Promise<GoalsView> => admin.get('goals');
  const standing = async (name: string) => (await goals()).goals.find((goal) => goal.name === name)?.standings[0];
  const doDishes = async (day: number) => {
    await server.at(`2027-03-${day}T12:00`);
    expect((await admin.post('chores/Dishes/complete', { member: 'Ana' })).status).toBe(200);
    return (await member()).points;
  };
  return { admin, member, goals, standing, doDishes };
}

const allTime = (sums: Fields) => ({ all_time: { all_time: sums } });
const rank = (name: string, threshold_value: number, awards: Fields, more: Fields = {}) => ({
  ...{ name, badge_type: 'cumulative', target: { threshold_value }, awards, ...more },
});
const paying = (award_points: number) => ({ award_items: ['points'], award_points });

describe('the shop', () => {
  it('brings rewards with who they are for, and bonuses and penalties under one set of names', () => {
    const { rewards, bonuses, penalties, notes } = imported(
      file(
        {},
        {
          rewards: {
            a: { name: 'Ice', icon: 'mdi:ice-cream', reward_labels: ['food'] },
            b: { name: 'Film', cost: 2.5, assigned_user_ids: ['ben', 'gone'] },
            c: { name: 'Nobody’s', cost: 0, assigned_user_ids: [] },
            d: { name: 'Anyone’s', assigned_user_ids: ['ben', '*'] },
          },
          bonuses: { a: { name: 'Room', points: 3 }, b: { name: 'Empty', points: 0 } },
          penalties: { a: { name: 'room', points: -2 } },
        },
      ),
    );
    expect(rewards).toEqual([
      { name: 'Ice', picture: '🍦', cost: 10, members: null },
      { name: 'Film', cost: 2.5, members: ['Ben'] },
      { name: 'Nobody’s', cost: 0, members: [] },
      { name: 'Anyone’s', cost: 10, members: null },
    ]);
    expect([bonuses, penalties]).toEqual([[{ name: 'Room', points: 3 }], [{ name: 'room (2)', points: 2 }]]);
    expect(notes.join('\n')).toMatch(/lost theirs: Ice\.\n.*worth no points.*: Empty\./);
  });

  it.each([
    [{ reward_data: { r: { pending_count: 3 } }, pending_rewards: ['r'] }, []],
    [{ pending_rewards: ['r', 'r', 'r'] }, [1, 2, 3].map(() => ({ kid_id: 'ana', reward_id: 'r' }))],
  ])('holds the waiting requests that the balance covers, and takes their price once', async (ana, queue) => {
    const more = { rewards: { r: { name: 'Ice', cost: 10 } }, pending_reward_approvals: queue };
    expect(imported(file({ points: 25, ...ana }, more)).notes.join()).toContain('not on offer: Ana (Ice).');
    const { admin, member } = await household({ points: 25, ...ana }, more);
    expect(await member()).toMatchObject({ points: 25, available: 5 });
    const approve = async () => (await admin.post('rewards/Ice/approve', { member: 'Ana' })).status;
    expect([await approve(), await approve(), await approve()]).toEqual([200, 200, 409]);
    expect(await member()).toMatchObject({ points: 5, available: 5 });
  });

  it('keeps the name and picture of points, the quick amounts, and the labels of chores', () => {
    const config_entry_settings = {
      points_label: 'Coins',
      points_icon: 'mdi:cash',
      points_adjust_values: [5, -5, -0.5],
    };
    const { settings, chores } = imported({
      ...file({}, { chores: { c: { name: 'Dishes', chore_labels: ['living_room', 'living_room'] } } }),
      config_entry_settings,
    });
    expect(settings).toMatchObject({ currency: 'Coins', currency_picture: '💰', quick_amounts: [0.5, 5] });
    expect(chores[0]?.labels).toEqual(['living room']);
  });

  it('refuses more than a household can have', () => {
    const badges = Object.fromEntries(Array.from({ length: 501 }, (_, id) => [id, {}]));
    expect(refusal(file({}, { badges }))).toContain('501 badges, achievements and challenges');
  });
});

describe('the ledger and totals', () => {
  const ana = {
    points: 50,
    ledger: [
      { timestamp: stamp('08T17:00'), amount: 10, source: 'chores', reference_id: 'c' },
      { timestamp: stamp('09T09:00'), amount: -30, source: 'rewards', item_name: 'Film' },
      { timestamp: stamp('09T10:00'), amount: 4, source: 'bonuses', item_name: 'Kind' },
    ],
    point_periods: allTime({ points_earned: 400, points_spent: -350 }),
    chore_periods: allTime({ approved: 40, missed: 3 }),
    bonus_applies: { gone: { periods: allTime({ applies: 5 }) } },
    chore_data: { c: { current_streak: 4, periods: allTime({ approved: 30, missed: 3, longest_streak: 9 }) } },
  };

  it('end at the balance of the file, and cannot be undone here', async () => {
    const { admin } = await household(ana);
    const { entries } = await admin.get('ledger');
    expect(entries).toMatchObject([
      { sentence: 'Kind', amount: 4, balance: 50, can_reverse: false },
      { sentence: 'Film', amount: -30, balance: 46, can_reverse: false },
      { sentence: 'Dishes', amount: 10, balance: 76, at: '2027-03-08T16:00:00.000Z' },
      { sentence: 'Opening balance', amount: 66, balance: 66 },
    ]);
    const history = await admin.get('history?from=2027-03-09&to=2027-03-09');
    expect(history.entries).toMatchObject([
      { sentence: 'Ana got 4 points: Kind.' },
      { sentence: 'Ana gave up 30 points: Film.' },
    ]);
  });

  it('take what is missing from the highest balance as spent, where no sums were kept', () => {
    const { carried } = imported(file({ points: 874, max_points_ever: 2595 }));
    expect(carried?.[0]?.account).toMatchObject({ earned: 2595, spent: 1721 });
  });

  it('count for all time alone, once, and the streak runs on', async () => {
    const { admin, member, doDishes } = await household(ana);
    await doDishes(10);
    expect(await member()).toMatchObject({ points: 60, completed: 41, missed: 3 });
    const all = await admin.get('statistics?span=all');
    expect(all.figures).toMatchObject({
      ...{ approved: 41, missed: 3, points: { earned: 410, spent: 350, net: 60, bonuses: 5 } },
      streaks: { streak: 5, longest_streak: 9 },
    });
    const week = await admin.get('statistics?span=week');
    expect(week.figures).toMatchObject({ approved: 1, missed: 0, points: { earned: 24, spent: 30 } });
    await admin.post('statistics/rebuild');
    expect(await admin.get('statistics?span=all')).toEqual(all);
    expect(read(await admin.get('export')).format).toBe('export');
  });

  it.each([
    [{ chore_streaks: { c: { current_streak: 6, last_date: '2027-03-08' } } }, 6],
    [{ chore_streaks: { c: { current_streak: 6, last_date: '2027-03-07' } } }, 0],
    [
      {
        chore_streaks: { c: { current_streak: 6, last_date: '2027-02-01' } },
        chore_data: {
          c: {
            periods: { daily: { '2027-03-09': { approved: 1, longest_streak: 3 }, '2027-03-10': { approved: 0 } } },
          },
        },
      },
      3,
    ],
  ])('keep an older streak only if it was still running: %j', (fields, streak) => {
    expect(imported(file(fields)).carried?.[0]?.tallies?.[0]?.streak ?? 0).toBe(streak);
  });
});

describe('what was won', () => {
  it('keeps a rank whatever the totals say, with its multiplier, and pays only the next', async () => {
    const badges = {
      a: rank('Bronze', 500, { award_items: ['points', 'multiplier'], award_points: 7, points_multiplier: 1.5 }),
      b: rank('Silver', 620, paying(100)),
      c: rank('Copper', 100, paying(9)),
    };
    const ana = { points: 5, points_multiplier: 1.5, point_stats: { points_earned_all_time: 600 } };
    const won = { ...ana, badges_earned: { a: { award_count: 1 }, legacy_orphan_1: { badge_name: 'Old' } } };
    const notes = imported(file(won, { badges })).notes.join('\n');
    expect(notes).toMatch(/no prize was paid: Ana \(Copper\)\.\n.*deleted.*: Ana \(Old\)\./);
    expect(notes).not.toContain('multiplier');
    const { doDishes } = await household(won, { badges });
    expect([await doDishes(10), await doDishes(11)]).toEqual([20, 135]);

    const poor = await household({ badges: ['Bronze'] }, { badges });
    expect(await poor.doDishes(10)).toBe(15);
    expect((await poor.goals()).ranks[0]).toMatchObject({ rank: { name: 'Bronze' } });
  });

  it('is not paid again in the same window, and is in the next', async () => {
    const daily = { name: 'Busy', badge_type: 'daily', target: { target_type: 'chore_count', threshold_value: 1 } };
    const ana = { badges_earned: { d: { last_awarded_date: '2027-03-10', periods: allTime({ award_count: 12 }) } } };
    const { doDishes, standing } = await household(ana, { badges: { d: { ...daily, awards: paying(3) } } });
    expect([await doDishes(10), await doDishes(11), await doDishes(14), await doDishes(17)]).toEqual([10, 23, 36, 49]);
    expect(await standing('Busy')).toMatchObject({ times_won: 15 });
  });

  it('outlasts a reading of all history, and can be taken away and given back without points', async () => {
    const progress = { ana: { awarded: true } };
    const achievements = { a: { name: 'Five', type: 'chore_total', target_value: 2, reward_points: 50, progress } };
    const { admin, doDishes, standing, member } = await household({}, { achievements });
    expect([await doDishes(10), await doDishes(11), await doDishes(15)]).toEqual([10, 20, 30]);
    await admin.post('goals', { name: 'Other', threshold: 99 });
    expect((await admin.post('goals/Five/take_award', { member: 'Ana' })).status).toBe(200);
    expect(await standing('Five')).toMatchObject({ state: 'taken_away' });
    await admin.post('goals/Five/allow_award', { member: 'Ana' });
    expect([(await standing('Five'))?.state, (await member()).points]).toEqual(['won', 30]);
    const { entries } = await admin.get('history?kind=goals');
    expect(entries).toContainEqual(expect.objectContaining({ sentence: 'Ana had already reached “Five”.' }));
  });

  it('is dated by the file where it can be', async () => {
    const progress = { ana: { awarded: true, last_date: '2026-03-02' } };
    const { goals } = await household({}, { achievements: { a: { name: 'Six', type: 'chore_streak', progress } } });
    expect((await goals()).awards).toMatchObject([{ day: '2026-03-02' }]);
  });

  it('gives a linked badge whose achievement is held, without its prize, and pays it to the next who earns it', async () => {
    const progress = { ben: { awarded: true } };
    const more = {
      badges: { l: { name: 'Link', badge_type: 'achievement_linked', associated_achievement: 'a', awards: paying(5) } },
      achievements: { a: { name: 'One', type: 'chore_total', target_value: 1, progress } },
    };
    const { admin, doDishes } = await household({}, more);
    expect(await doDishes(10)).toBe(15);
    expect((await admin.get('board')).members[1].points).toBe(0);
    expect(imported(file({}, more)).notes.join()).toContain('Ben (Link)');
  });
});

describe('what was begun', () => {
  const achievement = (type: string, ana: Fields) => ({
    achievements: { g: { name: 'Goal', type, target_value: 5, reward_points: 100, progress: { ana } } },
  });
  const weekly = {
    badges: {
      g: {
        ...{ name: 'Goal', badge_type: 'periodic', reset_schedule: { recurring_frequency: 'weekly' } },
        ...{ target: { target_type: 'points_chores', threshold_value: 50 }, awards: paying(100) },
      },
    },
  };
  const cycle = (last_update_day: string) => ({ badge_progress: { g: { points_cycle_count: 30, last_update_day } } });
  const dates = { start_date: stamp('08T00:00'), end_date: stamp('12T00:00') };
  const challenge = (type: string, ana: Fields) => ({
    challenges: {
      g: { name: 'Goal', type, target_value: 5, required_daily: 1, reward_points: 100, progress: { ana }, ...dates },
    },
  });

  it.each([
    ['a total', {}, achievement('chore_total', { current_value: 3 }), [10, 120]],
    ['a total that was met but not given', {}, achievement('chore_total', { current_value: 9 }), [110, 120]],
    ['a streak', { chore_data: { c: { current_streak: 3 } } }, achievement('chore_streak', {}), [10, 120]],
    [
      'a total since its baseline',
      { completed_chores_total: 43 },
      achievement('chore_total', { baseline: 40, current_value: 0 }),
      [10, 120],
    ],
    [
      'not one whose counter began again',
      { completed_chores_total: 3 },
      achievement('chore_total', { baseline: 40 }),
      [10, 20],
    ],
    [
      'a streak that the achievement kept',
      { chore_approvals: { c: 1 } },
      achievement('chore_streak', { current_streak: 3, last_date: '2027-03-09' }),
      [10, 120],
    ],
    [
      'not one that had lapsed',
      { chore_approvals: { c: 1 } },
      achievement('chore_streak', { current_streak: 3, last_date: '2027-03-01' }),
      [10, 20],
    ],
    [
      'not a quest that was won on an unknown day of this week',
      { badge_progress: { g: { points_cycle_count: 50 } }, badges: ['Goal'] },
      weekly,
      [10, 20],
    ],
    ['this week’s quest', cycle('2027-03-09'), weekly, [10, 120]],
    ['not last week’s', cycle('2027-03-07'), weekly, [10, 20]],
    ['a challenge', {}, challenge('total_within_window', { count: 3 }), [10, 120]],
    [
      'a daily challenge',
      {},
      challenge('daily_minimum', { daily_counts: { '2027-03-08': 1, '2027-03-09': 2 } }),
      [10, 120],
    ],
    ['not one with a gap', {}, challenge('daily_minimum', { daily_counts: { '2027-03-08': 1 } }), [10, 20]],
  ])('counts on: %s', async (_name, ana, more, balances) => {
    const { admin, member, doDishes } = await household(ana, more);
    expect((await member()).points).toBe(0);
    const first = await doDishes(10);
    // This reads the whole of history again.
    await admin.post('goals', { name: 'Other', threshold: 99 });
    expect([first, await doDishes(11)]).toEqual(balances);
  });
});

describe('a badge of 0.3 that counts chores', () => {
  it.each([
    ['total', 95],
    ['weekly', 4],
  ])('keeps its %s count', async (chore_count_type, count) => {
    const badge = { name: 'Goal', threshold_type: 'chore_count', chore_count_type, threshold_value: count + 2 };
    const ana = { completed_chores_total: 95, completed_chores_weekly: 4 };
    const { doDishes, standing } = await household(ana, { badges: { g: badge } });
    await doDishes(10);
    expect(await standing('Goal')).toMatchObject({ times_won: 0 });
    await doDishes(11);
    expect(await standing('Goal')).toMatchObject({ times_won: 1 });
  });
});

describe('the day of the import', () => {
  const doneToday = { last_approved: stamp('10T07:10'), approval_period_start: stamp('10T00:00'), state: 'approved' };

  /** Ana has a run of 3, and 5 wins 100. Beside the dishes she makes her bed, for nothing. Returns the winning day. */
  async function wonOn(target_type: string, chore_data: Fields, today: string[]) {
    const overdue_handling_type = 'at_due_date_clear_at_approval_reset';
    const bed = { name: 'Bed', default_points: 0, assigned_user_ids: ['ana'], overdue_handling_type, ...DAILY };
    const chores = { c: { ...bed, name: 'Dishes' }, b: bed };
    const target = { target_type, threshold_value: 5 };
    const badges = { g: { name: 'Run', badge_type: 'periodic', target, awards: paying(100) } };
    const ana = { chore_data, badge_progress: { g: { days_cycle_count: 3 } } };
    const { admin, server } = await movedIn(file(ana, { chores, badges }));
    for (let day = 10; day < 17; day += 1) {
      await server.at(`2027-03-${day}T12:00`);
      for (const chore of day === 10 ? today : ['Dishes', 'Bed'])
        expect((await admin.post(`chores/${chore}/complete`, { member: 'Ana' })).status).toBe(200);
      // This reads the whole of history again.
      await admin.post('goals', { name: `Other ${day}`, threshold: 99 });
      if ((await admin.get('board')).members[0].points > 0) return day;
    }
  }

  it.each([
    ['is good when what was left is done', 'streak_all_due_chores', { b: doneToday }, ['Dishes'], 11],
    ['is not counted again when all was done', 'streak_all_due_chores', { b: doneToday, c: doneToday }, [], 12],
    ['does not break a run, whatever is left undone', 'streak_all_due_chores', {}, [], 12],
    ['counts like any other when all is done here', 'streak_all_chores', {}, ['Dishes', 'Bed'], 11],
    ['counts toward a number of days', 'days_all_chores', { b: doneToday }, ['Dishes'], 11],
  ])('%s', async (_name, target, done, today, day) => {
    expect(await wonOn(target, done, today)).toBe(day);
  });
});

describe('a badge’s rule', () => {
  const quest = (reset_schedule: Fields, target_type = 'chore_count', threshold_value = 3) => ({
    ...{ badge_type: 'periodic', reset_schedule, target: { target_type, threshold_value } },
  });
  const occasion = (recurring_frequency: string) => ({
    ...{ badge_type: 'special_occasion', reset_schedule: { recurring_frequency, start_date: '2020-02-29' } },
  });
  const upkeep = { recurring_frequency: 'custom_1_month', grace_period_days: 3 };

  it.each([
    [
      { threshold_type: 'points', threshold_value: 500, points_multiplier: 1.2 },
      { metric: 'points', prize: { multiplier: 1.2 } },
    ],
    [
      { threshold_type: 'chore_count', chore_count_type: 'weekly', threshold_value: 5 },
      { metric: 'completions', every: 'week' },
    ],
    [
      { threshold_type: 'chore_count', chore_count_type: 'total', threshold_value: 5, points_multiplier: 2 },
      { metric: 'points', threshold: 50 },
    ],
    [
      { badge_type: 'cumulative', target: { threshold_value: 9, maintenance_rules: 20 }, reset_schedule: upkeep },
      { upkeep: { points: 20, every: 'month', grace_days: 3 } },
    ],
    [
      quest({ recurring_frequency: 'weekly', start_date: '2027-03-01', end_date: '2027-03-07' }),
      { every: 'week', until: null },
    ],
    [quest({ recurring_frequency: 'weekly', end_date: '2027-03-12' }), { every: '1w', from: '2027-03-06' }],
    [quest({ recurring_frequency: 'quarterly', start_date: '2027-02-01' }), { every: '3mo', from: '2027-02-01' }],
    [quest({ recurring_frequency: 'custom', custom_interval: 10, custom_interval_unit: 'days' }), { every: '10d' }],
    [
      quest({ start_date: '2027-07-01', end_date: '2027-08-31' }),
      { every: null, from: '2027-07-01', until: '2027-08-31' },
    ],
    [quest({}, 'streak_80pct_due_chores'), { metric: 'good_day_run', good_day: { percent: 80 } }],
    [
      quest({ recurring_frequency: 'weekly' }, 'days_all_chores_no_overdue', 9),
      { threshold: 7, good_day: { due_only: false, none_late: true } },
    ],
    [occasion('yearly'), { yearly_on: '02-29', threshold: 1 }],
    [occasion('none'), { from: '2020-02-29', until: '2020-02-29' }],
    [
      { ...quest({}), tracked_chores: { selected_chores: ['c', 'gone'] }, assigned_to: ['ben'] },
      { chores: ['Dishes'], members: ['Ben'] },
    ],
    [{ ...quest({}), tracked_chores: { selected_chores: ['gone'] } }, { until: '2027-03-09' }],
    [
      { badge_type: 'challenge_linked', associated_challenge: 'gone' },
      { metric: 'completions', until: '2027-03-09' },
    ],
  ])('%j', (badge, settings) => {
    expect(imported(file({}, { badges: { b: { name: 'Badge', ...badge } } })).goals?.[0]).toMatchObject(settings);
  });

  it('gives only the prizes that are listed', () => {
    const awards = { award_items: ['reward:r', 'bonus:b', 'penalty:gone'], award_points: 9, points_multiplier: 2 };
    const more = { rewards: { r: { name: 'Ice' } }, bonuses: { b: { name: 'Kind', points: 1 } } };
    const { goals, notes } = imported(file({}, { ...more, badges: { b: rank('Gold', 5, awards) } }));
    expect(goals?.[0]?.prize).toEqual({ rewards: ['Ice'], bonuses: ['Kind'] });
    expect(notes.join()).toContain('out of the prize of: Gold.');
  });
});
