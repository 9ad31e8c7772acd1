// Every operation of the served document, as every kind of caller.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { createApp } from '../../src/api/app.ts';
import { english } from '../../src/locales/translate.ts';
import { scratch } from '../support/cli.ts';
import { startProvider } from '../support/provider.ts';
import { testServer } from '../support/server.ts';
import { ALLOWED, type Caller, expected, NOT_THEIRS, RULES, UNDOCUMENTED } from './expectations.ts';
import { type Arguments, validRequests } from './requests.ts';
import { watchRows } from './rewind.ts';
import { newWorld, PUBLIC_URL, type Server, type World } from './world.ts';

/** `npm run test:access` adds the callers that only combine what others show. */
const IN_FULL = process.env.PITCHIN_TEST_EVERY_CALLER === '1';
const VARIANTS: Caller[] = [
  'a sign-in that has ended',
  'the member’s token',
  'the member’s token for this chore',
  'a tablet with another member’s PIN',
];

type Documented = Awaited<ReturnType<typeof documented>>[number];

async function documented({ client }: Server) {
  const { paths } = await client().get('/api/openapi.json');
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods as object).map(([method, { operationId, security }]) => ({
      id: operationId as string,
      method: method.toUpperCase(),
      path,
      isPublic: security?.length === 0,
    })),
  );
}

it('has a rule for each operation, and the document calls public just those that are', async () => {
  const served = (await documented(await testServer())).map(({ id, isPublic }) => `${id} ${isPublic}`);
  expect(served.sort()).toEqual(RULES.map(({ id, who }) => `${id} ${who === 'open' || who === 'proof'}`).sort());
});

it('serves no route that is neither documented nor listed', async () => {
  const server = await testServer();
  const { households, channels, core } = server;
  const optional = { publicUrl: `${PUBLIC_URL}/chores`, metrics: { scrape() {} }, rateLimit: 1 };
  const services = { households, channels, log: core.log, language: english, closing: new AbortController().signal };
  const built = scratch();
  for (const folder of ['docs', 'web']) mkdirSync(join(built, folder));
  const { routes } = createApp({ ...services, ...optional }, built);
  const served = new Set(routes.map(({ method, path }) => `${method} ${path.replace(/:(\w+)/g, '{$1}')}`));
  const known = (await documented(server)).map(({ method, path }) => `${method} ${path}`);
  expect([...served].sort()).toEqual([...known, ...Object.keys(UNDOCUMENTED)].sort());
});

async function send(world: World, { method, path }: Documented, caller: Caller, given: Arguments) {
  const household = caller.endsWith('their own address') ? world.theirs.id : world.ours.id;
  const params = { ...world.ours.ids, household, ...given.params };
  const address = `${path.replace(/\{(\w+)\}/g, (_, name) => params[name])}?${new URLSearchParams(given.query)}`;
  const response = await world.server.client(world.callers[caller]).open(method, address, given.body, given.headers);
  const isStream = response.headers.get('Content-Type') === 'text/event-stream';
  const text = isStream ? String(await response.body?.cancel()) : await response.text();
  return {
    outcome: response.ok ? ALLOWED : (JSON.parse(text).code as string),
    status: response.status,
    sent: address + JSON.stringify(given.body),
    text,
    headers: [...response.headers].filter(([name]) => name !== 'set-cookie').join('\n'),
    cookies: response.headers.getSetCookie().join('\n'),
  };
}

it('lets each caller do just what the table says, changes nothing when it refuses, and tells no secret', async () => {
  const provider = await startProvider(PUBLIC_URL);
  const world = await newWorld(provider.settings);
  const { server, ours, theirs, secretsIn } = world;
  const valid = validRequests(world, provider);
  const { written, rewind } = await watchRows(server.households);
  const ourIds = [ours.id, ours.bins, ...Object.values(ours.ids), ...['Ben', 'Pat', 'Sam'].map(ours.idOf)];
  const callers = (Object.keys(world.callers) as Caller[]).filter((caller) => IN_FULL || !VARIANTS.includes(caller));
  const faults: string[] = [];
  const counts = { allowed: 0, refused: 0 };

  /** Returns whether it wrote anything. */
  async function attempt(operation: Documented, caller: Caller, given: Arguments, wanted: string) {
    const { outcome, status, sent, text, headers, cookies } = await send(world, operation, caller, given);
    const fault = (what: string) => faults.push(`${operation.id}, as ${caller}: ${what}`);
    const rows = (await written()).filter(({ name }) => name !== 'guesses');
    const changed = (all: typeof rows) => all.length > 0 && fault(`changed ${all.map(({ name }) => name)}`);
    counts[outcome === ALLOWED ? 'allowed' : 'refused'] += 1;

    if (wanted === NOT_THEIRS) {
      const namesOurs = ourIds.some((id) => sent.includes(id)) || sent.includes(world.backup);
      if (namesOurs ? status < 400 || status >= 500 : status >= 500) fault(`${outcome}: ${text.slice(0, 100)}`);
      changed(rows.filter(({ owner }) => owner === ours.id));
    } else if (!wanted.split('|').includes(outcome)) fault(`${outcome}, not ${wanted}: ${text.slice(0, 200)}`);
    const isOutsider = caller.startsWith('another household') && !operation.isPublic;
    if ((isOutsider || outcome === 'not_signed_in') && ourIds.some((id) => text.includes(id) && !sent.includes(id)))
      fault('saw an id of ours');
    if (!isOutsider) changed(rows.filter(({ owner }) => owner === theirs.id));
    if (outcome !== ALLOWED || operation.method === 'GET' || caller.includes('read-only')) changed(rows);
    // A cookie may hold what this very request brought.
    const brought = cookies ? secretsIn(sent + JSON.stringify(world.callers[caller])) : [];
    const told = [...secretsIn(text + headers), ...secretsIn(cookies).filter((kind) => !brought.includes(kind))];
    if (told.length > 0) fault(`was told ${told}`);
    return rows.length > 0;
  }

  for (const operation of await documented(server)) {
    const rule = RULES.find(({ id }) => id === operation.id) ?? expect.fail(`${operation.id} has no rule`);
    const prepare = async (proof?: (secret: string) => string) => {
      await rewind();
      const given = await valid(operation.id, proof).catch((error) => void faults.push(`${operation.id}: ${error}`));
      await written();
      return given ?? {};
    };
    const forge = rule.who === 'proof' ? (secret: string) => [...secret].reverse().join('') : undefined;
    let given = await prepare(forge);
    for (const caller of callers) {
      const wanted = expected(rule, caller, operation.method === 'GET');
      if (await attempt(operation, caller, given, wanted)) given = await prepare(forge);
    }
    if (forge) await attempt(operation, 'nobody', await prepare(), ALLOWED);
  }

  expect(faults).toEqual([]);
  expect(server.logged.length).toBeGreaterThan(counts.allowed + counts.refused);
  expect(secretsIn(server.logged.join('\n'))).toEqual([]);
  if (IN_FULL)
    console.log({
      operations: RULES.length,
      callers: callers.length,
      ...counts,
      secrets: Object.keys(world.secrets).length,
    });
}, 600_000);
