import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { runCli } from '../../src/cli/program.ts';
import { rehearse } from '../../src/importing/rehearse.ts';

/** A folder that is removed when the test ends. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'pitchin-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function scratchFile(name: string, content: string | Uint8Array) {
  const file = join(scratch(), name);
  writeFileSync(file, content);
  return file;
}

/** Runs the real command line in this process. `serve` stops as soon as it has started. */
export async function pitchin(args: string[], { now }: { now?: number } = {}) {
  const out: string[] = [];
  const err: string[] = [];
  const code = await runCli(args, {
    out: (line) => out.push(line),
    err: (line) => err.push(line),
    clock: { now: () => now ?? Date.now() },
    stopped: async () => {},
    rehearse,
  });
  return { code, out: out.join('\n'), err: err.join('\n') };
}
