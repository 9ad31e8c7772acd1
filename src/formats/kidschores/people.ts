import { fromHundredths, toHundredths } from '../../engines/points/amounts.ts';
import { writeInstant } from '../../engines/time/local-time.ts';
import { LIMITS, nameKey } from '../../schema/basics.ts';
import type { FileMember } from '../../schema/household-file.ts';
import { localeAmong } from '../../schema/languages.ts';
import { nameOf, uniqueNames } from '../names.ts';
import type { Fields } from '../values.ts';
import { type Context, Entry, recordsOf } from './entry.ts';

/** One human, who may have been entered once as a kid and once as a parent. */
export interface Person {
  member: FileMember;
  ids: string[];
  entries: Entry[];
}

interface Profile {
  id: string;
  entry: Entry;
  assignable: boolean;
  approves: boolean;
  manages: boolean;
  plays: boolean;
}

const PARENT_SECTIONS = ['parents', 'approvers'];
/** Oldest spelling first, so that in a half-converted file the newer record's fields win. */
const SECTIONS = ['kids', 'assignees', ...PARENT_SECTIONS, 'users'];
const MOST_BALANCE = LIMITS.points / 2;

export function countPeople(payload: Fields): number {
  return new Set(SECTIONS.flatMap((section) => recordsOf(payload[section]).map(([id]) => id))).size;
}

export function readPeople(payload: Fields, context: Context): Person[] {
  const groups = samePeople(readProfiles(payload, context), context);
  const unique = uniqueNames(
    groups.map(([{ entry }]) => entry.name),
    context.report,
  );
  return groups.map((profiles) => ({
    member: memberOf(unique(profiles[0].entry.name), profiles, context),
    ids: profiles.map(({ id }) => id),
    entries: profiles.map(({ entry }) => entry),
  }));
}

/** Files name people by id. A name is taken too, since hand-edited files have them. */
export function findPerson(people: Person[], reference: string): Person | undefined {
  return people.find(({ ids }) => ids.includes(reference)) ?? people.find(({ member }) => member.name === reference);
}

function readProfiles(payload: Fields, context: Context): Profile[] {
  const records = new Map<string, { fields: Fields; parent: boolean }>();
  for (const section of SECTIONS) {
    for (const [id, fields] of recordsOf(payload[section])) {
      const older = records.get(id);
      records.set(id, {
        fields: { ...older?.fields, ...fields },
        parent: older?.parent || PARENT_SECTIONS.includes(section),
      });
    }
  }
  return [...records].map(([id, { fields, parent }]) => {
    const entry = new Entry(fields, nameOf(fields, context.report.language.t('files.names.member')), context);
    const approves = entry.flag('can_approve') ?? parent;
    const manages = entry.flag('can_manage') ?? parent;
    const plays = entry.flag('enable_gamification') ?? (!parent || entry.isSet('points'));
    return { id, entry, approves, manages, plays, assignable: entry.flag('can_be_assigned') ?? !(approves || manages) };
  });
}

/** Pairs each parent with the kid record that is also them. The kid's comes first: chores know them by that name. */
function samePeople(profiles: Profile[], { report }: Context): [Profile, ...Profile[]][] {
  const isAdult = ({ approves, manages }: Profile): boolean => approves || manages;
  const parents = new Set(profiles.filter(isAdult));
  const parentOf = new Map<Profile, Profile>();
  const kids = profiles.filter((profile) => !isAdult(profile));
  for (const isSame of [isShadow, isNamesake, isOnlyPairOnAccount]) {
    for (const parent of parents) {
      const kid = kids.find((candidate) => !parentOf.has(candidate) && isSame(parent, candidate, profiles));
      if (!kid) continue;
      parentOf.set(kid, parent);
      parents.delete(parent);
      const [name, other] = [kid.entry.name, parent.entry.name];
      report.add('merged', nameKey(name) === nameKey(other) ? name : `${name} (${other})`);
    }
  }
  return profiles
    .filter((profile) => !isAdult(profile) || parents.has(profile))
    .map((profile) => {
      const parent = parentOf.get(profile);
      return parent ? [profile, parent] : [profile];
    });
}

function isShadow(parent: Profile, kid: Profile): boolean {
  const shadow = parent.entry.text(['linked_shadow_assignee_id', 'linked_shadow_kid_id']);
  return shadow === kid.id || kid.entry.text(['linked_approver_id', 'linked_parent_id']) === parent.id;
}

function sharesAccount(a: Profile, b: Profile): boolean {
  const account = a.entry.text('ha_user_id');
  return account !== undefined && account === b.entry.text('ha_user_id');
}

function isNamesake(parent: Profile, kid: Profile): boolean {
  return sharesAccount(parent, kid) && nameKey(parent.entry.name) === nameKey(kid.entry.name);
}

/** Where several people use one account, as on a family tablet, it says nothing about who is who. */
function isOnlyPairOnAccount(parent: Profile, kid: Profile, all: Profile[]): boolean {
  return (
    !parent.assignable && sharesAccount(parent, kid) && all.filter((other) => sharesAccount(parent, other)).length === 2
  );
}

function memberOf(name: string, profiles: Profile[], context: Context): FileMember {
  const entries = profiles.map(({ entry }) => entry);
  const balances = entries.map((entry) => toHundredths(entry.number('points', -MOST_BALANCE, MOST_BALANCE) ?? 0));
  const member: FileMember = { name, points: fromHundredths(balances.reduce((sum, balance) => sum + balance, 0)) };
  if (profiles.some(({ approves, manages }) => approves || manages)) member.approver = true;
  if (profiles.some(({ manages }) => manages)) member.admin = true;
  if (profiles.some(({ manages }) => manages) && !profiles.some(({ approves }) => approves)) {
    context.report.add('now_approves', name);
  }
  if (!profiles.some(({ plays }) => plays)) member.uses_points = false;
  const paused = entries.map((entry) => pauseOf(entry, context)).find(Boolean);
  if (paused) member.paused = paused;
  // English is what everyone has until they choose, so it says nothing.
  const chosen = entries.map((entry) => entry.text('dashboard_language') ?? '').filter((tag) => tag !== 'en');
  const language = localeAmong(chosen);
  if (language && language !== context.report.language.tag) member.language = language;
  return member;
}

function pauseOf(entry: Entry, { zone, now }: Context): FileMember['paused'] {
  if (!entry.flag('chores_paused')) return false;
  const until = entry.instant('chores_paused_until');
  if (until === undefined) return true;
  return until > now && writeInstant(zone, Math.ceil(until / 1000) * 1000);
}
