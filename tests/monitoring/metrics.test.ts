import { readFileSync } from 'node:fs';
import { sql } from 'kysely';
import { expect, it, onTestFinished } from 'vitest';
import { startMetrics } from '../../src/monitoring/metrics.ts';
import { wiredHome } from '../channels/home.ts';
import { listen } from '../channels/stand-ins/loopback.ts';
import { receiver } from '../feeds/receiver.ts';
import { pitchin, scratch } from '../support/cli.ts';
import { freePort } from '../support/ports.ts';
import { testServer } from '../support/server.ts';
import { serve } from './serving.ts';

const TOKEN = 'a-token-for-prometheus';
const BEARER = { Authorization: `Bearer ${TOKEN}` };

/** Holds the text to Prometheus's format and to its rules for names. */
function samplesIn(text: string) {
  const types = new Map([...text.matchAll(/^# TYPE (\w+) (\w+)$/gm)].map(([, name, type]) => [name, type]));
  for (const [name, type] of types) {
    expect(text).toMatch(new RegExp(`^# HELP ${name} \\S`, 'm'));
    expect([name, name.endsWith('_total')]).toEqual([name, type === 'counter']);
  }
  const samples: Record<string, number> = {};
  for (const line of text.split('\n').filter((one) => one && !one.startsWith('#'))) {
    const [, series, name = line, value] = /^((\w+)(?:\{(?:\w+="[^"]*",?)+\})?) (\S+)$/.exec(line) ?? [];
    expect(types.has(name) || types.get(name.replace(/_(bucket|sum|count)$/, '')) === 'histogram', line).toBe(true);
    expect(samples[series], line).toBeUndefined();
    samples[series] = Number(value);
  }
  return samples;
}

it('counts requests, commands, commits and streams for whoever has the token, and names no household', async () => {
  const { call, found } = await serve(['--metrics-token', TOKEN]);
  const household = await found();
  const text = async () => (await call('/metrics', undefined, BEARER)).text();
  const commits = 'pitchin_commits_total{outcome="ok"}';
  const before = samplesIn(await text());
  await call('chores', { name: 'Dishes', assignees: ['Pat'] });
  for (const chore of ['Dishes', 'Nothing', 'Neither']) await call(`chores/${chore}/complete`, { member: 'Pat' });
  for (const path of ['/one', '/another']) await call(path);
  const stream = await call('events');
  expect(stream.headers.has('X-Request-Id')).toBe(true);

  const after = samplesIn(await text());
  expect(after).toMatchObject({
    'pitchin_http_requests_total{operation="complete",status="200"}': 1,
    'pitchin_http_requests_total{operation="complete",status="404"}': 2,
    'pitchin_http_requests_total{operation="/*",status="404"}': 2,
    'pitchin_http_request_duration_seconds_count{operation="complete"}': 3,
    'pitchin_commands_total{command="complete",outcome="ok"}': 1,
    'pitchin_commands_total{command="complete",outcome="unknown_chore"}': 2,
    [commits]: before[commits] + 2,
    pitchin_commit_duration_seconds_count: before[commits] + 2,
    pitchin_commit_changes_sum: before.pitchin_commit_changes_sum + 2,
    pitchin_live_streams: 1,
    pitchin_cached_households: 1,
    pitchin_database_up: 1,
    process_resident_memory_bytes: expect.any(Number),
    nodejs_eventloop_lag_p99_seconds: expect.any(Number),
  });
  expect(await text()).not.toMatch(new RegExp(`${household}|Lees|Dishes|Nothing|another`));
  await stream.body?.cancel();
  await expect.poll(text, { timeout: 20_000 }).toContain('pitchin_live_streams 0');

  for (const headers of [{}, { Authorization: `Bearer ${TOKEN}x` }]) {
    const refused = await call('/metrics', undefined, headers);
    expect([refused.status, await refused.text()]).toEqual([401, '']);
  }
  const manual = readFileSync('docs/monitoring.md', 'utf8');
  const own = [...(await text()).matchAll(/^# TYPE (pitchin_\w+)/gm)].map(([, name]) => name);
  expect(own.filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
});

it('serves them on a port of their own, with nothing else, and then not on the main one', async () => {
  const port = await freePort();
  const { call } = await serve(['--metrics-port', String(port)]);
  const apart = (path: string) => fetch(`http://127.0.0.1:${port}${path}`);
  expect((await apart('/metrics')).headers.get('Content-Type')).toContain('version=0.0.4');
  expect([(await apart('/healthz')).status, (await call('/metrics')).status]).toEqual([404, 404]);

  const { code, err } = await pitchin(['serve', '--data', scratch(), '--metrics-port', String((await listen()).port)]);
  expect([code, err]).toEqual([2, expect.stringContaining('--metrics-port')]);
});

it('follows the timer, the outbox, webhooks and connections', async () => {
  const home = await wiredHome();
  const metrics = startMetrics(() => home.server().households);
  onTestFinished(metrics.stop);
  const read = async () => samplesIn(await metrics.read());
  await home.sam.post('webhooks', { name: 'Sign', url: (await receiver()).url, events: ['work'] });
  await home.onWhatsApp(['Pat']);
  await home.onTelegram([]);
  await home.twilio.close();
  await home.claim();
  await home.server().channels.webhooks.idle();
  expect(await read()).toMatchObject({
    'pitchin_deliveries_total{channel="whatsapp",outcome="sent"}': 1,
    'pitchin_deliveries_total{channel="whatsapp",outcome="retried"}': 1,
    'pitchin_deliveries_total{channel="webhook",outcome="delivered"}': 1,
    'pitchin_outbox_waiting{channel="whatsapp"}': 1,
    'pitchin_outbox_waiting{channel="push"}': 0,
    'pitchin_connections{kind="telegram"}': 1,
    pitchin_timer_lag_seconds_count: 0,
  });

  await home.twilio.reopen();
  await home.at('2027-03-02T00:00');
  await home.server().stop();
  const after = await read();
  expect(after).toMatchObject({
    'pitchin_outbox_waiting{channel="whatsapp"}': 0,
    'pitchin_connections{kind="telegram"}': 0,
  });
  expect(after.pitchin_timer_lag_seconds_count).toBeGreaterThan(0);
});

it('still answers when the database does not, and counts the commit that failed', async () => {
  const server = await testServer();
  const { ana } = await server.household();
  const metrics = startMetrics(() => server.households);
  onTestFinished(metrics.stop);
  for (const table of ['outbox', 'history']) await sql`drop table ${sql.table(table)}`.execute(server.store.db);
  await ana.post('chores/Dishes/claim', { member: 'Ana' });
  expect(samplesIn(await metrics.read())).toMatchObject({
    pitchin_database_up: 0,
    'pitchin_commits_total{outcome="failed"}': 1,
  });
});
