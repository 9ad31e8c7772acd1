import { contextOf } from '../../src/engines/chores/draft.ts';
import { candidatesAfter } from '../../src/engines/chores/rotation.ts';
import { isOpen, placesOf, responsibleFor } from '../../src/engines/chores/words.ts';
import { effortAtTurn, loadOf, picksByLoad } from '../../src/engines/fair-shares/load.ts';
import { periodAt } from '../../src/engines/fair-shares/workload.ts';
import { findChore, findMember } from '../../src/engines/household/lookup.ts';
import { readInstant, writeWall } from '../../src/engines/time/local-time.ts';
import { DAY, midnightAfter } from '../../src/engines/time/zone.ts';
import { found } from '../../src/managers/work/founding.ts';
import type { Households, Snapshot } from '../../src/managers/work/households.ts';
import { SimulatedClock } from '../../src/runtime/clock.ts';
import { householdsOn } from '../../src/runtime/core.ts';
import type { Id } from '../../src/schema/basics.ts';
import type { Command } from '../../src/schema/commands.ts';
import type { Household } from '../../src/schema/records.ts';
import { type ChoreSettings, HOUSEHOLD_DEFAULTS, type NewChore } from '../../src/schema/settings.ts';
import { historyAfter } from '../../src/store/past.ts';
import { openThrowaway } from '../../src/store/sqlite.ts';
import { type Home, MEMBERS } from './homes.ts';

/** `28_days` is `least_load` without its rule for near-ties. */
export type RotationPick = ChoreSettings['rotation_pick'] | '28_days';

export interface Outcome {
  /** Each member's minutes per day at home, by name. */
  minutes: Record<string, number>;
  /** How much more the busiest did than the idlest, in percent of the idlest's. */
  gap: number;
}

const ZONE = 'Europe/Berlin';
/** A Monday. The clocks change four weeks later. */
const FIRST_DAY = Date.UTC(2027, 2, 1);
const DAYS = 12 * 7;
const DAYS_AWAY = 14;
const [APPROVER] = MEMBERS;

function dateOfDay(day: number): string {
  return writeWall({ wall: FIRST_DAY + day * DAY, dateOnly: true });
}

/** Twelve weeks in which everyone does each share on the day that it is due, through the real commands and store. */
export async function liveTwelveWeeks(home: Home, pick: RotationPick): Promise<Outcome> {
  const store = await openThrowaway();
  try {
    const clock = new SimulatedClock(readInstant(ZONE, dateOfDay(0)));
    const households = householdsOn(store, clock);
    const { id } = await foundHome(households, home, pick);
    for (let day = 0; day < DAYS; day += 1) {
      await clock.advanceTo(readInstant(ZONE, dateOfDay(day)));
      if (day === home.away.from) {
        const args = { member: home.away.member, until: dateOfDay(day + DAYS_AWAY - 1) };
        await send(households, id, APPROVER, { type: 'pause', args });
      }
      await clock.advanceTo(readInstant(ZONE, `${dateOfDay(day)}T17:00`));
      await doTodaysShares(households, id, pick);
    }
    return await measure(households, id, home);
  } finally {
    await store.close();
  }
}

async function foundHome(households: Households, { chores, own }: Home, pick: RotationPick): Promise<Household> {
  const due = `${dateOfDay(0)}T19:00`;
  // The first turns are dealt round, as a household that used `order` would.
  const rotations = chores.map((chore, index): NewChore => {
    const first = index % MEMBERS.length;
    const assignees = [...MEMBERS.slice(first), ...MEMBERS.slice(0, first)];
    return { ...chore, due, assignees, criteria: 'rotation', rotation_pick: pick === '28_days' ? 'least_load' : pick };
  });
  const founded = await found(households, {
    settings: { ...HOUSEHOLD_DEFAULTS, name: 'Home', time_zone: ZONE, approvals: false, points: false },
    members: MEMBERS.map((name) => ({ name, admin: name === APPROVER })),
    chores: [
      ...rotations,
      { name: 'Walk the dog', effort: own.effort, assignees: [own.member], due, repeat: 'FREQ=DAILY' },
    ],
  });
  if (!founded.ok) throw new Error(`The household was refused: ${JSON.stringify(founded.refusal)}`);
  await households.create(founded.work);
  return founded.work.household;
}

async function read(households: Households, id: Id): Promise<Snapshot> {
  const snapshot = await households.read(id);
  if (!snapshot) throw new Error('The household has vanished');
  return snapshot;
}

async function send(households: Households, household: Id, member: string, command: Command): Promise<void> {
  const answer = await households.run({ household, member, scope: 'full', chore: null }, command);
  if (!answer.ok) throw new Error(`${JSON.stringify(command)} was refused: ${answer.refusal.code}`);
}

async function doTodaysShares(households: Households, id: Id, pick: RotationPick): Promise<void> {
  const { household, now } = await read(households, id);
  const context = contextOf(household, now);
  for (const chore of household.chores) {
    for (const { round, share } of placesOf(chore)) {
      if (!round.due || round.due.at > midnightAfter(ZONE, now) || !isOpen({ chore, context }, round, share)) continue;
      const member = responsibleFor(share);
      await send(households, id, member, { type: 'claim', args: { chore: chore.id, member } });
      if (pick === '28_days') await passToLeastOver28Days(households, id, chore.id, member);
    }
  }
}

async function passToLeastOver28Days(households: Households, id: Id, choreId: Id, from: Id): Promise<void> {
  const { household, now } = await read(households, id);
  const chore = findChore(household, choreId);
  if (!chore || !picksByLoad(chore)) return;
  const situation = { chore, context: contextOf(household, now) };
  const besides = effortAtTurn(situation);
  const loads = new Map(household.members.map((member) => [member.id, loadOf(member, periodAt(ZONE, now), besides)]));
  const [member] = candidatesAfter(situation, from).sort((a, b) => (loads.get(a) ?? 0) - (loads.get(b) ?? 0));
  if (member !== chore.mark)
    await send(households, id, APPROVER, { type: 'set_turn', args: { chore: chore.id, member } });
}

/** From the stored history and the calendar, so that it does not rest on the load that it judges. */
async function measure(households: Households, id: Id, { away }: Home): Promise<Outcome> {
  const { household } = await read(households, id);
  const history = await historyAfter(households.store, id, 0, household.sequence);
  const approvals = history.map(({ signal }) => signal).filter((signal) => signal.type === 'claim_approved');
  const perDay = (name: string): number => {
    const theirs = approvals.filter(({ member }) => member === findMember(household, name)?.id);
    return theirs.reduce((sum, { effort }) => sum + effort, 0) / (name === away.member ? DAYS - DAYS_AWAY : DAYS);
  };
  const minutes = Object.fromEntries(MEMBERS.map((name) => [name, perDay(name)]));
  const all = Object.values(minutes);
  return { minutes, gap: (Math.max(...all) / Math.min(...all) - 1) * 100 };
}
