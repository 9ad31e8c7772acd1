import { byNames } from '../engines/home/settings.ts';
import { currentMembers, memberName } from '../engines/household/lookup.ts';
import { writeInstant } from '../engines/time/local-time.ts';
import {
  type Archive,
  EXPORT_VERSION,
  type ExportFile,
  type FileMember,
  type HouseholdFile,
} from '../schema/household-file.ts';
import type { Chore, Household, Member } from '../schema/records.ts';
import type { NewChore } from '../schema/settings.ts';
import { readableGoals } from './goal-file.ts';

function readableMember(
  { settings }: Household,
  { name, role, points, colour, picture, uses_points, capacity, pause, messaging }: Member,
): FileMember {
  const { channel: _notPortable, ...chosen } = messaging;
  const paused = pause?.until ? writeInstant(settings.time_zone, pause.until) : pause !== null;
  return {
    name,
    approver: role !== 'member',
    admin: role === 'admin',
    points,
    colour,
    picture,
    uses_points,
    capacity,
    paused,
    ...chosen,
  };
}

function readableChore(household: Household, { settings }: Chore): NewChore {
  const { assignees, schedules } = settings;
  const named = schedules && Object.entries(schedules).map(([id, own]) => [memberName(household, id), own] as const);
  return {
    ...settings,
    assignees: assignees.map((id) => memberName(household, id)),
    schedules: named && Object.fromEntries(named),
  };
}

/** The household as people would write it. */
export function readablePart(household: Household): HouseholdFile {
  return {
    household: { ...household.settings, ...byNames(household) },
    members: currentMembers(household).map((member) => readableMember(household, member)),
    chores: household.chores.map((chore) => readableChore(household, chore)),
    goals: readableGoals(household),
  };
}

export function exportFile(state: Archive): ExportFile {
  const head = { format: 'pitchin', format_version: EXPORT_VERSION, id: state.household.id } as const;
  return { ...head, ...readablePart(state.household), rewards: [], bonuses: [], penalties: [], state };
}
