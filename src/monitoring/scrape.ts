// Who may read the metrics, and where.
import { createHash, timingSafeEqual } from 'node:crypto';
import type { Households } from '../managers/work/households.ts';
import { Ports } from '../runtime/ports.ts';
import type { Metrics } from './metrics.ts';

export const METRICS_PATH = '/metrics';
const TEXT_FORMAT = 'text/plain; version=0.0.4; charset=utf-8';

/** With neither a token nor a port there are no metrics. */
export interface MetricsSettings {
  token?: string;
  /** A listener of their own, in place of the main one. */
  apart?: { host: string; port: number };
}

export interface Monitor extends Pick<Metrics, 'request' | 'stream'> {
  /** There if the main port answers scrapes. */
  scrape?(request: Request): Promise<Response>;
  stop(): Promise<void>;
}

export async function startMonitor(
  { token, apart }: MetricsSettings,
  households: () => Households | undefined,
): Promise<Monitor | undefined> {
  if (!token && !apart) return undefined;
  const { request, stream, read, stop } = (await import('./metrics.ts')).startMetrics(households);
  const scrape = async ({ headers }: Request): Promise<Response> =>
    token && !isSame(headers.get('Authorization')?.replace(/^bearer /i, '') ?? '', token)
      ? new Response(null, { status: 401, headers: { 'WWW-Authenticate': 'Bearer' } })
      : new Response(await read(), { headers: { 'Content-Type': TEXT_FORMAT, 'Cache-Control': 'no-store' } });
  if (!apart) return { request, stream, scrape, stop: async () => stop() };

  const ports = new Ports(apart.host);
  await ports
    .listen(apart.port, '--metrics-port', (asked) =>
      new URL(asked.url).pathname === METRICS_PATH ? scrape(asked) : new Response(null, { status: 404 }),
    )
    .catch((error: unknown) => {
      stop();
      throw error;
    });
  return { request, stream, stop: () => ports.close().finally(stop) };
}

function isSame(given: string, secret: string): boolean {
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
  return timingSafeEqual(digest(given), digest(secret));
}
