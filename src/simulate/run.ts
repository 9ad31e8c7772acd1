import { writeInstant } from '../engines/time/local-time.ts';
import type { Language } from '../locales/translate.ts';
import type { FoundingRefusal } from '../managers/work/founding.ts';
import type { Log } from '../runtime/log.ts';
import type { Store } from '../store/tables.ts';
import type { Mismatch } from './check.ts';
import { Player } from './player.ts';
import type { Scenario } from './scenario.ts';
import { type Timeline, timelineOf } from './timeline.ts';

export interface Outcome {
  ok: true;
  /** The first step that went wrong; later ones would only repeat it. */
  failure?: { step: number; at: string; mismatches: Mismatch[] };
  timeline: Timeline;
}

/** Runs through the same commands, store and timer as the server, on a simulated clock. */
export async function runScenario(
  scenario: Scenario,
  store: Store,
  language: Language,
  log: Log,
): Promise<Outcome | FoundingRefusal> {
  const player = await Player.found(scenario, store, language, log);
  if (!(player instanceof Player)) return player;
  try {
    let failure: Outcome['failure'];
    for (const [index, step] of scenario.steps.entries()) {
      const { mismatches } = await player.take(step);
      if (mismatches.length === 0 && index === scenario.steps.length - 1) mismatches.push(...(await player.finish()));
      if (mismatches.length === 0) continue;
      const { time_zone } = (await player.read()).household.settings;
      failure = { step: index, at: writeInstant(time_zone, player.stage.clock.now()), mismatches };
      break;
    }
    return {
      ok: true,
      ...(failure && { failure }),
      timeline: await timelineOf(store, await player.read(), player.talk),
    };
  } finally {
    await player.stage.stop();
  }
}
