import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { createApp } from '../api/app.ts';
import { errorCode, Failure } from '../locales/failure.ts';
import type { Language } from '../locales/translate.ts';
import { Sessions } from '../managers/accounts/sessions.ts';
import type { Households } from '../managers/work/households.ts';
import { openStore } from '../store/open.ts';
import type { Store } from '../store/tables.ts';
import { Channels } from './channels.ts';
import { systemClock } from './clock.ts';
import { startCore } from './core.ts';
import type { Log } from './log.ts';
import type { OutsideOptions } from './outside.ts';

const GRACE_MS = 5000;

export interface ServerOptions extends OutsideOptions {
  data: string;
  databaseUrl?: string;
  host: string;
  port: number;
  built?: string;
  language: Language;
  log: Log;
  /** Runs on the open store, before the timer starts. */
  prepare?(store: Store): Promise<void>;
}

export interface Running {
  url: string;
  households: Households;
  stop(): Promise<void>;
}

/** Takes the port before it touches the data, so that a port in use changes nothing. */
export async function startServer(options: ServerOptions): Promise<Running> {
  const opened = new AbortController();
  const server = await listen(options);
  const starting = start(options, opened.signal);
  // A request that comes while households are catching up waits for them.
  server.on(
    'request',
    getRequestListener(async (request, env) => (await starting).app.fetch(request, env)),
  );
  try {
    const { core, channels, store } = await starting;
    const stop = async (): Promise<void> => {
      opened.abort();
      await close(server);
      await channels.stop();
      await core.stop();
      await store.close();
    };
    return {
      url: options.publicUrl ?? localUrl(options.host, (server.address() as AddressInfo).port),
      households: core.households,
      stop,
    };
  } catch (error) {
    await close(server);
    throw error;
  }
}

interface Started {
  store: Store;
  core: Awaited<ReturnType<typeof startCore>>;
  channels: Channels;
  app: ReturnType<typeof createApp>;
}

async function start(options: ServerOptions, closing: AbortSignal): Promise<Started> {
  const { data, databaseUrl, language, log, publicUrl, built } = options;
  const store = await openStore({ folder: data, databaseUrl, access: 'owner', create: true });
  try {
    await options.prepare?.(store);
    const core = await startCore(store, systemClock, log);
    const { households } = core;
    const channels = new Channels(core, systemClock, language, options);
    await channels.start().catch(async (error: unknown) => {
      await core.stop();
      throw error;
    });
    const services = { households, sessions: new Sessions(households), channels, log, language, publicUrl, closing };
    return { store, core, channels, app: createApp(services, built) };
  } catch (error) {
    await store.close();
    throw error;
  }
}

async function listen({ host, port }: ServerOptions): Promise<Server> {
  const server = createServer().listen(port, host);
  try {
    await once(server, 'listening');
    return server;
  } catch (error) {
    throw new Failure('failures.cannot_listen', { host, port: String(port), code: errorCode(error) });
  }
}

/** Requests under way get a few seconds to finish. */
async function close(server: Server): Promise<void> {
  const sweep = setInterval(() => server.closeIdleConnections(), 50);
  const deadline = setTimeout(() => server.closeAllConnections(), GRACE_MS);
  await new Promise((resolve) => server.close(resolve));
  clearInterval(sweep);
  clearTimeout(deadline);
}

export function localUrl(host: string, port: number): string {
  const name = ['0.0.0.0', '::', '127.0.0.1'].includes(host) ? 'localhost' : host;
  return `http://${name.includes(':') ? `[${name}]` : name}:${port}`;
}
