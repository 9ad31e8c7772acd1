// One seed, one household's life, through the same player as `pitchin simulate`.
import { createHash } from 'node:crypto';
import { DAY } from '../../src/engines/time/zone.ts';
import { english } from '../../src/locales/translate.ts';
import { logTo } from '../../src/runtime/log.ts';
import type { Household } from '../../src/schema/records.ts';
import type { Mismatch } from '../../src/simulate/check.ts';
import { Player } from '../../src/simulate/player.ts';
import { commandIn, readScenarios, type Scenario, type Step } from '../../src/simulate/scenario.ts';
import { openThrowaway } from '../../src/store/sqlite.ts';
import { Author } from './author.ts';
import { add, type Counts } from './counts.ts';
import { Dice } from './dice.ts';
import { drawHousehold } from './household.ts';

export const YEAR = 365.25 * DAY;

/** A scenario as it is written, before it is read. */
export type Script = Record<string, unknown> & { steps: Step[] };

export interface Life {
  seed: number;
  script: Script;
  counts: Counts;
  /** Of every answer, state and row that the audit saw. */
  digest: string;
  /** It came with the script's last step. */
  breach?: Mismatch;
}

/** Undefined if it is no scenario. */
export function read(script: Script) {
  const file = readScenarios(Buffer.from(JSON.stringify(script)));
  return file.ok ? file.scenarios[0] : undefined;
}

/** Undefined if the household is refused. The audit reports errors, so the log is not kept. */
export async function playing<Result>(scenario: Scenario, play: (player: Player) => Promise<Result>) {
  const store = await openThrowaway();
  const player = await Player.found(
    scenario,
    store,
    english,
    logTo(() => {}, english),
  );
  try {
    return player instanceof Player ? await play(player) : undefined;
  } finally {
    if (player instanceof Player) await player.stage.stop();
    await store.close();
  }
}

/** A refusal is no breach here: the step is noted as expecting it. */
export async function take(player: Player, { refused: _earlier, ...step }: Step) {
  const { answer, mismatches } = await player.take(step);
  const taken: Step = answer && !answer.ok ? { ...step, refused: answer.refusal.code } : step;
  return { answer, taken, breach: mismatches.find(({ invariant }) => invariant) };
}

interface Watching {
  withDigest?: boolean;
  afterStep?(player: Player): Promise<void>;
}

export async function live(seed: number, years: number, watching: Watching = {}): Promise<Life> {
  const dice = new Dice(seed);
  const script: Script = { ...drawHousehold(dice, seed), steps: [] };
  const scenario = read(script);
  const life =
    scenario && (await playing(scenario, (player) => liveOut(player, { seed, script }, dice, years, watching)));
  if (!life) throw new Error(`The household of seed ${seed} was refused: ${JSON.stringify(script)}`);
  return life;
}

async function liveOut(
  player: Player,
  { seed, script }: Pick<Life, 'seed' | 'script'>,
  dice: Dice,
  years: number,
  { withDigest, afterStep }: Watching,
) {
  const { stage } = player;
  const { clock, database, audit } = stage;
  const counts: Counts = {};
  const hash = createHash('sha256');
  const start = clock.now();
  let household: Household = (await player.read()).household;
  if (audit) {
    audit.onObservation = (seen, wasForeseen) => {
      household = seen.after;
      if (withDigest) hash.update(JSON.stringify(seen));
      for (const { signal } of seen.history) add(counts, `signal ${signal.type}`);
      add(counts, 'history', seen.history.length);
      add(counts, 'device calls', seen.calls.length);
      add(counts, 'arrivals', seen.arrivals.length);
      add(counts, 'stretches compared', Number(wasForeseen));
    };
  }

  let breach: Mismatch | undefined;
  const author = new Author(dice, { household: () => household, now: () => clock.now() }, start + years * YEAR);
  const requests = new Set<unknown>();
  for (const step of author.life()) {
    const [then, strikes, wasRunning] = [clock.now(), database.strikes, stage.running !== undefined];
    const result = await take(player, step);
    script.steps.push(result.taken);
    const type = commandIn(step);
    const isRepeat = Boolean(step.request) && requests.has(step.request);
    requests.add(step.request);
    if (type) add(counts, `sent ${type}`);
    if (type && result.answer?.ok && !isRepeat) add(counts, `accepted ${type}`);
    if (result.taken.refused) add(counts, `refused ${result.taken.refused}`);
    if (isRepeat || step.copies) add(counts, 'repeats');
    if (step.at && wasRunning) add(counts, 'days running', (clock.now() - then) / DAY);
    if (step.clock) add(counts, clock.now() < then ? 'jumps back' : 'jumps forward');
    if (step.server === 'start') add(counts, 'outages');
    if (database.strikes > strikes) add(counts, `fault ${step.fault?.commit}${step.fault?.crash ? ' crash' : ''}`);
    breach = result.breach;
    if (breach) break;
    await afterStep?.(player);
  }
  breach ??= (await player.finish())[0];
  add(counts, 'steps', script.steps.length);
  add(counts, 'commits', database.commits);
  add(counts, 'years', (clock.now() - start) / YEAR);
  return { seed, script, counts, digest: hash.digest('hex'), breach };
}
