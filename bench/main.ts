import { Argument, Command } from 'commander';
import type { Benchmark } from './benchmark.ts';
import { fairShares } from './fair-shares/benchmark.ts';
import { goals } from './goals/benchmark.ts';
import { mqtt } from './mqtt/benchmark.ts';

const BENCHMARKS: Record<string, Benchmark> = { fair_shares: fairShares, goals, mqtt };

const program = new Command('npm run bench --')
  .description('Runs the benchmarks, and exits with 1 if one misses its goal.')
  .addArgument(new Argument('[names...]', 'only these').choices(Object.keys(BENCHMARKS)))
  .option('--json', 'print the figures as one object')
  .parse();
const { json } = program.opts<{ json?: boolean }>();

const all: Record<string, unknown> = {};
for (const [name, benchmark] of Object.entries(BENCHMARKS)) {
  if (program.args.length > 0 && !program.args.includes(name)) continue;
  const { figures, lines, meetsGoal } = await benchmark();
  all[name] = { ...figures, meets_goal: meetsGoal };
  if (!json) console.log([...lines, ''].join('\n'));
  if (!meetsGoal) process.exitCode = 1;
}
if (json) console.log(JSON.stringify(all, null, 2));
