// Servers of the built program on one PostgreSQL database.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import pg from 'pg';
import { expect, onTestFinished, vi } from 'vitest';
import { SimulatedClock } from '../../src/runtime/clock.ts';
import type { NewChore } from '../../src/schema/settings.ts';
import { open } from '../store/home.ts';
import { scratch } from './cli.ts';
import { freePort } from './ports.ts';
import { testServer } from './server.ts';

/** Enough for a lease to run out on a busy machine, and less than any of the server's slow retries. */
export const soon = (check: () => unknown) => vi.waitFor(check, { timeout: 30_000, interval: 25 });

/** Resolves when all checks pass. Under `npm run test:servers` it prints when each first did. */
export async function timed(after: string, checks: Record<string, () => unknown>) {
  const began = performance.now();
  const took = async ([name, check]: [string, () => unknown]) => {
    await soon(check);
    return `${name} ${((performance.now() - began) / 1000).toFixed(2)} s`;
  };
  const times = await Promise.all(Object.entries(checks).map(took));
  if (process.env.PITCHIN_TEST_TIMES) console.log(`After ${after}: ${times.join(', ')}`);
}

export interface Caller {
  id: string;
  secret: string;
}
export type Server = Awaited<ReturnType<typeof startServer>>;

async function startServer(flags: string[], aheadMs: number) {
  const url = `http://127.0.0.1:${await freePort()}`;
  const clock = `data:text/javascript,const { now } = Date; Date.now = () => now() + ${aheadMs};`;
  const serve = ['bin/pitchin.js', 'serve', '--port', new URL(url).port, '--data', scratch(), ...flags];
  const child = spawn(process.execPath, ['--import', clock, ...serve], {
    env: { ...process.env, PITCHIN_RATE_LIMIT: '1000000' },
  });
  const exited = once(child, 'exit');
  const stop = async (signal: NodeJS.Signals) => {
    child.kill(signal);
    return (await exited)[0];
  };
  onTestFinished(() => stop('SIGKILL'));
  const output = { out: '', err: '' };
  child.stdout.on('data', (chunk) => (output.out += chunk));
  child.stderr.on('data', (chunk) => (output.err += chunk));
  await vi.waitFor(() => expect(output.out, output.err).toContain('http'), { timeout: 90_000, interval: 25 });

  function as({ id, secret }: Caller) {
    const request = (method: string, path: string, body?: object, headers = {}, signal?: AbortSignal) =>
      fetch(`${url}/api/v1/households/${id}/${path}`, {
        method,
        // A kept connection would not outlive a freeze.
        headers: { Authorization: `Bearer ${secret}`, Connection: 'close', ...headers },
        body: JSON.stringify(body),
        signal,
      });
    const send = async (...args: Parameters<typeof request>) => {
      const response = await request(...args);
      return { status: response.status, body: await response.json() };
    };
    const must = async (...args: Parameters<typeof request>) => {
      const { status, body } = await send(...args);
      expect(status, JSON.stringify(body)).toBeLessThan(300);
      return body;
    };
    /** An open screen. */
    async function watch() {
      const closing = new AbortController();
      onTestFinished(() => closing.abort());
      const { body } = await request('GET', 'events', undefined, {}, closing.signal);
      const screen = {
        text: '',
        isEnded: false,
        changes: () => [...screen.text.matchAll(/^event: change\ndata: (.*)$/gm)].map(([, data]) => JSON.parse(data)),
      };
      const show = new WritableStream({
        write(text) {
          screen.text += text;
        },
      });
      const ended = () => (screen.isEnded = true);
      body?.pipeThrough(new TextDecoderStream()).pipeTo(show).then(ended, ended);
      await soon(() => expect(screen.text).toContain('event: ready'));
      return screen;
    }
    return { send, must, watch, get: (path: string) => must('GET', path) };
  }
  return { url, output, as, stop, freeze: () => child.kill('SIGSTOP'), thaw: () => child.kill('SIGCONT') };
}

export async function clusterOn(databaseUrl: string, flags: string[] = []) {
  const store = await open({ folder: scratch(), databaseUrl });
  // It writes as a command line does: it holds no lease, sends no hint, and its timer stands still.
  const aside = await testServer({ store: { ...store, shared: false }, clock: new SimulatedClock(Date.now()) });

  async function session() {
    const client = new pg.Client(databaseUrl);
    client.on('error', () => {});
    await client.connect();
    onTestFinished(() => client.end());
    return async (text: string, ...values: unknown[]) => (await client.query(text, values)).rows;
  }

  async function household(chores: NewChore[]) {
    const home = await aside.household(chores, { time_zone: 'UTC' });
    const { secret } = await home.token({ member: 'Sam', scope: 'full' });
    return { ...home, secret: secret as string };
  }

  return {
    aside,
    household,
    session,
    start: ({ aheadMs = 0 } = {}) => startServer(['--database-url', databaseUrl, ...flags], aheadMs),
  };
}
