import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join as joinPath } from 'node:path';
import { findMember } from '../engines/household/lookup.ts';
import { languageIn } from '../locales/translate.ts';
import { issueResetLink, issueSetUpLink, join } from '../managers/accounts/links.ts';
import { newSecret } from '../managers/accounts/secrets.ts';
import type { Households } from '../managers/work/households.ts';
import { logTo } from '../runtime/log.ts';
import { startServer } from '../runtime/server.ts';
import { TimeZone } from '../schema/basics.ts';
import { DEMO_HOUSEHOLD, liveDemo } from '../simulate/demo.ts';
import { listHouseholds, storedVersion } from '../store/households.ts';
import type { Store } from '../store/tables.ts';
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
  const throwaway = flags.demo && !flags.data ? mkdtempSync(joinPath(tmpdir(), 'pitchin-demo-')) : undefined;
  const stopped = io.stopped();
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
      prepare: flags.demo ? (store) => addDemo(io, store) : undefined,
    });
    try {
      const { households, url } = server;
      const lines = flags.demo ? await demoSignIns(households) : [];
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

async function addDemo(io: Io, store: Store): Promise<void> {
  if (await storedVersion(store, DEMO_HOUSEHOLD)) return;
  const zone = TimeZone.safeParse(new Intl.DateTimeFormat().resolvedOptions().timeZone).data ?? 'UTC';
  await liveDemo(store, language, zone, io.clock.now());
}

/** A new password at every start: a fixed one would let anyone on the network in. */
async function demoSignIns(households: Households): Promise<string[]> {
  const { t } = language;
  const household = (await households.read(DEMO_HOUSEHOLD))?.household;
  const password = newSecret().slice(0, 10);
  const lines: string[] = [];
  for (const key of ['demo.admin', 'demo.older'] as const) {
    const member = household && findMember(household, languageIn(household).t(key));
    if (!member) continue;
    const username = `demo-${member.name.toLowerCase()}`;
    const { secret } = await issueResetLink(households, DEMO_HOUSEHOLD, member.id);
    const joined = await join(households, { secret, username, password });
    if (joined.ok) lines.push(t('cli.demo_sign_in', { name: member.name, role: member.role, username, password }));
  }
  return lines;
}
