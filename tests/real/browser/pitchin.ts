import { type ChildProcess, execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { HouseholdFile } from '../../../src/schema/household-file.ts';

const PROGRAM = 'bin/pitchin.js';
const START_MS = 30_000;

/** A zone in which it is now about noon, so that no test meets a midnight. */
export function zoneAtNoon(): string {
  const behind = new Date().getUTCHours() - 12;
  return behind === 0 ? 'UTC' : `Etc/GMT${behind > 0 ? '+' : ''}${behind}`;
}

/** The built program, run as an operator would, on a data folder of its own. */
export class Pitchin {
  /** All that it has printed since it was last started. */
  output = '';
  port = 0;
  /** Added to the server's environment. */
  env: Record<string, string> = {};
  readonly #folder = mkdtempSync(join(tmpdir(), 'pitchin-browser-'));
  readonly data = join(this.#folder, 'data');
  #server: ChildProcess | undefined;

  constructor() {
    if (!existsSync('dist/cli.js') || !existsSync('dist/web/index.html')) throw new Error('Run `npm run build` first.');
  }

  get address(): string {
    return `http://localhost:${this.port}/`;
  }

  /** Starts on a free port, and after that on the same one. */
  async serve(...flags: string[]): Promise<void> {
    const server = spawn(
      process.execPath,
      [PROGRAM, 'serve', '--data', this.data, '--port', String(this.port), ...flags],
      { env: { ...process.env, ...this.env } },
    );
    this.#server = server;
    this.output = '';
    for (const stream of [server.stdout, server.stderr]) {
      stream.on('data', (chunk) => {
        this.output += chunk;
      });
    }
    // A public address is printed in place of the port.
    const address = await this.printed(/(https?:\/\/\S+)\s/);
    this.port ||= Number(new URL(address).port);
  }

  /** Waits for the server to print something, and returns the pattern's group. */
  async printed(pattern: RegExp): Promise<string> {
    const deadline = Date.now() + START_MS;
    while (Date.now() < deadline && this.#server?.exitCode === null) {
      const found = pattern.exec(this.output)?.[1];
      if (found) return found;
      await new Promise((resolve) => setTimeout(resolve, 25));
    }
    throw new Error(`The server did not print ${pattern}:\n${this.output}`);
  }

  /** Imports a file, serves it, and returns the admin's link as it was printed. */
  async importAndServe(source: string | HouseholdFile): Promise<string> {
    const file = typeof source === 'string' ? source : join(this.#folder, 'household.json');
    if (typeof source !== 'string') writeFileSync(file, JSON.stringify(source));
    this.port = await freePort();
    const flags = ['--data', this.data, '--time-zone', zoneAtNoon(), '--port', String(this.port)];
    const { stdout } = await promisify(execFile)(process.execPath, [PROGRAM, 'import', file, ...flags]);
    const link = /http:\S+#\/link\/\S+/.exec(stdout)?.[0];
    if (!link) throw new Error(`The import printed no link:\n${stdout}`);
    await this.serve();
    return link;
  }

  /** Runs another command on the same data, and returns what it printed. */
  async run(...args: string[]): Promise<string> {
    return (await promisify(execFile)(process.execPath, [PROGRAM, ...args, '--data', this.data])).stdout;
  }

  async kill(): Promise<void> {
    const server = this.#server;
    if (!server || server.exitCode !== null || server.signalCode !== null) return;
    server.kill('SIGKILL');
    await once(server, 'exit');
  }

  async remove(): Promise<void> {
    await this.kill();
    rmSync(this.#folder, { recursive: true, force: true });
  }
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}
