import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { freePort } from '../../../tests/support/ports.ts';
import type { ProbeSettings, Probes } from './probe.ts';

export interface Program {
  file: string;
  args: string[];
  env?: Record<string, string>;
}

/** The product or the floor, running with the probe in it. */
export class ServerProcess {
  readonly port: number;
  readonly spawnedAt = performance.now();
  readonly #child: ChildProcess;
  readonly #ended: Promise<never>;
  #complaints = '';

  private constructor({ file, args, env }: Program, port: number, probe: string, settings: ProbeSettings) {
    this.port = port;
    // The operator's own settings, such as a real database's address, must not reach a benchmark.
    const inherited = Object.entries(process.env).filter(([name]) => !/^(PITCHIN|SUPERVISOR)_/.test(name));
    this.#child = fork(file, [...args, '--port', String(port)], {
      execArgv: ['--require', probe],
      env: { ...Object.fromEntries(inherited), ...env, BENCH_PROBE: JSON.stringify(settings) },
      stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
    });
    this.#child.stderr?.on('data', (text) => {
      this.#complaints = (this.#complaints + text).slice(-2000);
    });
    this.#ended = once(this.#child, 'close').then(() => {
      throw new Error(`The server ended. ${this.#complaints}`);
    });
    this.#ended.catch(() => {});
  }

  /** Resolves when it says that it is listening. */
  static async start(program: Program, probe: string, settings: ProbeSettings): Promise<ServerProcess> {
    const server = new ServerProcess(program, await freePort(), probe, settings);
    const isListening = new Promise<void>((resolve) =>
      server.#child.stdout?.on('data', (text) => String(text).includes(`:${server.port}`) && resolve()),
    );
    await Promise.race([isListening, server.#ended]);
    return server;
  }

  /** The end of what it has logged. */
  get complaints(): string {
    return this.#complaints;
  }

  async ask<Name extends keyof Probes>(
    name: Name,
    ...args: Parameters<Probes[Name]>
  ): Promise<Awaited<ReturnType<Probes[Name]>>> {
    this.#child.send([name, ...args]);
    const [[answer]] = await Promise.race([once(this.#child, 'message'), this.#ended]);
    return answer;
  }

  /** Its data is a throwaway copy, so there is nothing to wait for. */
  async kill(): Promise<void> {
    this.#child.kill('SIGKILL');
    await this.#ended.catch(() => {});
  }
}
