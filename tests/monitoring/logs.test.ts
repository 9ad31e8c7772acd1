import { sql } from 'kysely';
import { describe, expect, it } from 'vitest';
import { english } from '../../src/locales/translate.ts';
import { type LogSettings, logTo } from '../../src/runtime/log.ts';
import { pitchin, scratch } from '../support/cli.ts';
import { testServer } from '../support/server.ts';
import { serve } from './serving.ts';

const UUID = /^[\da-f-]{36}$/;

function logged(settings: LogSettings) {
  const lines: string[] = [];
  return { lines, log: logTo((line) => lines.push(line), english, settings) };
}

describe('a line', () => {
  const forged = 'x\n2027-03-01T08:00:00.000Z ERROR Forged\r\u001b[2J\u0085\u2028\u202e"}';
  const steering = /[\p{Cc}\p{Zl}\p{Bidi_Control}]/u;

  it('is one JSON object, whatever its facts hold', () => {
    const { lines, log } = logged({ format: 'json' });
    log.error('log.wake_failed', { household: forged }, new Error(forged));
    expect(lines[0]).not.toMatch(steering);
    expect(JSON.parse(lines[0])).toEqual({
      time: expect.stringMatching(/^\d{4}-.*Z$/),
      level: 'error',
      event: 'wake_failed',
      message: `Household ${forged} could not be brought up to date. Trying again in a minute.`,
      fields: { household: forged },
      stack: expect.stringContaining(forged),
    });
  });

  it('cannot be forged as text, through a fact or an error', () => {
    const { lines, log } = logged({ format: 'text' });
    log.error('log.wake_failed', { household: forged }, new Error(forged));
    const printed = lines[0].split('\n');
    expect(printed.filter((line) => !line.startsWith('  '))).toEqual([
      expect.stringMatching(/Z ERROR Household x\\u000a/),
    ]);
    expect(printed.join('')).not.toMatch(steering);
  });

  it('is dropped below the level, and kept when a fact is missing', () => {
    const { lines, log } = logged({ format: 'json', level: 'info' });
    log.debug('log.backup_failed');
    log.info('channels.log.send_failed');
    expect(lines.map((line) => JSON.parse(line))).toMatchObject([{ level: 'info', event: 'channels.send_failed' }]);
  });
});

describe('a request', () => {
  it('keeps a sane id, and gets a new one otherwise', async () => {
    const { open } = (await testServer()).client();
    const idFor = async (sent: string) =>
      (await open('GET', '/healthz', undefined, { 'X-Request-Id': sent })).headers.get('X-Request-Id');
    expect(await idFor('edge-1:42')).toBe('edge-1:42');
    for (const odd of ['', 'two words', '<b>', 'a'.repeat(129)]) expect(await idFor(odd)).toMatch(UUID);
    expect(await idFor('')).not.toBe(await idFor(''));
  });

  it('has its id in every kind of problem, and in the line of a fault, which holds no secret', async () => {
    const server = await testServer();
    const { sam } = await server.household();
    const { path } = (await sam.post('calendar_links', {})).body;
    await sql`drop table calendar_links`.execute(server.store.db);
    const answers = [
      await sam.send('GET', '/nowhere'),
      await sam.post('chores', { name: 'x'.repeat(300_000) }),
      await sam.post('chores/Dishes/approve', { member: 'Ana' }),
      await sam.send('GET', `/${path}`),
    ];
    expect(answers.map(({ status }) => status)).toEqual([404, 413, 409, 503]);
    for (const { body, headers } of answers)
      expect([body.request_id, body.request_id]).toEqual([headers.get('X-Request-Id'), expect.stringMatching(UUID)]);
    expect(server.logged).toEqual([
      expect.stringContaining(`GET /calendar.ics failed. [${answers[3].body.request_id}]`),
    ]);
    expect(server.logged[0]).not.toContain(path.split('=')[1]);
  });

  it('is logged by its pattern, in JSON where no terminal is watching', async () => {
    const { lines, call } = await serve(['--log-level', 'debug']);
    await call('/api/v1/households/secret-1/chores/secret-2?key=secret-3', undefined, { 'X-Request-Id': 'mine' });
    await call('/secret-4');
    await call('/healthz');
    const path = '/api/v1/households/:household/chores/:chore';
    expect(lines.map((line) => JSON.parse(line))).toMatchObject([
      { level: 'info', event: 'monitoring.refused', fields: { path, code: 'not_signed_in', request_id: 'mine' } },
      { level: 'info', fields: { method: 'GET', path: '/*', status: 404, ms: expect.any(Number) } },
      { level: 'debug', event: 'monitoring.answered', fields: { path: '/healthz', status: 200 } },
    ]);
    expect(lines.join()).not.toContain('secret');
  });

  it('is logged as text on a terminal, and not at all by default', async () => {
    const [watched, quiet] = [await serve(['--log-level', 'info'], true), await serve([])];
    for (const { call } of [watched, quiet]) await call('/nowhere', undefined, { 'X-Request-Id': 'mine' });
    expect(watched.lines).toEqual([expect.stringMatching(/Z INFO {2}GET \/\* 404 not_found in [\d.]+ ms \[mine]$/)]);
    expect(quiet.lines).toEqual([]);
    expect((await quiet.call('/metrics')).status).toBe(404);
  });
});

it.each([
  [['--log-level', 'loud'], '--log-level must be error, warn, info or debug, not “loud”.'],
  [['--log-format', 'xml'], '--log-format must be json or text, not “xml”.'],
  [['--metrics-token', 'short'], '--metrics-token needs at least 16 characters, with no spaces or accents.'],
  [['--metrics-host', '127.0.0.1'], '--metrics-host needs --metrics-port.'],
])('refuses %j', async (flags, err) => {
  expect(await pitchin(['serve', '--port', '0', '--data', scratch(), ...flags])).toEqual({ code: 2, out: '', err });
});
