import { lineOfRefusal } from '../formats/refusal-line.ts';
import { logTo } from '../runtime/log.ts';
import { type Outcome, runScenario } from '../simulate/run.ts';
import { readScenarios, type Scenario } from '../simulate/scenario.ts';
import { openThrowaway } from '../store/sqlite.ts';
import { fileFailure, type Io, language, readFile, refusalFailure } from './io.ts';

/** Returns whether all passed. Every file is read before any is run. */
export async function simulate(io: Io, files: string[], flags: { timeline?: boolean }): Promise<boolean> {
  const scenarios = files.flatMap((file) => {
    const read = readScenarios(readFile(file));
    if (!read.ok) throw fileFailure(file, read.problem);
    return read.scenarios.map((scenario) => ({ file, scenario }));
  });

  let failed = 0;
  for (const { file, scenario } of scenarios) {
    const store = await openThrowaway();
    const outcome = await runScenario(scenario, store, language, logTo(io.err, language)).finally(() => store.close());
    if (!outcome.ok)
      throw refusalFailure(file, outcome.refusal, {
        line: lineOfRefusal(scenario.document, outcome.list, outcome.index, outcome.refusal),
      });
    if (outcome.failure) failed += 1;
    print(io, scenario, outcome, flags.timeline ?? false);
  }
  io.out(language.t('simulate.totals', { passed: String(scenarios.length - failed), failed: String(failed) }));
  return failed === 0;
}

function print(io: Io, { name, document }: Scenario, { failure, timeline }: Outcome, withTimeline: boolean): void {
  const { t } = language;
  io.out(t(failure ? 'simulate.failed' : 'simulate.ok', { name }));
  if (failure) {
    const line = String(document.lineOf(['steps', failure.step]));
    io.out(t('simulate.step', { number: String(failure.step + 1), line, at: failure.at }));
    for (const mismatch of failure.mismatches) io.out(t('simulate.mismatch', { ...mismatch }));
  }
  if (withTimeline) for (const event of timeline) io.out(t('simulate.event', event));
}
