// Households, and the built server as a process that a test may mistreat. Tests run side by side, so each passes its own context.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, type TestContext, vi } from 'vitest';
import { newSession } from '../../../src/managers/accounts/sessions.ts';
import { found } from '../../../src/managers/work/founding.ts';
import { householdsOn } from '../../../src/runtime/core.ts';
import { HOUSEHOLD_DEFAULTS, type NewChore } from '../../../src/schema/settings.ts';
import { openStore } from '../../../src/store/open.ts';
import type { Store } from '../../../src/store/tables.ts';
import type { Place } from '../../store/home.ts';

export const PROGRAM = [process.execPath, 'bin/pitchin.js'];

export interface Home {
  id: string;
  cookie: string;
}

export function until<Result>(check: () => Result | Promise<Result>) {
  // Well short of the minute after which the timer and the outbox would try again anyway.
  return vi.waitFor(check, { timeout: 40_000, interval: 100 });
}

export function newFolder({ onTestFinished }: TestContext) {
  const folder = mkdtempSync(join(tmpdir(), 'pitchin-faults-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function withStore<Result>(place: Place, use: (store: Store) => Promise<Result>) {
  const store = await openStore({ ...place, access: 'guest', create: true });
  return use(store).finally(() => store.close());
}

const TIDY = { name: 'Tidy', points: 3, assignees: ['Ana', 'Ben', 'Pat'], reset: 'upon_completion' } as const;

/** Pat, the admin, is signed in. Tidy can be done again and again. With `binsDueIn`, Bins falls overdue that soon. */
export function seed(place: Place, ids: string[], binsDueIn?: number): Promise<Home[]> {
  // The driver keeps a closed file open until it is collected, which would spare a killed server its recovery.
  const aside = { ...place, folder: join(place.folder, 'seed') };
  return withStore(aside, async (store) => {
    const due = Date.now() + (binsDueIn ?? 0);
    const households = householdsOn(store, { now: () => Math.min(Date.now(), due - 2000) });
    const bins = { name: 'Bins', assignees: ['Ana'], due: new Date(due).toISOString().slice(0, 19) };
    const homes = [];
    for (const id of ids) {
      const founded = await found(
        households,
        {
          settings: { ...HOUSEHOLD_DEFAULTS, name: id, time_zone: 'UTC' },
          members: [{ name: 'Pat', admin: true }, { name: 'Ana' }, { name: 'Ben' }],
          chores: [TIDY, ...(binsDueIn === undefined ? [] : [bins])] as NewChore[],
        },
        { id },
      );
      if (!founded.ok) throw new Error(JSON.stringify(founded.refusal));
      await households.create(founded.work);
      const { secret, credential } = newSession(households, id, founded.work.household.members[0].id);
      await households.writeAccess([{ write: 'add_credential', credential }]);
      homes.push({ id, cookie: `pitchin_session=${secret}` });
    }
    if (!place.databaseUrl) await store.backUp(join(place.folder, 'pitchin.db'));
    return homes;
  });
}

/** Asks the database and not the server, since a request would catch the household up by itself. */
export async function fellOverdue({ db }: Store, id: string) {
  const rows = db.selectFrom('history').select('at').where('household_id', '=', id);
  return (await rows.where('type', '=', 'share_fell_overdue').execute()).length;
}

export function placeFlags({ folder, databaseUrl }: Place) {
  return ['--data', folder, ...(databaseUrl ? ['--database-url', databaseUrl] : [])];
}

/** Starts a program, which is killed when the test ends. */
export function launch({ onTestFinished }: TestContext, [file, ...args]: string[], env = {}) {
  const child = spawn(file, args, { env: { ...process.env, PITCHIN_RATE_LIMIT: '100000000', ...env } });
  const printed = { out: '', err: '' };
  child.stdout.on('data', (chunk) => {
    printed.out += chunk;
  });
  child.stderr.on('data', (chunk) => {
    printed.err += chunk;
  });
  const ended = once(child, 'close').then(([code]) => ({ code, ...printed }));
  const stop = (signal: NodeJS.Signals) => {
    child.kill(signal);
    return ended;
  };
  onTestFinished(async () => void (await stop('SIGKILL')));
  return { child, printed, ended, stop };
}

export function run(test: TestContext, place: Place, args: string[], env = {}) {
  return launch(test, [...PROGRAM, ...args, ...placeFlags(place)], env).ended;
}

/** `within` is a command that ends by running its arguments. */
export async function serve(
  test: TestContext,
  place: Place,
  { flags = [] as string[], within = [] as string[], env = {} } = {},
) {
  const program = launch(test, [...within, ...PROGRAM, 'serve', '--port', '0', ...placeFlags(place), ...flags], env);
  const port = await new Promise<number>((resolve, reject) => {
    program.child.stdout.on('data', () => {
      const [, printed] = /localhost:(\d+)\s/.exec(program.printed.out) ?? [];
      if (printed) resolve(Number(printed));
    });
    void program.ended.then(({ err }) => reject(new Error(`The server did not start: ${err}`)));
  });

  async function request(path: string, init: RequestInit = {}) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, init);
    return { status: response.status, body: await response.json() };
  }
  const send = ({ id, cookie }: Home, method: string, path: string, body?: object, headers = {}) =>
    request(`/api/v1/households/${id}/${path}`, {
      method,
      headers: { cookie, ...headers },
      body: JSON.stringify(body),
    });
  const log = () =>
    program.printed.err
      .split('\n')
      .slice(0, -1)
      .map((line) => JSON.parse(line));
  return {
    ...program,
    port,
    send,
    log,
    events: () => log().map(({ event }) => event),
    health: () => request('/healthz'),
    /** A point for Ana, with its key as its note. */
    reward: (home: Home, key: string, headers = {}) =>
      send(home, 'POST', 'members/Ana/adjust', { points: 1, note: key }, { 'Idempotency-Key': key, ...headers }),
    async ledgerRows(home: Home) {
      const { status, body } = await send(home, 'GET', 'ledger?limit=200');
      expect(status).toBe(200);
      return body.entries.length;
    },
  };
}

export type Server = Awaited<ReturnType<typeof serve>>;

export const WELL = { status: 200, body: { status: 'ok' } };

export function failing(code: string, detail: string | RegExp = '') {
  return { status: 503, body: { code, detail: expect.stringMatching(detail) } };
}
