import fc from 'fast-check';
import type { Fields } from '../../../src/formats/values.ts';
import { NOW } from '../reading.ts';

const HOUR = 3_600_000;
const DOERS = ['ana', 'ben', 'cy'];

function oneOf(words: string): fc.Arbitrary<string> {
  return fc.constantFrom(...words.split(/\s+/));
}

/** Most are within a day or two of the import, where the cases are. */
function instants(mostHours: number): fc.Arbitrary<string> {
  return fc
    .oneof(fc.integer({ min: -48, max: Math.min(48, mostHours) }), fc.integer({ min: -20_000, max: mostHours }))
    .map((hours) => new Date(NOW + hours * HOUR).toISOString());
}

function perPerson<Value>(value: fc.Arbitrary<Value>): fc.Arbitrary<Fields> {
  return fc.dictionary(fc.constantFrom(...DOERS), value);
}

const due = fc.option(instants(9000), { freq: 4 });
const days = fc.oneof(fc.constant([]), fc.subarray([0, 1, 2, 3, 4, 5, 6]));
const times = fc.subarray(['00:00', '07:15', '08:00', '08:45', '18:30', '23:59']).map((list) => list.join('|'));

const required = {
  assigned_user_ids: fc.shuffledSubarray(DOERS),
  completion_criteria: oneOf(
    'independent independent independent shared_all shared_first rotation_simple rotation_smart rotation_primary_standby',
  ),
  recurring_frequency: oneOf(`none none daily daily_multi weekly biweekly monthly quarterly yearly week_end month_end
    quarter_end year_end custom custom custom_from_complete custom_from_complete_date_only`),
  custom_interval: fc.oneof(fc.integer({ min: 1, max: 12 }), fc.integer({ min: 0, max: 400 })),
  custom_interval_unit: oneOf('hours days weeks months'),
  approval_reset_type: oneOf(
    'at_midnight_once at_midnight_multi at_due_date_once at_due_date_multi upon_completion manual',
  ),
  overdue_handling_type: oneOf(`never_overdue at_due_date at_due_date_clear_immediate_on_late at_due_date_allow_steal
    at_due_date_clear_at_approval_reset at_due_date_clear_and_mark_missed at_due_date_mark_missed_and_lock`),
  due_date: due,
  applicable_days: days,
  daily_multi_times: times,
};

const optional = {
  approval_reset_pending_claim_action: oneOf('hold_pending clear_pending auto_approve_pending'),
  per_assignee_due_dates: perPerson(due),
  per_assignee_applicable_days: perPerson(days),
  per_assignee_daily_multi_times: perPerson(times),
  rotation_current_assignee_id: fc.constantFrom(...DOERS),
  approval_period_start: instants(0),
  chore_due_window_offset: oneOf('0 45 1d6h'),
  chore_claim_lock_until_window: fc.boolean(),
  auto_approve: fc.boolean(),
};

/** Any combination of settings that a chore can hold. */
export const anyChore: fc.Arbitrary<Fields> = fc
  .tuple(fc.record(required), fc.record(optional, { requiredKeys: [] }))
  .map(([some, more]) => ({ ...some, ...more }));

const anyState = fc.record(
  {
    state: oneOf('pending claimed approved overdue missed completed_by_other'),
    pending_claim_count: fc.constantFrom(0, 0, 1, 2),
    last_claimed: instants(0),
    last_approved: instants(0),
    approval_period_start: instants(0),
  },
  { requiredKeys: ['state', 'pending_claim_count'] },
);

export interface AnyFile {
  payload: Fields;
  /** How many claims wait in it. */
  waiting: number;
}

/** Three members with 10 points each, in any state on this many chores. */
export function anyFile(chores: number): fc.Arbitrary<AnyFile> {
  const row = fc.tuple(anyChore, fc.tuple(anyState, anyState, anyState));
  return fc.tuple(fc.array(row, { minLength: chores, maxLength: chores }), fc.boolean()).map(([rows, paused]) => {
    const users = DOERS.map((name, place) => {
      const chore_data = Object.fromEntries(rows.map(([, states], id) => [id, states[place]]));
      return [name, { name, points: 10, chores_paused: paused && place === 0, chore_data }];
    });
    return {
      payload: {
        users: Object.fromEntries(users),
        chores: Object.fromEntries(rows.map(([chore], id) => [id, { name: `Chore ${id}`, ...chore }])),
      },
      waiting: rows.flatMap(([, states]) => states).reduce((sum, state) => sum + state.pending_claim_count, 0),
    };
  });
}
