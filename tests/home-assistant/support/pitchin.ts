import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { english } from '../../../src/locales/translate.ts';
import { newSession } from '../../../src/managers/accounts/sessions.ts';
import { found } from '../../../src/managers/work/founding.ts';
import { logTo } from '../../../src/runtime/log.ts';
import type { OutsideOptions } from '../../../src/runtime/outside.ts';
import { startServer } from '../../../src/runtime/server.ts';
import { HOUSEHOLD_DEFAULTS } from '../../../src/schema/settings.ts';
import { eventually } from './eventually.ts';
import { reservePort } from './network.ts';
import type { Json } from './socket.ts';

/** Pitchin's real server, on the real clock and a folder of its own, as its admin Sam reaches it over HTTP. */
export async function runPitchin(outside: OutsideOptions = {}) {
  const data = mkdtempSync(join(tmpdir(), 'pitchin-'));
  const port = reservePort();
  const logged: string[] = [];
  const log = logTo((line) => logged.push(line), english);
  const homeTimings = { retry: 200, ...outside.homeTimings };
  const start = () => startServer({ data, host: '127.0.0.1', port, language: english, log, ...outside, homeTimings });
  let running: Awaited<ReturnType<typeof start>> | undefined = await start();
  const stop = async () => {
    await running?.stop();
    running = undefined;
  };
  onTestFinished(async () => {
    await stop();
    rmSync(data, { recursive: true, force: true });
  });

  const { households } = running;
  const founded = await found(households, {
    settings: { ...HOUSEHOLD_DEFAULTS, name: 'Home', time_zone: 'UTC' },
    members: [{ name: 'Sam', admin: true }, { name: 'Ana' }],
    chores: [],
  });
  if (!founded.ok) throw new Error(JSON.stringify(founded.refusal));
  await households.create(founded.work);
  const { id, members } = founded.work.household;
  const { secret, credential } = newSession(households, id, members[0]?.id ?? '');
  await households.writeAccess([{ write: 'add_credential', credential }]);

  const send = async (method: string, path: string, body?: object): Promise<Json> => {
    const url = `http://127.0.0.1:${port}/api/v1/households/${id}${path && `/${path}`}`;
    // A kept-alive socket would not outlive a restart.
    const headers = { Cookie: `pitchin_session=${secret}`, Connection: 'close' };
    return (await fetch(url, { method, headers, body: JSON.stringify(body) })).json();
  };
  const must = async (...request: Parameters<typeof send>) => {
    const answer = await send(...request);
    expect(answer.detail).toBeUndefined();
    return answer;
  };
  const get = (path: string) => must('GET', path);
  const until = (path: string, expected: object) =>
    eventually(async () => expect(await get(path)).toMatchObject(expected));
  const untilLink = (status: string, code?: string) =>
    until('home', { health: { status, ...(code && { last_failure: { code } }) } });
  /** Oldest first. */
  const said = async (): Promise<string[]> =>
    (await get('home/log')).entries.map(({ sentence }: Json) => sentence).reverse();

  return {
    households,
    logged,
    send,
    must,
    get,
    until,
    untilLink,
    said,
    untilSaid: (sentence: string) => eventually(async () => expect(await said()).toContain(sentence)),
    /** Sam's messages, oldest first. */
    told: async (): Promise<string[]> =>
      (await get('members/Sam/inbox')).messages.map(({ text }: Json) => text).reverse(),
    async connect({ url, token }: { url?: string; token?: string }) {
      await must('PUT', 'home_assistant', { url, token });
      await untilLink('connected');
    },
    /** Time is real here, so there is no grace period. */
    keep: (settings: object) =>
      must('PATCH', '', { housekeeping: { enabled: true, notify: ['Sam'], grace: '0m', ...settings } }),
    stop,
    async start() {
      running = await start();
    },
  };
}
