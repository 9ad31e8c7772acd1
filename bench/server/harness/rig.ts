import { mkdtempSync, rmSync } from 'node:fs';
import type { Profiler } from 'node:inspector';
import { join } from 'node:path';
import type { Settings } from '../../benchmark.ts';
import { type Crowd, copyFixture } from '../fixtures/fixtures.ts';
import { AFTERNOON } from '../fixtures/living.ts';
import type { ProbeSettings } from './probe.ts';
import { type Program, ServerProcess } from './server-process.ts';

/** The load all comes from one address, faster than any household could send it. */
const UNTHROTTLED = { PITCHIN_RATE_LIMIT: '100000000' };

/** What one benchmark starts and makes, so that all of it is cleared away afterwards. */
export class Rig {
  readonly settings: Settings;
  readonly profiles: Profiler.Profile[] = [];
  readonly #servers: ServerProcess[] = [];
  readonly #undo: (() => unknown)[] = [];

  constructor(settings: Settings) {
    this.settings = settings;
  }

  /** How many of something. */
  size(full: number, quick: number): number {
    return this.settings.quick ? quick : full;
  }

  afterwards(undo: () => unknown): void {
    this.#undo.unshift(undo);
  }

  async folder(crowd?: Crowd): Promise<string> {
    const folder = mkdtempSync(join(this.settings.workshop, 'data-'));
    this.afterwards(() => rmSync(folder, { recursive: true, force: true }));
    if (crowd) await copyFixture(crowd, folder);
    return folder;
  }

  /** A night passes in a moment here, and its backup would land among the timings. */
  product(folder: string, probe?: Partial<ProbeSettings>, flags = ['--backup-time', 'off']): Promise<ServerProcess> {
    const file = join(this.settings.build, 'cli.js');
    return this.#start({ file, args: ['serve', '--data', folder, ...flags], env: UNTHROTTLED }, probe);
  }

  floor(folder: string): Promise<ServerProcess> {
    return this.#start({ file: join(this.settings.workshop, 'floor/floor.js'), args: ['--data', folder] });
  }

  async #start(program: Program, probe?: Partial<ProbeSettings>): Promise<ServerProcess> {
    const settings = { clock: { at: AFTERNOON, speed: 1 }, ...probe };
    const server = await ServerProcess.start(program, join(this.settings.workshop, 'probe.cjs'), settings);
    this.#servers.push(server);
    this.afterwards(() => server.kill());
    return server;
  }

  async clear(): Promise<void> {
    for (const undo of this.#undo.splice(0)) await undo();
    for (const { complaints } of this.#servers.splice(0)) {
      if (complaints) console.error(`A server logged: ${complaints}`);
    }
  }

  /** Runs `act`, and adds to its result the CPU time that the servers spent meanwhile. */
  async timed<Result>(
    servers: ServerProcess[],
    isProfiled: boolean,
    act: () => Promise<Result>,
  ): Promise<{ result: Result; cpu_ms: number }> {
    const profiled = isProfiled && this.settings.profile ? servers[0] : undefined;
    const cpu = async (): Promise<number> => {
      const usages = await Promise.all(servers.map((server) => server.ask('usage')));
      return usages.reduce((sum, { cpu_ms }) => sum + cpu_ms, 0);
    };
    await profiled?.ask('startProfile');
    const before = await cpu();
    const result = await act();
    const cpu_ms = (await cpu()) - before;
    if (profiled) this.profiles.push(await profiled.ask('stopProfile'));
    return { result, cpu_ms };
  }
}
