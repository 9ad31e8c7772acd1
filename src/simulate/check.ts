import { dequal } from 'dequal/lite';
import { heldAt } from '../engines/home/calls.ts';
import { findChore, findMember, findMemberEver, memberName } from '../engines/household/lookup.ts';
import { findReward } from '../engines/points/shop.ts';
import { readDue, readInstant, writeDue, writeInstant } from '../engines/time/local-time.ts';
import { type Id, LocalTime } from '../schema/basics.ts';
import type { Delivery } from '../schema/messages.ts';
import { choreView, memberView } from '../views/board.ts';
import type { Reader } from '../views/wording.ts';
import { findRank, findStanding } from './goals.ts';
import type { SimulatedHome } from './home.ts';
import type { Expectation } from './scenario.ts';

export interface Mismatch {
  what: string;
  expected: string;
  found: string;
  /** Where it is no expectation of the scenario's own. */
  invariant?: string;
}

type Found = Record<string, unknown> | undefined;

/** Compares with the same views that the API serves. */
export function check(reader: Reader, expectation: Expectation): Mismatch[] {
  const finders = {
    shares: findShare,
    chores: findChoreView,
    members: findMemberView,
    goals: findStanding,
    ranks: findRank,
  };
  return (['shares', 'chores', 'members', 'goals', 'ranks'] as const).flatMap((kind) =>
    Object.entries(expectation[kind] ?? {}).flatMap(([name, wanted]) => {
      const found: Found = finders[kind](reader, name);
      if (!found)
        return [{ what: name, expected: JSON.stringify(wanted), found: reader.language.t('simulate.absent') }];
      return Object.entries(wanted).flatMap(([key, value]) => {
        const [expected, actual] = [asExpected(reader, key, value), asFound(reader, key, found[key])];
        return expected === actual
          ? []
          : [{ what: `${name} ${key}`, expected: JSON.stringify(expected), found: JSON.stringify(actual) }];
      });
    }),
  );
}

/** `kind/Member` for every delivery of a step, in any order. */
export function checkSent({ household }: Reader, wanted: string[], deliveries: Delivery[]): Mismatch[] {
  return checkList(
    'sent',
    wanted,
    deliveries.map(({ kind, member }) => `${kind}/${memberName(household, member)}`),
  );
}

/** The member of every message that Telegram took during a step, in any order. */
export function checkArrived({ household }: Reader, wanted: string[] | undefined, members: Id[]): Mismatch[] {
  return checkList(
    'arrived',
    wanted,
    members.map((member) => memberName(household, member)),
  );
}

export function checkHome({ household, now }: Reader, expectation: Expectation, home: SimulatedHome): Mismatch[] {
  const held = heldAt(household.home, now).flatMap(({ service, entities }) =>
    entities.map((entity) => `${service}/${entity}`),
  );
  const states = Object.entries(expectation.home ?? {}).flatMap(([entity, written]) => {
    const reading = home.states()[entity];
    const all: Record<string, unknown> = { ...reading?.attributes, state: reading?.state ?? 'unknown' };
    return Object.entries(typeof written === 'string' ? { state: written } : written)
      .filter(([key, value]) => !dequal(all[key], value))
      .map(([key, value]) => ({
        what: `${entity} ${key}`,
        expected: JSON.stringify(value),
        found: JSON.stringify(all[key] ?? null),
      }));
  });
  return [
    ...checkList('calls', expectation.calls, home.calls),
    ...checkList('held', expectation.held, held),
    ...states,
  ];
}

function checkList(what: string, wanted: string[] | undefined, actual: string[]): Mismatch[] {
  const [expected, found] = [JSON.stringify((wanted ?? actual).toSorted()), JSON.stringify(actual.toSorted())];
  return expected === found ? [] : [{ what, expected, found }];
}

function findChoreView(reader: Reader, name: string): Found {
  const chore = findChore(reader.household, name);
  return chore && choreView(reader, chore);
}

function findMemberView(reader: Reader, name: string): Found {
  const member = findMemberEver(reader.household, name);
  return member && memberView(reader, member);
}

/** Either name may itself hold a slash, so every split is tried. */
function findShare(reader: Reader, label: string): Found {
  for (const { index } of label.matchAll(/\//g)) {
    const chore = findChore(reader.household, label.slice(0, index));
    const member = findMember(reader.household, label.slice(index + 1));
    const share = chore && choreView(reader, chore).shares.find((share) => share.member === member?.id);
    if (share) return share;
  }
  return undefined;
}

const INSTANTS = ['last_completed', 'last_missed'];
const MEMBERS = ['turn', 'claimed_by', 'taken_by'];

/** One time can be written in several ways; both sides are brought to the shortest. */
function asExpected({ household }: Reader, key: string, value: unknown): unknown {
  const zone = household.settings.time_zone;
  const time = LocalTime.safeParse(value).data;
  if (time && key === 'due') return writeDue(zone, readDue(zone, time));
  if (time && INSTANTS.includes(key)) return writeInstant(zone, readInstant(zone, time));
  return typeof value === 'number' && MEMBERS.includes(key) ? String(value) : value;
}

function asFound({ household }: Reader, key: string, value: unknown): unknown {
  if (typeof value !== 'string') return value;
  if (INSTANTS.includes(key)) return writeInstant(household.settings.time_zone, Date.parse(value));
  if (key === 'saving_for') return findReward(household, value)?.settings.name;
  return MEMBERS.includes(key) ? memberName(household, value) : value;
}
