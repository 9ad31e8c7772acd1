import { onTestFinished } from 'vitest';
import { createApp } from '../../src/api/app.ts';
import { Boards } from '../../src/api/boards.ts';
import type { Network } from '../../src/api/client-address.ts';
import { Importer } from '../../src/importing/importer.ts';
import type { Rehearser } from '../../src/importing/order.ts';
import { english } from '../../src/locales/translate.ts';
import { issueResetLink } from '../../src/managers/accounts/links.ts';
import { newSession, Sessions } from '../../src/managers/accounts/sessions.ts';
import { found } from '../../src/managers/work/founding.ts';
import { Darkroom } from '../../src/photos/darkroom.ts';
import { Channels } from '../../src/runtime/channels.ts';
import { SimulatedClock } from '../../src/runtime/clock.ts';
import { startCore } from '../../src/runtime/core.ts';
import { FaultWatch } from '../../src/runtime/fault-watch.ts';
import { Health } from '../../src/runtime/health.ts';
import { type LogSettings, logTo } from '../../src/runtime/log.ts';
import type { OutsideOptions } from '../../src/runtime/outside.ts';
import { Provider, type ProviderSettings } from '../../src/runtime/provider.ts';
import type { FileMember } from '../../src/schema/household-file.ts';
import { HOUSEHOLD_DEFAULTS, type HouseholdSettings, type NewChore } from '../../src/schema/settings.ts';
import { Shelf } from '../../src/store/shelf.ts';
import { openThrowaway } from '../../src/store/sqlite.ts';
import type { Store } from '../../src/store/tables.ts';

export const berlin = (time: string) => Date.parse(`${time}+01:00`);

export const DISHES = { name: 'Dishes', points: 5, assignees: ['Ana'], due: '2027-03-01T18:00', repeat: 'FREQ=DAILY' };
const MEMBERS = [{ name: 'Ana' }, { name: 'Ben' }, { name: 'Pat', approver: true }, { name: 'Sam', admin: true }];

/** An address that leads nowhere, so that no test can reach a real service. */
const NOWHERE = 'about:blank';

interface TestServerOptions {
  publicUrl?: string;
  provider?: ProviderSettings;
  trustProxy?: Network[];
  logging?: LogSettings;
  /** Stand-ins for the services. Without them nothing is sent, and deliveries stay queued. */
  outside?: OutsideOptions;
  /** For a second server on the same data. Whoever opened the store closes it. */
  store?: Store;
  clock?: SimulatedClock;
  /** The folder with the photo worker, for a test that uploads. */
  built?: string;
  /** Without one, a file to import is read in this process. */
  rehearse?: Rehearser;
  /** The folder, for a test of backups. */
  backups?: string;
  rateLimit?: number;
}

/** The real API, managers, timer and SQLite in this process, on a clock that starts on Monday 1 March 2027, 08:00. */
export async function testServer({ publicUrl, outside, ...given }: TestServerOptions = {}) {
  const store = given.store ?? (await openThrowaway());
  const clock = given.clock ?? new SimulatedClock(berlin('2027-03-01T08:00'));
  const logged: string[] = [];
  const watch = new FaultWatch(
    logTo((line) => logged.push(line), english, given.logging),
    english,
  );
  const { log } = watch;
  const core = await startCore(store, clock, log);
  const { households } = core;
  const services = { twilioUrl: NOWHERE, telegramUrl: NOWHERE, ...outside, publicUrl };
  const channels = new Channels(core, clock, english, services);
  if (outside) await channels.start();
  const shelf = new Shelf(given.backups ?? '');
  const closing = new AbortController();
  const resume = () => {
    core.resume();
    channels.resume();
  };
  const app = createApp({
    health: new Health(households, watch, resume, closing.signal),
    households,
    sessions: new Sessions(households),
    boards: new Boards(),
    channels,
    shelf,
    importer: new Importer(
      given.rehearse ??
        (async (order, tell) => (await import('../../src/importing/rehearse.ts')).rehearse(order, tell)),
    ),
    darkroom: new Darkroom(given.built ?? ''),
    provider: given.provider && new Provider(given.provider, log),
    log,
    language: english,
    publicUrl,
    trustProxy: given.trustProxy,
    rateLimit: given.rateLimit,
    closing: closing.signal,
  });
  const stop = async () => {
    closing.abort();
    await channels.stop();
    await core.stop();
  };
  onTestFinished(async () => {
    await stop();
    if (!given.store) await store.close();
  });

  /** A path that does not start with a slash is within the household. */
  function client(headers: Record<string, string> = {}, household = '') {
    const open = (method: string, path: string, body?: unknown, more: Record<string, string> = {}) =>
      app.request(path.startsWith('/') ? path : `/api/v1/households/${household}${path && `/${path}`}`, {
        method,
        headers: { ...headers, ...more },
        body:
          body === undefined || typeof body === 'string' || body instanceof Uint8Array ? body : JSON.stringify(body),
      });
    const send = async (...request: Parameters<typeof open>) => {
      const response = await open(...request);
      return { status: response.status, headers: response.headers, body: await response.json() };
    };
    const get = async (path: string) => (await send('GET', path)).body;
    return { open, send, get, post: (path: string, body?: unknown, more = {}) => send('POST', path, body, more) };
  }

  async function household(
    chores: NewChore[] = [DISHES],
    settings: Partial<HouseholdSettings> = {},
    members: FileMember[] = MEMBERS,
  ) {
    const founded = await found(households, {
      settings: { ...HOUSEHOLD_DEFAULTS, name: 'Home', time_zone: 'Europe/Berlin', ...settings },
      members,
      chores,
    });
    if (!founded.ok) throw new Error(JSON.stringify(founded.refusal));
    await households.create(founded.work);
    const { id } = founded.work.household;
    const idOf = (name: string) => founded.work.household.members.find((member) => member.name === name)?.id ?? name;
    const as = async (name: string) => {
      const { secret, credential } = newSession(households, id, idOf(name));
      await households.writeAccess([{ write: 'add_credential', credential }]);
      return client({ Cookie: `pitchin_session=${secret}` }, id);
    };
    const [ana, ben, pat, sam] = await Promise.all([as('Ana'), as('Ben'), as('Pat'), as('Sam')]);
    const token = async (body: object) => {
      const created = (await sam.post('tokens', { name: 'Tag', ...body })).body;
      return { ...client({ Authorization: `Bearer ${created.secret}` }, id), ...created };
    };
    const link = async (name: string) => (await issueResetLink(households, id, idOf(name))).secret;
    return { id, idOf, ana, ben, pat, sam, token, link };
  }

  return {
    app,
    channels,
    shelf,
    stop,
    core,
    store,
    clock,
    households,
    logged,
    client,
    household,
    at: (time: string) => clock.advanceTo(berlin(time)),
  };
}
