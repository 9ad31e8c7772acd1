// Takes away whatever a breach does not need, by running what is left.
import { stringify } from 'yaml';
import { DAY } from '../../src/engines/time/zone.ts';
import type { Mismatch } from '../../src/simulate/check.ts';
import type { Step } from '../../src/simulate/scenario.ts';
import { playing, read, type Script, take } from './life.ts';

export interface Failing {
  script: Script;
  breach: Mismatch;
}

const MOST_RUNS = 1500;
const LONGEST_WAIT = 10 * DAY;
const LISTS = ['goals', 'rewards', 'bonuses', 'penalties', 'chores', 'members'];
const NEEDED = ['name', 'start', 'invariants', 'steps', 'time_zone'];

/** Undefined if it breaches nothing, or is no scenario. Steps after the breach are left out. */
export async function replay(script: Script): Promise<Failing | undefined> {
  const scenario = read(script);
  if (!scenario) return undefined;
  return playing(scenario, async (player) => {
    const steps: Step[] = [];
    for (const step of script.steps) {
      const { taken, breach } = await take(player, step);
      steps.push(taken);
      if (breach) return { script: { ...script, steps }, breach };
    }
    const [breach] = await player.finish();
    return breach && { script: { ...script, steps }, breach };
  });
}

function without(record: object, key: string) {
  return Object.fromEntries(Object.entries(record).filter(([other]) => other !== key));
}

/** With the steps between them gone, the server would run through months, a commit at a time. */
function withoutLongWaits(script: Script): Script {
  let now = Date.parse(`${script.start}`.slice(0, 10));
  let stopped = false;
  const steps = script.steps.map((step) => {
    const { at, ...rest } = step;
    const then = now;
    now = Date.parse(step.clock ?? at ?? '') || now;
    if (step.server) stopped = step.server === 'stop';
    return at && !stopped && now - then > LONGEST_WAIT ? { ...rest, clock: at } : step;
  });
  return { ...script, steps };
}

/** The last so many steps, in a household that is founded just before them. */
function tailOf({ steps, start }: Script, length: number) {
  const before = steps.slice(0, -length);
  const last = before.findLast(({ at, clock }) => at ?? clock);
  const isStopped = before.findLast(({ server }) => server)?.server === 'stop';
  const setUp = [...before.filter((step) => step.link_telegram), ...(isStopped ? [{ server: 'stop' }] : [])];
  return { start: last?.at ?? last?.clock ?? start, steps: [...setUp, ...steps.slice(-length)] };
}

export async function shrink(failing: Failing): Promise<Failing> {
  let best = failing;
  let runs = 0;
  const attempt = async (changes: object, base: object = best.script) => {
    const result = ++runs > MOST_RUNS ? undefined : await replay(withoutLongWaits({ ...base, ...changes } as Script));
    if (!result || result.breach.invariant !== failing.breach.invariant) return false;
    best = result;
    return true;
  };
  const listAt = (list: string) => (best.script[list] ?? []) as object[];

  /** Halves first, then quarters, and so on down to single entries. */
  const dropEntries = async (list: string) => {
    for (let size = Math.ceil(listAt(list).length / 2); size >= 1; size = size === 1 ? 0 : Math.ceil(size / 2)) {
      for (let from = 0; from < listAt(list).length; ) {
        if (!(await attempt({ [list]: listAt(list).toSpliced(from, size) }))) from += size;
      }
    }
  };
  const dropKeys = async (get: () => object | undefined, put: (smaller: object) => Promise<boolean>) => {
    for (const key of Object.keys(get() ?? {})) if (!NEEDED.includes(key)) await put(without(get() ?? {}, key));
  };
  /** A stop is no scenario without its start. */
  const dropOutages = async () => {
    for (let stop = best.script.steps.length - 1; stop >= 0; stop -= 1) {
      const { steps } = best.script;
      const start = steps.findIndex(({ server }, index) => index > stop && server === 'start');
      if (steps[stop]?.server === 'stop')
        await attempt({ steps: steps.filter((_, index) => ![stop, start].includes(index)) });
    }
  };

  // Most breaches need only their last few steps, and those are quick to run.
  for (let length = 2; length < best.script.steps.length; length *= 2) {
    if (await attempt(tailOf(best.script, length))) break;
  }
  for (let size = Number.POSITIVE_INFINITY; JSON.stringify(best.script).length < size; ) {
    size = JSON.stringify(best.script).length;
    await dropEntries('steps');
    await dropOutages();
    await dropKeys(
      () => best.script,
      (smaller) => attempt({}, smaller),
    );
    await dropKeys(
      () => best.script.household as object,
      (household) => attempt({ household }),
    );
    for (const list of LISTS) await dropEntries(list);
    for (const list of ['steps', 'chores', 'members']) {
      for (let index = 0; index < listAt(list).length; index += 1) {
        await dropKeys(
          () => listAt(list)[index] && without(listAt(list)[index] ?? {}, 'refused'),
          (smaller) => attempt({ [list]: listAt(list).with(index, smaller) }),
        );
      }
    }
  }
  return best;
}

export function scenarioFile({ script: { steps, ...head }, breach }: Failing) {
  const oneLine = { collectionStyle: 'flow', lineWidth: 0, aliasDuplicateObjects: false } as const;
  const line = (value: unknown) => stringify(value, oneLine).trim().replace(/\n\s*/g, ' ');
  const entries = Object.entries({ ...head, name: `${head.name} breaks ${breach.invariant}`, steps });
  return entries
    .map(([key, value]) =>
      Array.isArray(value) && value.length > 0
        ? `${key}:\n${value.map((entry) => `  - ${line(entry)}\n`).join('')}`
        : `${key}: ${line(value)}\n`,
    )
    .join('');
}
