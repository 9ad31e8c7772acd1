import { createApp } from '../api/app.ts';
import { Boards } from '../api/boards.ts';
import type { Network } from '../api/client-address.ts';
import { type Handler, throughIngress } from '../api/ingress.ts';
import { limitConnections } from '../api/limits/connections.ts';
import { rehearsingApart } from '../importing/apart.ts';
import { Importer } from '../importing/importer.ts';
import type { Language } from '../locales/translate.ts';
import { Sessions } from '../managers/accounts/sessions.ts';
import type { Households } from '../managers/work/households.ts';
import { type MetricsSettings, type Monitor, startMonitor } from '../monitoring/scrape.ts';
import { Darkroom } from '../photos/darkroom.ts';
import { openStore, shelfOf } from '../store/open.ts';
import type { Shelf } from '../store/shelf.ts';
import type { Store } from '../store/tables.ts';
import { Channels } from './channels.ts';
import { clockFor } from './clock.ts';
import { startCore } from './core.ts';
import { FaultWatch } from './fault-watch.ts';
import { Health } from './health.ts';
import type { Log } from './log.ts';
import { backUpNightly } from './nightly-backup.ts';
import type { OutsideOptions } from './outside.ts';
import { sweepPhotos } from './photo-sweeper.ts';
import { Ports } from './ports.ts';
import { Provider, type ProviderSettings } from './provider.ts';

export interface ServerOptions extends OutsideOptions {
  data: string;
  databaseUrl?: string;
  backups?: string;
  /** `HH:MM` on this machine's clock. Without it there is no nightly backup. */
  backupTime?: string;
  host: string;
  port: number;
  /** A second port, and the one address that it answers. */
  ingress?: { port: number; from: string };
  /** There only in a Home Assistant app. */
  homeUrl?: string;
  provider?: ProviderSettings;
  /** Without it, requests are not counted. */
  rateLimit?: number;
  maxConnections?: number;
  trustProxy?: Network[];
  built?: string;
  language: Language;
  log: Log;
  metrics?: MetricsSettings;
  /** Runs on the open store, before the timer starts. */
  prepare?(store: Store): Promise<void>;
}

export interface Running {
  url: string;
  households: Households;
  stop(): Promise<void>;
}

/** Takes the ports before it touches the data, so that a port in use changes nothing. */
export async function startServer(options: ServerOptions): Promise<Running> {
  let watched: Households | undefined;
  const metrics = await startMonitor(options.metrics ?? {}, () => watched);
  const opened = new AbortController();
  const ports = new Ports(options.host, (server) => limitConnections(server, options));
  const starting = takePorts().then(async (port) => ({ port, ...(await start(options, metrics, opened.signal)) }));

  async function takePorts(): Promise<number> {
    const { ingress, language } = options;
    // A request that comes while households are catching up waits for them.
    const handle: Handler = async (request, env) => (await starting).app.fetch(request, env);
    if (ingress) await ports.listen(ingress.port, '--ingress-port', throughIngress(handle, ingress.from, language));
    return ports.listen(options.port, '--port', handle);
  }

  try {
    const { port, core, channels, store, shelf } = await starting;
    watched = core.households;
    const stopSweeping = sweepPhotos(core, clockFor(store));
    const stopBackingUp = backUpNightly(core, shelf, clockFor(store), options.backupTime);
    const stop = async (): Promise<void> => {
      opened.abort();
      await ports.close();
      await channels.stop();
      await stopSweeping();
      await stopBackingUp();
      await core.stop();
      await metrics?.stop();
      await store.close();
    };
    return {
      url: options.publicUrl ?? options.homeUrl ?? localUrl(options.host, port),
      households: core.households,
      stop,
    };
  } catch (error) {
    await ports.close();
    await metrics?.stop();
    throw error;
  }
}

interface Started {
  store: Store;
  shelf: Shelf;
  core: Awaited<ReturnType<typeof startCore>>;
  channels: Channels;
  app: ReturnType<typeof createApp>;
}

async function start(options: ServerOptions, metrics: Monitor | undefined, closing: AbortSignal): Promise<Started> {
  const { data, databaseUrl, backups, language, publicUrl, homeUrl, built } = options;
  const watch = new FaultWatch(options.log, language);
  const { log } = watch;
  const shelf = shelfOf({ folder: data, backups });
  const store = await openStore({ folder: data, databaseUrl, backups, access: 'owner', create: true });
  try {
    await options.prepare?.(store);
    const core = await startCore(store, clockFor(store), log);
    const { households } = core;
    const channels = new Channels(core, clockFor(store), language, options);
    await channels.start().catch(async (error: unknown) => {
      await core.stop();
      throw error;
    });
    const resume = (): void => {
      core.resume();
      channels.resume();
    };
    const sessions = new Sessions(households);
    const provider = options.provider && new Provider(options.provider, log);
    const darkroom = new Darkroom(built ?? 'dist');
    const services = {
      households,
      sessions,
      boards: new Boards(),
      channels,
      darkroom,
      importer: new Importer(rehearsingApart(built ?? 'dist')),
      shelf,
      health: new Health(households, watch, resume, closing),
      provider,
      log,
      metrics,
      language,
      publicUrl,
      homeUrl,
      trustProxy: options.trustProxy,
      rateLimit: options.rateLimit,
      closing,
    };
    return { store, shelf, core, channels, app: createApp(services, built) };
  } catch (error) {
    await store.close();
    throw error;
  }
}

export function localUrl(host: string, port: number): string {
  const name = ['0.0.0.0', '::', '127.0.0.1'].includes(host) ? 'localhost' : host;
  return `http://${name.includes(':') ? `[${name}]` : name}:${port}`;
}
