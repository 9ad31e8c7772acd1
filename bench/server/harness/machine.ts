import { closeSync, fdatasyncSync, openSync, rmSync, writeSync } from 'node:fs';
import { cpus, loadavg, totalmem } from 'node:os';
import { join } from 'node:path';
import { median, rounded } from './comparing.ts';

const SYNCS = 200;

/** A page written and synced, as a commit does, on the disk that the databases are on. */
function syncsPerSecond(folder: string): number {
  const file = join(folder, 'syncs');
  const descriptor = openSync(file, 'w');
  const page = Buffer.alloc(4096, 1);
  writeSync(descriptor, Buffer.alloc(page.length * SYNCS));
  fdatasyncSync(descriptor);
  const times = Array.from({ length: SYNCS }, (_, number) => {
    const began = performance.now();
    writeSync(descriptor, page, 0, page.length, number * page.length);
    fdatasyncSync(descriptor);
    return performance.now() - began;
  });
  closeSync(descriptor);
  rmSync(file);
  return rounded(1000 / median(times));
}

export function machine(folder: string): Record<string, string | number> {
  return {
    cpu: cpus()[0]?.model ?? 'unknown',
    cores: cpus().length,
    memory_gb: rounded(totalmem() / 2 ** 30),
    node: process.version,
    load_before: rounded(loadavg()[0] ?? 0),
    disk_syncs_per_second: syncsPerSecond(folder),
  };
}
