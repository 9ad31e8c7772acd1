import fc from 'fast-check';
import { NOW } from '../reading.ts';

const oneOf = (words: string) => fc.constantFrom(...words.split(/\s+/));
const junk = fc.jsonValue({ maxDepth: 1 });
/** Any field may be missing, or nonsense. */
const loose = (fields: Record<string, fc.Arbitrary<unknown>>) =>
  fc.record(
    Object.fromEntries(
      Object.entries(fields).map(([key, value]) => [key, fc.oneof({ arbitrary: value, weight: 12 }, junk)]),
    ),
    { requiredKeys: Object.keys(fields).slice(0, 2) },
  );
const table = (keys: string, value: fc.Arbitrary<unknown>) => fc.dictionary(oneOf(keys), value, { minKeys: 2 });

const amount = fc.oneof(fc.integer({ min: 0, max: 6 }), fc.constantFrom(-3, 0.5, 2.345, 40, 900, 1e9, 1e12));
const instant = fc.integer({ min: -400, max: 100 }).map((hours) => new Date(NOW + hours * 3_120_000).toISOString());
const day = instant.map((text) => text.slice(0, 10));
const people = fc.subarray(['ana', 'ben', 'gone']);
const GOALS = 'g1 g2 g3 g4 g5 g6';
const common = { name: oneOf('One Two Three'), assigned_user_ids: people };

const badge = loose({
  badge_type: oneOf('cumulative daily periodic periodic special_occasion achievement_linked challenge_linked'),
  target: loose({
    threshold_value: amount,
    target_type: oneOf(`points points_all_time chore_count days_all_chores days_min_3_chores streak_80pct_due_chores`),
    maintenance_rules: amount,
  }),
  ...common,
  earned_by: people,
  associated_achievement: oneOf('a1 a2'),
  associated_challenge: oneOf('c1 c2'),
  tracked_chores: fc.record({ selected_chores: fc.subarray(['c', 'gone']) }),
  awards: loose({
    award_items: fc.subarray(['points', 'multiplier', 'reward:r1', 'bonus:r1', 'penalty:r2']),
    award_points: amount,
    points_multiplier: amount,
  }),
  reset_schedule: loose({
    recurring_frequency: oneOf('none daily weekly biweekly monthly yearly week_end custom custom_1_quarter'),
    custom_interval: amount,
    custom_interval_unit: oneOf('hours days weeks months'),
    start_date: day,
    end_date: day,
    grace_period_days: amount,
  }),
});
const feat = loose({
  type: oneOf('chore_streak chore_total daily_minimum total_within_window'),
  target_value: amount,
  ...common,
  reward_points: amount,
  selected_chore_id: oneOf('c gone'),
  source_badge_id: oneOf(GOALS),
  start_date: instant,
  end_date: instant,
  progress: table('ana ben', loose({ awarded: fc.boolean(), current_value: amount, count: amount })),
});
const person = (name: string) =>
  loose({
    points: amount,
    ledger: fc.array(
      loose({ timestamp: instant, amount, source: oneOf('chores bonuses other'), item_name: oneOf('X') }),
    ),
    max_points_ever: amount,
    enable_gamification: fc.boolean(),
    badges_earned: table(GOALS, loose({ last_awarded_date: day, award_count: amount })),
    badge_progress: table(
      GOALS,
      loose({ chores_cycle_count: amount, points_cycle_count: amount, last_update_day: day }),
    ),
    reward_data: table('r1 r2 gone', loose({ pending_count: amount })),
    chore_data: fc.record({ c: loose({ current_streak: amount, current_missed_streak: amount }) }),
  }).map((fields) => ({ ...fields, name }));
const item = loose({ cost: amount, points: amount, ...common });

export const anyGame = fc.record({
  users: fc.record({ ana: person('Ana'), ben: person('Ben') }),
  chores: fc.constant({ c: { name: 'Dishes', assigned_user_ids: ['ana', 'ben'], recurring_frequency: 'daily' } }),
  rewards: table('r1 r2', item),
  bonuses: table('r1 r2', item),
  penalties: table('r1 r2', item),
  badges: table(GOALS, badge),
  achievements: table('a1 a2', feat),
  challenges: table('c1 c2', feat),
});
