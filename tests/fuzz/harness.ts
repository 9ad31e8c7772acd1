import { expect, it } from 'vitest';
import { DAY } from '../../src/engines/time/zone.ts';
import { exportFile } from '../../src/formats/export-file.ts';
import { languageIn } from '../../src/locales/translate.ts';
import type { Households } from '../../src/managers/work/households.ts';
import { householdsOn } from '../../src/runtime/core.ts';
import { accept } from '../../src/schema/refusals.ts';
import { BoardView } from '../../src/schema/views.ts';
import { loadArchive } from '../../src/store/past.ts';
import { boardView } from '../../src/views/board.ts';
import { read } from '../formats/reading.ts';
import { Dice } from './mutate.ts';

const TIMES = Number(process.env.PITCHIN_TEST_FUZZ ?? 1);
const FIRST_SEED = Number(process.env.PITCHIN_TEST_SEED ?? 1);

interface Target<Input> {
  make(dice: Dice): Input;
  /** Throws at a fault, and says whether the input was accepted. */
  attempt(input: Input): Promise<boolean>;
}

/** Each input has a seed of its own. A failure lists each different fault with the first seed that showed it. */
export function fuzz<Input>(name: string, runs: number, setUp: () => Promise<Target<Input>>) {
  it(name, async () => {
    const { make, attempt } = await setUp();
    const faults = new Map<string, string>();
    let accepted = 0;
    for (let seed = FIRST_SEED; seed < FIRST_SEED + runs * TIMES; seed += 1) {
      const input = make(new Dice(seed));
      try {
        if (await attempt(input)) accepted += 1;
      } catch (error) {
        const stack = String((error as Error).stack);
        const place = stack.split('\n').find((line) => /^\s+at .*\/(src|tests)\//.test(line)) + stack.slice(0, 50);
        const shown = input instanceof Uint8Array ? `${input.length} bytes` : JSON.stringify(input).slice(0, 300);
        if (!faults.has(place)) faults.set(place, `PITCHIN_TEST_SEED=${seed}: ${shown}\n${stack.slice(0, 1200)}`);
      }
    }
    if (TIMES > 1) console.info(`${name}: ${runs * TIMES} inputs, ${accepted} accepted`);
    expect([...faults.values()].join('\n\n')).toBe('');
    // Otherwise the mutations are too wild to get past the first check.
    expect(accepted).toBeGreaterThan(0);
  });
}

/** Words that a person can read, with nothing left unfilled that the input did not bring. */
export function expectClear(sentence: string, input: unknown) {
  expect(sentence).toMatch(/\p{L}/u);
  const leak = /\bundefined\b|\bNaN\b|\[object |Invalid Date/.exec(sentence)?.[0];
  const sent = input instanceof Uint8Array ? Buffer.from(input).toString() : JSON.stringify(input);
  if (leak) expect(sent.toLowerCase(), sentence).toContain(leak.toLowerCase());
}

/** Loaded afresh over a week later, it settles, shows its board, and exports a file that can be read again. */
export async function expectSound(earlier: Households, id: string) {
  const now = earlier.now() + 8 * DAY;
  const households = householdsOn(earlier.store, { now: () => now });
  expect(await households.transact(id, () => accept({}))).toMatchObject({ ok: true });
  const [snapshot, archive] = [await households.read(id), await loadArchive(households.store, id)];
  if (!snapshot || !archive) throw new Error('The household has gone');
  BoardView.parse(boardView({ ...snapshot, language: languageIn(snapshot.household) }));
  read(JSON.stringify(exportFile(archive)), { now });
}
