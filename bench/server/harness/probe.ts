// Preloaded into the product and the floor alike, so that neither needs a hook for the benchmarks.
import { Server } from 'node:http';
import { type Profiler, Session } from 'node:inspector';
import { createRequire, syncBuiltinESMExports } from 'node:module';
import timers from 'node:timers';
import promisedTimers from 'node:timers/promises';

export interface Usage {
  cpu_ms: number;
  resident_bytes: number;
  statements: number;
}

export interface ClockSetting {
  at: number;
  /** 0 stands still. */
  speed: number;
}

export interface ProbeSettings {
  clock: ClockSetting;
  /** Timers run at the clock's first speed too, and SQLite's statements are counted. */
  idling?: boolean;
  profiling?: boolean;
}

export type Probes = typeof probes;

const settings = JSON.parse(process.env.BENCH_PROBE ?? '') as ProbeSettings;
const realNow = Date.now;
let statements = 0;
let inspector: Session | undefined;

const probes = {
  setClock({ at, speed }: ClockSetting): void {
    const since = realNow();
    Date.now = (): number => at + (realNow() - since) * speed;
  },
  usage(): Usage {
    const { user, system } = process.cpuUsage();
    return { cpu_ms: (user + system) / 1000, resident_bytes: process.memoryUsage.rss(), statements };
  },
  startProfile(): void {
    if (!inspector) {
      inspector = new Session();
      inspector.connect();
      inspector.post('Profiler.enable');
    }
    inspector.post('Profiler.start');
  },
  stopProfile(): Promise<Profiler.Profile> {
    return new Promise((resolve, reject) =>
      inspector?.post('Profiler.stop', (error, result) => (error ? reject(error) : resolve(result.profile))),
    );
  },
};

type Method = (...args: unknown[]) => unknown;

/** `change` sees the arguments of each call first. */
function intercept(owner: object, name: string, change: (args: unknown[]) => void): void {
  const methods = owner as Record<string, Method>;
  const original = methods[name];
  if (!original) throw new Error(`There is no ${name} to intercept`);
  methods[name] = function (this: unknown, ...args: unknown[]): unknown {
    change(args);
    return original.apply(this, args);
  };
}

function hurryTimers(speed: number): void {
  const shorten = (place: number) => (args: unknown[]) => {
    args[place] = Number(args[place] ?? 0) / speed;
  };
  for (const name of ['setTimeout', 'setInterval']) {
    intercept(globalThis, name, shorten(1));
    intercept(timers, name, shorten(1));
    intercept(promisedTimers, name, shorten(0));
  }
  syncBuiltinESMExports();
}

function countStatements(): void {
  const Libsql = createRequire(process.argv[1] ?? '')('libsql') as typeof import('libsql');
  const statement: object = Object.getPrototypeOf(new Libsql(':memory:').prepare('select 1'));
  const count = (): void => {
    statements += 1;
  };
  intercept(Libsql.prototype, 'exec', count);
  for (const name of ['run', 'get', 'all', 'iterate']) intercept(statement, name, count);
}

probes.setClock(settings.clock);
// On a busy machine one turn of the event loop can outlast the keep-alive time, and Node then resets waiting connections.
const { listen } = Server.prototype;
Server.prototype.listen = function (this: Server, ...args: unknown[]): Server {
  this.keepAliveTimeout = 0;
  return Reflect.apply(listen, this, args);
};
if (settings.idling) {
  hurryTimers(settings.clock.speed);
  countStatements();
}
if (settings.profiling) probes.startProfile();

process.on('message', async ([name, argument]: [keyof Probes, never]) => {
  process.send?.([await probes[name](argument)]);
});
// A benchmark that is interrupted leaves no server behind.
process.on('disconnect', () => process.exit());
