import { withFollower } from '../engines/chores/settings.ts';
import { byNames } from '../engines/home/settings.ts';
import { currentMembers, memberName } from '../engines/household/lookup.ts';
import { choreNames } from '../engines/settle/absences.ts';
import { writeInstant } from '../engines/time/local-time.ts';
import { LIMITS } from '../schema/basics.ts';
import {
  type Archive,
  EXPORT_VERSION,
  type ExportFile,
  type FileMember,
  type HouseholdFile,
} from '../schema/household-file.ts';
import type { Chore, Household, Member } from '../schema/records.ts';
import type { NewChore } from '../schema/settings.ts';
import type { NewPreset, NewReward, PresetKind, Reward } from '../schema/shop.ts';
import { readableGoals } from './goal-file.ts';

function readableMember(
  household: Household,
  { name, role, points, colour, picture, uses_points, capacity, pause, away, bookings, messaging }: Member,
): FileMember {
  const { channel: _notPortable, ...chosen } = messaging;
  const zone = household.settings.time_zone;
  const paused = pause?.until ? writeInstant(zone, pause.until) : pause !== null;
  return {
    name,
    approver: role !== 'member',
    admin: role === 'admin',
    // Pay can carry a balance past what a file may state. The export's `state` has it exactly.
    points: Math.max(-LIMITS.points, Math.min(points, LIMITS.points)),
    colour,
    picture,
    uses_points,
    capacity,
    paused,
    away,
    pauses: bookings.map(({ from, until, chores, begun }) => ({
      from: begun ? null : writeInstant(zone, from),
      until: until === null ? null : writeInstant(zone, until),
      chores: chores && choreNames(household, chores),
    })),
    ...chosen,
  };
}

function readableChore(household: Household, { settings }: Chore): NewChore {
  const { assignees, schedules } = settings;
  const named = schedules && Object.entries(schedules).map(([id, own]) => [memberName(household, id), own] as const);
  return {
    ...settings,
    assignees: assignees.map((id) => memberName(household, id)),
    cover: settings.cover && memberName(household, settings.cover),
    ...withFollower(settings.then && (choreNames(household, [settings.then])[0] ?? null)),
    schedules: named && Object.fromEntries(named),
  };
}

function readableReward(household: Household, { settings }: Reward): NewReward {
  const { members, costs } = settings;
  const named = costs && Object.entries(costs).map(([id, cost]) => [memberName(household, id), cost] as const);
  return {
    ...settings,
    members: members?.map((id) => memberName(household, id)) ?? null,
    costs: named && Object.fromEntries(named),
  };
}

function readablePresets({ shop }: Household, wanted: PresetKind): NewPreset[] {
  return shop.presets
    .filter(({ kind }) => kind === wanted)
    .map(({ name, points, picture }) => ({ name, points, picture }));
}

/** The household as people would write it. */
export function readablePart(household: Household): HouseholdFile {
  return {
    household: { ...household.settings, ...byNames(household) },
    members: currentMembers(household).map((member) => readableMember(household, member)),
    chores: household.chores.map((chore) => readableChore(household, chore)),
    rewards: household.shop.rewards.map((reward) => readableReward(household, reward)),
    bonuses: readablePresets(household, 'bonus'),
    penalties: readablePresets(household, 'penalty'),
    goals: readableGoals(household),
  };
}

export function exportFile(state: Archive): ExportFile {
  const head = { format: 'pitchin', format_version: EXPORT_VERSION, id: state.household.id } as const;
  return { ...head, ...readablePart(state.household), state };
}
