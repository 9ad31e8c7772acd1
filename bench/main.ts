import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Argument, Command } from 'commander';
import type { Benchmark, Settings } from './benchmark.ts';
import { fairShares } from './fair-shares/benchmark.ts';
import { goals } from './goals/benchmark.ts';
import { mqtt } from './mqtt/benchmark.ts';
import { serverBenchmarks } from './server/benchmarks.ts';
import { forgetFixtures } from './server/fixtures/fixtures.ts';
import { machine } from './server/harness/machine.ts';

const BENCHMARKS: Record<string, Benchmark> = { ...serverBenchmarks, fair_shares: fairShares, goals, mqtt };

const program = new Command('npm run bench --')
  .description('Runs the benchmarks, and exits with 1 if one misses its goal.')
  .addArgument(new Argument('[names...]', 'only these').choices(Object.keys(BENCHMARKS)))
  .option('--json', 'print the figures as one object')
  .option('--quick', 'fewer rounds and smaller crowds: for tuning, not for quoting')
  .option('--profile', "write the server's CPU profile, and print where its time goes")
  .option('--build <dir>', 'measure the cli.js in this folder, not a fresh build of src')
  .option('--fresh', 'make the fixtures again')
  .parse();
const flags = program.opts<{ json?: true; quick?: true; profile?: true; build?: string; fresh?: true }>();

const workshop = fileURLToPath(new URL('.', import.meta.url));
const settings: Settings = {
  quick: flags.quick ?? false,
  profile: flags.profile ?? false,
  build: flags.build ? resolve(flags.build) : join(workshop, 'product'),
  workshop,
};
// With --json the words still show progress, but keep out of the object's way.
const say = flags.json ? console.error : console.log;
if (flags.fresh) forgetFixtures();

const hardware = machine(workshop);
say(
  `${Object.entries(hardware)
    .map(([name, value]) => `${name} ${value}`)
    .join(', ')}\n`,
);
const all: Record<string, unknown> = {};
const details: Record<string, unknown> = {};
for (const [name, benchmark] of Object.entries(BENCHMARKS)) {
  if (program.args.length > 0 && !program.args.includes(name)) continue;
  const { value, figures, lines, meetsGoal } = await benchmark(settings);
  const described = { ...figures, meets_goal: meetsGoal };
  all[name] = value ?? described;
  if (value !== undefined) details[name] = described;
  say([...lines, ''].join('\n'));
  if (!meetsGoal) process.exitCode = 1;
}
if (flags.json) console.log(JSON.stringify({ ...all, details, machine: hardware, quick: settings.quick }, null, 2));
