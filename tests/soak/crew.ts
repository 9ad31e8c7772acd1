// Bundles the product with the simulation, perhaps with a bug planted in it, and shares seeds among processes.
import { fork } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build, type Plugin } from 'esbuild';
import { type Plant, planted } from './plants.ts';
import type { Order, Report } from './worker.ts';

/** From there a bundle finds the libraries. */
const CACHE = 'node_modules/.cache/pitchin';

function planting(plant: Plant): Plugin {
  return {
    name: 'plant',
    setup(bundler) {
      let isPlanted = false;
      bundler.onLoad({ filter: /\.ts$/ }, ({ path }) => {
        if (path !== resolve(plant.file)) return undefined;
        isPlanted = true;
        return { contents: planted(readFileSync(path, 'utf8'), plant), loader: 'ts' };
      });
      bundler.onEnd(() => ({ errors: isPlanted ? [] : [{ text: `The simulation does not run ${plant.file}` }] }));
    },
  };
}

async function work(bundle: string, next: () => Order | undefined, hear: (report: Report) => void) {
  // Nearly all that it allocates dies young, and each core has its own worker.
  const child = fork(bundle, { execArgv: ['--max-semi-space-size=64', '--single-threaded-gc'] });
  try {
    for (let order = next(); order; order = next()) {
      const { seed } = order;
      const report = new Promise<Report>((resolve, reject) => {
        child.removeAllListeners('exit');
        child.once('exit', (code, signal) => reject(new Error(`Seed ${seed} ended its worker: ${code ?? signal}`)));
        child.once('message', resolve);
      });
      child.send(order);
      hear(await report);
    }
  } finally {
    child.kill();
  }
}

/** Takes orders until `next` has none. */
export async function runCrew(
  { workers, plant }: { workers: number; plant?: Plant },
  next: () => Order | undefined,
  hear: (report: Report) => void,
) {
  mkdirSync(CACHE, { recursive: true });
  const folder = mkdtempSync(join(CACHE, 'soak-'));
  const outfile = join(folder, 'worker.mjs');
  try {
    await build({
      entryPoints: ['tests/soak/worker.ts'],
      outfile,
      bundle: true,
      platform: 'node',
      format: 'esm',
      external: ['libsql', 'pg-native'],
      // Bundled CommonJS libraries still call require.
      banner: {
        js: "import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);",
      },
      plugins: plant ? [planting(plant)] : [],
      logLevel: 'silent',
    });
    await Promise.all(Array.from({ length: workers }, () => work(outfile, next, hear)));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Lives one year after another with a bug planted, until one breaches an invariant. */
export async function hunt(plant: Plant, { seed, years, out }: Order) {
  const reports: Report[] = [];
  const next = () =>
    reports.at(-1)?.breach || reports.length >= years ? undefined : { seed: seed + reports.length, years: 1, out };
  await runCrew({ workers: 1, plant }, next, (report) => reports.push(report));
  return { ...reports.at(-1), steps: reports.reduce((sum, { counts }) => sum + (counts.steps ?? 0), 0) };
}
