import { availableParallelism } from 'node:os';
import { Command, InvalidArgumentError } from 'commander';
import { add, type Counts } from './counts.ts';
import { hunt, runCrew } from './crew.ts';
import { PLANTS } from './plants.ts';
import { summary } from './summary.ts';
import { withoutGenerator } from './wants.ts';
import type { Report } from './worker.ts';

const OUT = 'soak-failures';
const MOST_BREACHES = 5;
const PROGRESS_EVERY = 25;

function positive(text: string) {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError('It must be a whole number above 0.');
  return Number(text);
}

function fail(line: string) {
  console.log(line);
  process.exitCode = 1;
}

function printShrunk({ shrunk }: Partial<Report>) {
  if (shrunk)
    console.log([`Shrunk to ${shrunk.steps} steps: pitchin simulate ${shrunk.file}`, ...shrunk.output].join('\n'));
}

async function soak({ seed, years, workers, out }: { seed: number; years: number; workers: number; out: string }) {
  const missing = withoutGenerator();
  if (missing.length > 0) return fail(`These commands have no generator in tests/soak/wants.ts: ${missing.join(', ')}`);

  const total: Counts = {};
  let [begun, done, breaches, cpuSeconds] = [0, 0, 0, 0];
  const next = () => (begun < years && breaches < MOST_BREACHES ? { seed: seed + begun++, years: 1, out } : undefined);
  await runCrew({ workers: Math.min(workers, years) }, next, (report) => {
    for (const [label, count] of Object.entries(report.counts)) add(total, label, count);
    cpuSeconds += report.cpuSeconds;
    if (++done % PROGRESS_EVERY === 0)
      console.log(`${done} of ${years}: ${total.steps} steps, ${Math.round(cpuSeconds)} CPU seconds`);
    if (!report.breach) return;
    breaches += 1;
    fail(
      `Seed ${report.seed} breaks ${report.breach.what} at step ${report.counts.steps}. Again: npm run soak -- --seed ${report.seed} --years 1`,
    );
    printShrunk(report);
  });
  console.log(
    [...summary(total, cpuSeconds), `Seeds ${seed} to ${seed + done - 1}: ${breaches} broke an invariant.`].join('\n'),
  );
}

async function plant(names: string[], { seed, years, out }: { seed: number; years: number; out?: string }) {
  const unknown = names.find((name) => !PLANTS.some((plant) => plant.name === name));
  if (unknown) return fail(`There is no plant "${unknown}". Choose from: ${PLANTS.map(({ name }) => name).join(', ')}`);
  for (const plant of PLANTS.filter(({ name }) => names.length === 0 || names.includes(name))) {
    const result = await hunt(plant, { seed, years, out });
    const what = `${plant.name}: ${plant.bug}.`;
    if (result.breach)
      console.log(`${what} Caught by ${result.breach.invariant} after ${result.steps} steps, in seed ${result.seed}.`);
    else fail(`${what} NOT CAUGHT in ${result.steps} steps.`);
    printShrunk(result);
  }
}

const program = new Command('soak');
program
  .command('run', { isDefault: true })
  .description('Live random households for a year each, and check the invariants after every step.')
  .option('--seed <number>', 'the first household’s seed; the others count on from it', positive, 1)
  .option('--years <number>', 'how many household-years', positive, 1000)
  .option('--workers <number>', 'how many processes', positive, availableParallelism())
  .option('--out <folder>', 'where the scenario of a failure goes', OUT)
  .action(soak);
program
  .command('plants')
  .description('Plant bugs in the product, one at a time, and show each caught.')
  .argument('[names...]', 'only these')
  .option('--seed <number>', 'the first household’s seed', positive, 1)
  .option('--years <number>', 'when to give up on a bug', positive, 100)
  .option('--out <folder>', 'also shrink each to a scenario there')
  .action(plant);
await program.parseAsync();
