import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { issueSetUpLink } from '../managers/accounts/links.ts';
import { logTo } from '../runtime/log.ts';
import { startServer } from '../runtime/server.ts';
import { holdYoungHeap } from '../runtime/young-heap.ts';
import { listHouseholds } from '../store/households.ts';
import { linkUrl } from '../views/wording.ts';
import { asHomeApp } from './home-app.ts';
import { type Io, language } from './io.ts';
import { logSettings, type MonitoringFlags, metricsSettings } from './monitoring-options.ts';
import { DEFAULT_DATA, type ServeFlags } from './options.ts';
import { providerSettings } from './provider-options.ts';

const SUPERVISOR_ADDRESS = '172.30.32.2';

export async function serve(io: Io, given: ServeFlags & MonitoringFlags): Promise<void> {
  const { t } = language;
  const token = process.env.SUPERVISOR_TOKEN;
  const flags = token ? await asHomeApp(io, given, token) : given;
  const throwaway = flags.demo && !flags.data ? mkdtempSync(join(tmpdir(), 'pitchin-demo-')) : undefined;
  const stopped = io.stopped();
  const demo = flags.demo ? await import('./demo.ts') : undefined;
  try {
    const server = await startServer({
      ...flags,
      // An empty variable must not open the server to the whole network.
      host: flags.host || '127.0.0.1',
      publicUrl: flags.publicUrl || undefined,
      ingress: flags.ingressPort
        ? { port: flags.ingressPort, from: flags.ingressFrom || SUPERVISOR_ADDRESS }
        : undefined,
      data: throwaway ?? (flags.data || DEFAULT_DATA),
      backupTime: throwaway || flags.backupTime === 'off' ? undefined : flags.backupTime,
      provider: providerSettings(flags),
      built: io.built,
      language,
      log: logTo(io.err, language, logSettings(io, given, Boolean(token))),
      metrics: metricsSettings(given),
      prepare: demo && ((store) => demo.addDemo(io, store)),
    });
    try {
      holdYoungHeap();
      const { households, url } = server;
      const lines = (await demo?.demoSignIns(households)) ?? [];
      if ((await listHouseholds(households.store, 1)).length === 0) {
        // Servers that start together must not cancel each other's links.
        const { secret } = await issueSetUpLink(households, { firstRun: !households.store.shared });
        lines.push(t('cli.set_up_link', { link: linkUrl(url, secret) }));
      }
      io.out([t('cli.listening', { url }), ...lines].join('\n'));
      await stopped;
    } finally {
      await server.stop();
    }
  } finally {
    if (throwaway) rmSync(throwaway, { recursive: true, force: true });
  }
}
