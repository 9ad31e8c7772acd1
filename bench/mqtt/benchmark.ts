import { openNotebook } from '../../src/home-assistant/mqtt/notebook.ts';
import { Publisher } from '../../src/home-assistant/mqtt/publisher.ts';
import { setUpConnection } from '../../src/managers/home/connections.ts';
import { found } from '../../src/managers/work/founding.ts';
import { SimulatedClock } from '../../src/runtime/clock.ts';
import { householdsOn } from '../../src/runtime/core.ts';
import { HOUSEHOLD_DEFAULTS } from '../../src/schema/settings.ts';
import { openThrowaway } from '../../src/store/sqlite.ts';
import type { Measurement } from '../benchmark.ts';

const START = Date.UTC(2027, 2, 1, 8);
const MEMBERS = ['Ana', 'Ben', 'Mia', 'Zoë'];
const COMMANDS = 120;
/** Of working out and encoding everything, which is what a new connection does. */
const LARGEST_SHARE = 0.25;

interface Figures {
  published: number;
  everything_ms: number;
  one_change_ms: number;
}

async function cpuTime(act: () => Promise<unknown>): Promise<number> {
  const before = process.cpuUsage();
  await act();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

function median(times: number[]): number {
  return Number(times.toSorted((a, b) => a - b)[Math.floor(times.length / 2)]?.toFixed(1));
}

/** Every member has every chore, and approve buttons. What would go to the broker is dropped. */
async function publish(choreCount: number): Promise<Figures> {
  const store = await openThrowaway();
  try {
    const households = householdsOn(store, new SimulatedClock(START));
    const chores = Array.from({ length: choreCount }, (_, index) => `Chore ${index}`);
    const founded = await found(households, {
      settings: { ...HOUSEHOLD_DEFAULTS, name: 'Home', time_zone: 'Europe/Berlin' },
      members: MEMBERS.map((name) => ({ name, admin: true })),
      chores: chores.map((name) => ({ name, points: 5, assignees: MEMBERS, due: '2027-03-01', repeat: 'FREQ=DAILY' })),
    });
    if (!founded.ok) throw new Error(JSON.stringify(founded.refusal));
    await households.create(founded.work);
    const { id: household, members } = founded.work.household;
    const actor = { household, member: members[0]?.id ?? '', scope: 'full', chore: null } as const;
    const access = { url: null, username: '', password: '', local: true, leaving: false };
    const settings = { ...access, discovery_prefix: 'homeassistant', approves_as: actor.member };
    await setUpConnection(households, actor, 'mqtt', settings);
    const post = { households, household, settings };
    const book = await openNotebook(post);
    const connect = (): Publisher => new Publisher(post, book, async () => {});

    const everything: number[] = [];
    for (let again = 0; again < 20; again += 1) everything.push(await cpuTime(() => connect().show()));
    const publisher = connect();
    const changes: number[] = [];
    for (let count = 0; count < COMMANDS; count += 1) {
      const args = { chore: chores[(count >> 1) % choreCount], member: MEMBERS[(count >> 1) % MEMBERS.length] };
      const answer = await households.run(actor, { type: count % 2 === 0 ? 'claim' : 'approve', args });
      if (!answer.ok) throw new Error(JSON.stringify(answer.refusal));
      changes.push(await cpuTime(() => publisher.show().then(() => publisher.tell())));
    }
    const published = Object.keys(book.notes.register.shown).length;
    return { published, everything_ms: median(everything), one_change_ms: median(changes) };
  } finally {
    await store.close();
  }
}

export async function mqtt(): Promise<Measurement> {
  const figures = { small: await publish(15), large: await publish(120) };
  const meetsGoal = figures.large.one_change_ms <= figures.large.everything_ms * LARGEST_SHARE;
  return {
    meetsGoal,
    figures,
    lines: [
      `The median CPU time of publishing to Home Assistant, after each of ${COMMANDS} claims and approvals.`,
      ...Object.values(figures).map(
        (one) => `${one.published} published: ${one.one_change_ms} ms for a change, ${one.everything_ms} ms for all`,
      ),
      `The goal that a change costs at most ${LARGEST_SHARE} of all is ${meetsGoal ? 'met' : 'missed'}.`,
    ],
  };
}
