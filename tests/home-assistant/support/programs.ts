// Finds and runs the programs that `npm run home:install` installs.
import { type ChildProcess, spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { requireLoopbackOnly } from './network.ts';

const START_MS = 100_000;

function installed(program: string) {
  const hash = createHash('sha256');
  for (const pins of ['environment.yml', 'requirements.txt']) {
    hash.update(readFileSync(new URL(`../../../scripts/home-assistant/${pins}`, import.meta.url)));
  }
  const cache = process.env.PITCHIN_TEST_CACHE || join(homedir(), '.cache/pitchin');
  const folder = join(cache, `home-assistant-${hash.digest('hex').slice(0, 12)}`);
  if (existsSync(join(folder, 'complete'))) return join(folder, program);
  throw new Error(`Home Assistant and Mosquitto were not found in ${cache}. Run \`npm run home:install\`.`);
}

export type Ending = 'SIGTERM' | 'SIGKILL';

/** A server that can be stopped and started again. */
export class Program {
  /** All that it has printed, over every start. */
  output = '';
  #child: ChildProcess | undefined;

  constructor(
    readonly path: string,
    readonly args: string[],
    readonly env: Record<string, string> = {},
  ) {}

  get running() {
    return this.#child?.exitCode === null && this.#child.signalCode === null;
  }

  start() {
    requireLoopbackOnly();
    if (this.running) throw new Error(`${this.path} is already running.`);
    // It gets none of our environment, so no proxy setting or token can reach it.
    const child = spawn(installed(this.path), this.args, { env: { PATH: '/usr/bin:/bin', ...this.env } });
    this.#child = child;
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (chunk) => {
        this.output += chunk;
      });
    }
  }

  /** Tries until the attempt stops throwing, and gives up at once if the program ends. */
  async until<T>(attempt: () => Promise<T>): Promise<T> {
    const deadline = Date.now() + START_MS;
    for (;;) {
      try {
        return await attempt();
      } catch (cause) {
        if (!this.running || Date.now() > deadline)
          throw new Error(`${this.path} did not get ready.\n${this.output}`, { cause });
        await sleep(50);
      }
    }
  }

  async stop(signal: Ending) {
    if (!this.#child || !this.running) return;
    this.#child.kill(signal);
    await once(this.#child, 'exit');
  }
}
