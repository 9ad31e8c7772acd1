import { DAY } from '../../src/engines/time/zone.ts';
import { english } from '../../src/locales/translate.ts';
import { found } from '../../src/managers/work/founding.ts';
import { SimulatedClock } from '../../src/runtime/clock.ts';
import { householdsOn } from '../../src/runtime/core.ts';
import type { Command, Receipt } from '../../src/schema/commands.ts';
import { HOUSEHOLD_DEFAULTS } from '../../src/schema/settings.ts';
import { openThrowaway } from '../../src/store/sqlite.ts';
import { goalChoices } from '../../src/views/goals/choices.ts';
import type { Measurement } from '../benchmark.ts';

const DAYS = 2 * 365;
/** How many days, at the start and at the end, are compared. */
const SAMPLE = 60;
const MOST_GROWTH = 1.5;
const START = Date.UTC(2027, 2, 1, 8);
const CHILDREN = ['Ana', 'Ben'];
const CHORES = ['Bed', 'Bag', 'Teeth', 'Table', 'Room'];

interface Figures {
  first_ms: number;
  last_ms: number;
  first_bytes: number;
  last_bytes: number;
  old_revoke_ms: number;
}

function median(times: number[]): number {
  return Number(times.toSorted((a, b) => a - b)[Math.floor(times.length / 2)]?.toFixed(2));
}

/** Two children do five chores each, every day, through the real commands and SQLite. */
async function live(withGoals: boolean): Promise<Figures> {
  const store = await openThrowaway();
  try {
    const clock = new SimulatedClock(START);
    const households = householdsOn(store, clock);
    const founded = await found(households, {
      settings: { ...HOUSEHOLD_DEFAULTS, name: 'Home', time_zone: 'UTC' },
      members: [...CHILDREN.map((name) => ({ name })), { name: 'Pat', admin: true }],
      chores: CHORES.map((name) => ({ name, points: 5, assignees: CHILDREN })),
    });
    if (!founded.ok) throw new Error(JSON.stringify(founded.refusal));
    await households.create(founded.work);
    const { household } = founded.work;
    const send = async (command: Command): Promise<Receipt & { ms: number }> => {
      const began = performance.now();
      const answer = await households.run(
        { household: household.id, member: 'Pat', scope: 'full', chore: null },
        command,
      );
      if (!answer.ok) throw new Error(JSON.stringify(answer.refusal));
      return { ...answer.result, ms: performance.now() - began };
    };
    const goals = goalChoices({ household, now: START, language: english }).flatMap((choice) => choice.goals);
    if (withGoals) await send({ type: 'add_goals', args: { goals } });

    const done: (Receipt & { ms: number })[] = [];
    const bytes: number[] = [];
    for (let day = 0; day < DAYS; day += 1) {
      await clock.advanceTo(START + day * DAY);
      await households.wake(household.id);
      for (const chore of CHORES) {
        for (const member of CHILDREN) done.push(await send({ type: 'complete', args: { chore, member } }));
      }
      bytes.push(JSON.stringify((await households.read(household.id))?.household.goals).length);
    }
    const sample = SAMPLE * CHORES.length * CHILDREN.length;
    const revokes: number[] = [];
    for (const { chore, member, claim } of done.slice(0, 5)) {
      revokes.push((await send({ type: 'revoke', args: { chore, member, claim } })).ms);
    }
    return {
      first_ms: median(done.slice(0, sample).map(({ ms }) => ms)),
      last_ms: median(done.slice(-sample).map(({ ms }) => ms)),
      first_bytes: Math.max(...bytes.slice(0, SAMPLE)),
      last_bytes: Math.max(...bytes.slice(-SAMPLE)),
      old_revoke_ms: median(revokes),
    };
  } finally {
    await store.close();
  }
}

export async function goals(): Promise<Measurement> {
  const figures = { without_goals: await live(false), with_goals: await live(true) };
  const { first_ms, last_ms, first_bytes, last_bytes } = figures.with_goals;
  const meetsGoal = last_ms <= first_ms * MOST_GROWTH && last_bytes <= first_bytes * MOST_GROWTH;
  return {
    meetsGoal,
    figures,
    lines: [
      `Ten chores a day for two years, without goals and with every ready-made one: the first and the last ${SAMPLE} days.`,
      ...Object.entries(figures).map(
        ([name, one]) =>
          `${name}: complete ${one.first_ms} and ${one.last_ms} ms; state ${one.first_bytes} and ${one.last_bytes} bytes; old revoke ${one.old_revoke_ms} ms`,
      ),
      `The goal of growing at most ${MOST_GROWTH} times is ${meetsGoal ? 'met' : 'missed'}.`,
    ],
  };
}
