// The benchmarks of the built server, each with its goal.
import { mkdirSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Benchmark, Measurement, Settings } from '../benchmark.ts';
import type { Comparison } from './harness/comparing.ts';
import { hottest, joined } from './harness/profile.ts';
import { Rig } from './harness/rig.ts';
import { choreGrowth, historyGrowth, householdGrowth } from './keys/growth.ts';
import { idleQueries } from './keys/idling.ts';
import type { Figure, Measure } from './keys/key.ts';
import { liveUpdate } from './keys/live-update.ts';
import { midnight } from './keys/midnight.ts';
import { postgres } from './keys/postgres.ts';
import { readThroughput } from './keys/reads.ts';
import { memory, start } from './keys/starting.ts';
import { writeLatency, writeThroughput } from './keys/writes.ts';

type Goal = { at_most: number } | { at_least: number };

const PROFILES = resolve('node_modules/.cache/pitchin/profiles');

/** So that two keys of one measurement cost one run. */
const measured = new Map<Measure<string>, Record<string, Figure>>();

async function measure(key: string, how: Measure<string>, settings: Settings): Promise<string[]> {
  const rig = new Rig(settings);
  measured.set(how, await how(rig).finally(() => rig.clear()));
  if (rig.profiles.length === 0) return [];
  const [profile, file] = [joined(rig.profiles), resolve(PROFILES, `${key}-${process.pid}.cpuprofile`)];
  mkdirSync(PROFILES, { recursive: true });
  writeFileSync(file, JSON.stringify(profile));
  return [`The profile is in ${file}`, ...hottest(profile)];
}

function describe([part, { ratio, over, under, spread }]: [string, Comparison]): string {
  const cpu = `server CPU ${over.cpu_ms} / ${under.cpu_ms} ms each`;
  return `  ${part === 'all' ? '' : `${part}: `}${over.value} / ${under.value} = ${ratio} (rounds ${spread.join(' to ')}); ${cpu}`;
}

function keyed<Key extends string>(key: Key, how: Measure<Key>, goal?: Goal): [Key, Benchmark] {
  async function run(settings: Settings): Promise<Measurement> {
    const profile = measured.has(how) ? [] : await measure(key, how, settings);
    const figure = measured.get(how)?.[key];
    if (!figure) throw new Error(`${key} was not measured`);
    const { value, about, comparisons, more } = figure;
    const meetsGoal = !goal || ('at_most' in goal ? value <= goal.at_most : value >= goal.at_least);
    const aim = goal && ('at_most' in goal ? `≤ ${goal.at_most}` : `≥ ${goal.at_least}`);
    const lines = [
      `${key} ${value}${aim ? `, goal ${aim} ${meetsGoal ? 'met' : 'missed'}` : ''}: ${about}`,
      ...Object.entries(comparisons).map(describe),
      ...Object.entries(more ?? {}).map(([name, detail]) => `  ${name}: ${JSON.stringify(detail)}`),
      ...profile,
    ];
    const { all, ...parts } = comparisons;
    return { value, meetsGoal, lines, figures: { about, goal, ...all, ...parts, ...more } };
  }
  return [key, run];
}

/** It has no goal, so a machine without PostgreSQL still gets all the other figures. */
function unlessPostgresIsMissing([key, run]: [string, Benchmark]): [string, Benchmark] {
  const missing = (error: unknown): Measurement => {
    if (!(error instanceof Error) || !error.message.startsWith('PostgreSQL was not found')) throw error;
    return {
      figures: { not_measured: error.message },
      lines: [`${key} not measured: ${error.message}`],
      meetsGoal: true,
    };
  };
  return [key, (settings) => run(settings).catch(missing)];
}

export const serverBenchmarks: Record<string, Benchmark> = Object.fromEntries([
  keyed('write_latency', writeLatency, { at_most: 2 }),
  keyed('write_throughput', writeThroughput, { at_least: 1 }),
  keyed('read_throughput', readThroughput, { at_least: 0.5 }),
  keyed('history_growth', historyGrowth, { at_most: 1.2 }),
  keyed('chore_growth', choreGrowth, { at_most: 2 }),
  keyed('household_growth', householdGrowth, { at_most: 1.2 }),
  keyed('midnight', midnight, { at_most: 3 }),
  keyed('midnight_stall', midnight, { at_most: 3 }),
  keyed('live_update', liveUpdate, { at_most: 2 }),
  keyed('idle_queries', idleQueries, { at_most: 0 }),
  keyed('memory', memory, { at_most: 1.6 }),
  keyed('start', start, { at_most: 2 }),
  unlessPostgresIsMissing(keyed('postgres', postgres)),
]);
