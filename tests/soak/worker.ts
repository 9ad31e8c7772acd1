// Lives the lives that it is sent, in a process of its own.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Io } from '../../src/cli/io.ts';
import { simulate } from '../../src/cli/simulate.ts';
import type { Mismatch } from '../../src/simulate/check.ts';
import type { Counts } from './counts.ts';
import { live, type Script } from './life.ts';
import { scenarioFile, shrink } from './shrink.ts';

export interface Order {
  seed: number;
  years: number;
  /** Where a breach's scenario goes. Without it, nothing is shrunk. */
  out?: string;
}

export interface Report {
  seed: number;
  counts: Counts;
  cpuSeconds: number;
  breach?: Mismatch;
  /** With what `pitchin simulate` says of it. */
  shrunk?: { file: string; steps: number; output: string[] };
}

async function writeScenario(script: Script, breach: Mismatch, file: string) {
  const small = await shrink({ script, breach });
  writeFileSync(file, scenarioFile(small));
  const output: string[] = [];
  const print = (line: string) => void output.push(line);
  await simulate({ out: print, err: print } as Io, [file], {});
  return { file, steps: small.script.steps.length, output };
}

async function carryOut({ seed, years, out }: Order): Promise<Report> {
  const began = process.cpuUsage();
  const { counts, breach, script } = await live(seed, years);
  const { user, system } = process.cpuUsage(began);
  const report = { seed, counts, breach, cpuSeconds: (user + system) / 1e6 };
  if (!breach || out === undefined) return report;
  mkdirSync(out, { recursive: true });
  return { ...report, shrunk: await writeScenario(script, breach, join(out, `seed-${seed}-${breach.invariant}.yaml`)) };
}

process.on('message', async (order: Order) => process.send?.(await carryOut(order)));
