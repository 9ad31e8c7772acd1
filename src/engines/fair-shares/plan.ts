// How the chores, as they are set, split the work in the long run with everyone at home.

import type { Id, Instant, TimeZone } from '../../schema/basics.ts';
import type { Household, Member } from '../../schema/records.ts';
import type { ChoreSettings } from '../../schema/settings.ts';
import { resetOf, scheduleOf } from '../chores/schedule.ts';
import { currentMembers } from '../household/lookup.ts';
import { partInSeason } from '../time/season.ts';
import { DAYS_SAMPLED, timesADay } from './frequency.ts';

/** Minutes a day, which go to whichever of these members have the least. With one member, they are simply theirs. */
export interface Pool {
  members: Id[];
  minutes: number;
}

/** Each member's minutes a day. */
export type Split = Map<Id, number>;

const MOST_SWEEPS = 200;
const SETTLED_WITHIN = 1e-6;

/** Where claims are checked, an approver with no chore is there to check, and is not compared with the others. */
export function onlyChecks({ settings }: Household, { role }: Member): boolean {
  return settings.approvals && role !== 'member';
}

export function sharersOf(household: Household): Member[] {
  const assigned = new Set(household.chores.flatMap(({ settings }) => settings.assignees));
  return currentMembers(household).filter((member) => assigned.has(member.id) || !onlyChecks(household, member));
}

export function poolsOf(settings: ChoreSettings, zone: TimeZone, now: Instant): Pool[] {
  if (settings.archived) return [];
  const { assignees, criteria, rotation_pick, effort, times } = settings;
  const minutesARound = effort * times * partInSeason(settings.season, zone, now, DAYS_SAMPLED);
  const minutesFor = (member: Id | null): number => {
    const schedule = scheduleOf(settings, member);
    // What anyone may do at any time, nobody owes.
    if (settings.anyone && schedule.due === null) return 0;
    return minutesARound * timesADay(schedule, resetOf(settings), zone, now);
  };
  if (criteria === 'independent' || criteria === 'shared') {
    return assignees.map((member) => ({ members: [member], minutes: minutesFor(member) }));
  }
  const minutes = minutesFor(null);
  const pick = criteria === 'rotation' ? rotation_pick : 'order';
  if (pick === 'least_load' && assignees.length > 0) return [{ members: assignees.toSorted(), minutes }];
  const doers = pick === 'first' ? assignees.slice(0, 1) : assignees;
  return doers.map((member) => ({ members: [member], minutes: minutes / doers.length }));
}

/** Adds up the pools of the same members. Negative minutes take work out. */
export function merged(pools: Pool[]): Pool[] {
  const sums = new Map<string, Pool>();
  for (const { members, minutes } of pools) {
    const key = members.join();
    sums.set(key, { members, minutes: minutes + (sums.get(key)?.minutes ?? 0) });
  }
  return [...sums.values()].filter(({ minutes }) => minutes > SETTLED_WITHIN);
}

/** Pours each pool in again, given the others, until nothing moves: that is where `least_load` ends up. */
export function splitOf(sharers: Member[], pools: Pool[]): Split {
  const people = new Map(sharers.map(({ id, capacity }) => [id, { capacity, minutes: 0 }]));
  const pourings = pools.map(({ members, minutes }) => ({
    minutes,
    parts: members.flatMap((id) => people.get(id) ?? []).map((person) => ({ person, minutes: 0 })),
  }));
  for (let sweep = 0; sweep < MOST_SWEEPS; sweep += 1) {
    const moved = pourings.reduce((sum, { minutes, parts }) => sum + pour(minutes, parts), 0);
    if (moved < SETTLED_WITHIN) break;
  }
  return new Map([...people].map(([id, { minutes }]) => [id, Math.max(0, minutes)]));
}

interface Part {
  person: { capacity: number; minutes: number };
  minutes: number;
}

/** Raises the idlest to one level, as water would. Returns how many minutes changed hands. */
function pour(minutes: number, parts: Part[]): number {
  const levelOf = ({ person }: Part): number => person.minutes / person.capacity;
  for (const part of parts) part.person.minutes -= part.minutes;

  let [volume, width] = [minutes, 0];
  for (const part of parts.toSorted((a, b) => levelOf(a) - levelOf(b))) {
    if (width > 0 && levelOf(part) >= volume / width) break;
    volume += part.person.minutes;
    width += part.person.capacity;
  }
  let moved = 0;
  for (const part of parts) {
    const poured = Math.max(0, (volume / width - levelOf(part)) * part.person.capacity);
    moved += Math.abs(poured - part.minutes);
    part.minutes = poured;
    part.person.minutes += poured;
  }
  return moved;
}

export function plannedPools({ chores, settings }: Household, now: Instant): Pool[] {
  return merged(chores.flatMap((chore) => poolsOf(chore.settings, settings.time_zone, now)));
}
