// Loaded only when metrics are on.
import type { ServerResponse } from 'node:http';
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import manifest from '../../package.json' with { type: 'json' };
import { honoPath } from '../api/routes.ts';
import { english, type MessageKey } from '../locales/translate.ts';
import type { Households } from '../managers/work/households.ts';
import { OutsideChannel } from '../schema/channels.ts';
import { operations } from '../schema/operations.ts';
import { outboxDepth } from '../store/outbox-depth.ts';
import { probes } from './probes.ts';

export interface Metrics {
  /** `pattern` is the route's. */
  request(method: string, pattern: string, status: number, ms: number): void;
  /** Counts a live stream until its response closes. */
  stream(response: ServerResponse | undefined): void;
  /** In Prometheus's text format. */
  read(): Promise<string>;
  stop(): void;
}

type Name = MessageKey extends infer Key ? (Key extends `monitoring.metrics.${infer Last}` ? Last : never) : never;

const QUICK_SECONDS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.25, 1, 5];
const LATE_SECONDS = [0.01, 0.1, 1, 10, 60, 600];
const BATCH_SIZES = [1, 2, 4, 8, 16, 32, 64];
const CONNECTIONS = ['home_assistant', 'mqtt', 'telegram', 'whatsapp'];
/** Gauges that are named like counters, which promtool refuses. Each is only the sum of another. */
const MISNAMED = ['nodejs_active_handles_total', 'nodejs_active_requests_total', 'nodejs_active_resources_total'];

/** `households` gives nothing until the server has caught up, which is counted too. */
export function startMetrics(households: () => Households | undefined): Metrics {
  const registry = new Registry();
  const named = (name: Name): { name: string; help: string; registers: Registry[] } => ({
    name: `pitchin_${name}`,
    help: english.t(`monitoring.metrics.${name}`),
    registers: [registry],
  });
  collectDefaultMetrics({ register: registry });
  for (const name of MISNAMED) registry.removeSingleMetric(name);
  new Gauge({ ...named('build_info'), labelNames: ['version'] }).set({ version: manifest.version }, 1);

  const requests = new Counter({ ...named('http_requests_total'), labelNames: ['operation', 'status'] });
  const latency = new Histogram({
    ...named('http_request_duration_seconds'),
    labelNames: ['operation'],
    buckets: QUICK_SECONDS,
  });
  const commands = new Counter({ ...named('commands_total'), labelNames: ['command', 'outcome'] });
  const commits = new Counter({ ...named('commits_total'), labelNames: ['outcome'] });
  const commitTime = new Histogram({ ...named('commit_duration_seconds'), buckets: QUICK_SECONDS });
  const batches = new Histogram({ ...named('commit_changes'), buckets: BATCH_SIZES });
  const timerLag = new Histogram({ ...named('timer_lag_seconds'), buckets: LATE_SECONDS });
  const deliveries = new Counter({ ...named('deliveries_total'), labelNames: ['channel', 'outcome'] });
  const waiting = new Gauge({ ...named('outbox_waiting'), labelNames: ['channel'] });
  const connections = new Gauge({ ...named('connections'), labelNames: ['kind'] });
  const streams = new Gauge(named('live_streams'));
  const cached = new Gauge(named('cached_households'));
  const databaseUp = new Gauge(named('database_up'));
  // An alert on a rate misses a series' first rise, unless the series was there before.
  for (const outcome of ['ok', 'failed']) commits.inc({ outcome }, 0);
  for (const kind of CONNECTIONS) connections.set({ kind }, 0);

  const listening = [
    probes.command.listen((labels) => commands.inc(labels)),
    probes.commit.listen(({ changes, ms, ok }) => {
      commits.inc({ outcome: ok ? 'ok' : 'failed' });
      commitTime.observe(ms / 1000);
      batches.observe(changes);
    }),
    probes.timer.listen(({ lateMs }) => timerLag.observe(Math.max(lateMs, 0) / 1000)),
    probes.delivery.listen((labels) => deliveries.inc(labels)),
    probes.connection.listen(({ kind, change }) => connections.inc({ kind }, change)),
  ];
  const operationAt = new Map(
    Object.entries(operations).map(([id, { method, path }]) => [`${method.toUpperCase()} ${honoPath(path)}`, id]),
  );

  return {
    request(method, pattern, status, ms): void {
      const operation = operationAt.get(`${method} ${pattern}`) ?? pattern;
      requests.inc({ operation, status });
      latency.observe({ operation }, ms / 1000);
    },
    stream(response): void {
      if (!response || response.closed) return;
      streams.inc();
      response.once('close', () => streams.dec());
    },
    async read(): Promise<string> {
      const running = households();
      // The other figures matter most when the database is down.
      const depth = running && (await inTime(outboxDepth(running.store)));
      databaseUp.set(depth ? 1 : 0);
      waiting.reset();
      if (depth) for (const channel of OutsideChannel.options) waiting.set({ channel }, depth.get(channel) ?? 0);
      cached.set(running?.cachedCount ?? 0);
      return registry.metrics();
    },
    stop(): void {
      for (const stop of listening) stop();
    },
  };
}

/** Well within the ten seconds that Prometheus waits for a scrape. */
const QUERY_PATIENCE_MS = 2000;

/** Nothing, if it fails or is slow. */
function inTime<Result>(query: Promise<Result>): Promise<Result | undefined> {
  return new Promise((resolve) => {
    const deadline = setTimeout(() => resolve(undefined), QUERY_PATIENCE_MS);
    void query.then(resolve, () => resolve(undefined)).finally(() => clearTimeout(deadline));
  });
}
