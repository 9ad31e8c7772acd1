// What a setting is when it is not given. The app shares these, so no schema is loaded here: it would bring zod along.
import type { GoalSettings } from './goals.ts';
import type { ChoreSettings } from './settings.ts';

export const CHORE_DEFAULTS: Omit<ChoreSettings, 'name'> = {
  description: '',
  picture: null,
  assignees: [],
  points: 0,
  effort: 10,
  criteria: 'independent',
  due: null,
  repeat: null,
  repeat_after: null,
  schedules: null,
  reset: null,
  overdue: 'blocking',
  pending_claim: 'carry',
  auto_approve: false,
  due_window: null,
  remind_before: null,
  announce_window: false,
  claim_window_hours: 0,
  due_day_only: false,
  claims_from: [],
  late_claims: true,
  late_takeover: false,
  rotation_advance: 'on_approval',
  rotation_pick: 'order',
  anyone: false,
  cover: null,
  season: null,
  on_demand: false,
  // biome-ignore lint/suspicious/noThenProperty: a public name, whose value is never a function
  then: null,
  then_within: '1d',
  times: 1,
  max_per_day: null,
  nag_every: null,
  part_of_day: null,
  routine_order: null,
  room: null,
  labels: [],
  checklist: [],
  photo_proof: 'off',
  archived: false,
  call: null,
};

export const BLANK_CHORE: ChoreSettings = { name: '', ...CHORE_DEFAULTS };

/** Adds, in place, the settings that an older version did not store or export. So a new one needs no migration. */
export function fillIn<Settings extends object>(settings: Settings, defaults: object): Settings {
  for (const key in defaults) {
    if (!(key in settings)) Reflect.set(settings, key, Reflect.get(defaults, key));
  }
  return settings;
}

export const GOAL_DEFAULTS: Omit<GoalSettings, 'name'> = {
  description: '',
  picture: null,
  members: null,
  together: false,
  metric: 'completions',
  chores: null,
  good_day: null,
  of_goal: null,
  threshold: 1,
  every: null,
  first_day_only: false,
  yearly_on: null,
  from: null,
  until: null,
  prize: {},
  upkeep: null,
};
