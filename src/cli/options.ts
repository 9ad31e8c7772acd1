import { isIP } from 'node:net';
import { Option } from 'commander';
import type { Network } from '../api/client-address.ts';
import { Failure } from '../locales/failure.ts';
import type { MessageKey } from '../locales/translate.ts';
import { localUrl } from '../runtime/server.ts';
import { language } from './io.ts';

export const DEFAULT_DATA = 'data';
const DEFAULT_PORT = 8420;
const DEFAULT_BACKUP_TIME = '03:30';

export interface StoreFlags {
  data?: string;
  databaseUrl?: string;
  backups?: string;
}

export interface AddressFlags {
  port: number;
  publicUrl?: string;
}

export interface ProviderFlags {
  oidcIssuer?: string;
  oidcClientId?: string;
  oidcClientSecret?: string;
  oidcName?: string;
  publicUrl?: string;
}

export interface ServeFlags extends StoreFlags, AddressFlags, ProviderFlags {
  host: string;
  demo?: boolean;
  rateLimit?: number;
  maxConnections?: number;
  backupTime?: string;
  twilioUrl?: string;
  telegramUrl?: string;
  allowHost?: string[];
  trustProxy?: Network[];
  ingressPort?: number;
  ingressFrom?: string;
  supervisorUrl?: string;
}

/** Each flag is also a `PITCHIN_*` variable. */
export function option(flags: string, help: MessageKey): Option {
  const created = new Option(flags, language.t(help));
  return created.env(`PITCHIN_${created.name().toUpperCase().replaceAll('-', '_')}`);
}

export function storeOptions(): Option[] {
  return [
    option('--data <dir>', 'cli.options.data'),
    option('--database-url <url>', 'cli.options.database_url'),
    option('--backups <dir>', 'backups.options.backups'),
  ];
}

export function backupTimeOption(): Option {
  return option('--backup-time <time>', 'backups.options.time').default(DEFAULT_BACKUP_TIME).argParser(readBackupTime);
}

function readBackupTime(value: string): string {
  if (!/^(off|([01]?\d|2[0-3]):[0-5]\d|)$/.test(value)) throw new Failure('failures.bad_backup_time', { value });
  return value || DEFAULT_BACKUP_TIME;
}

export function addressOptions(portHelp: MessageKey): Option[] {
  return [
    option('--port <number>', portHelp).default(DEFAULT_PORT).argParser(readPort),
    option('--public-url <url>', 'cli.options.public_url').argParser(readPublicUrl),
  ];
}

export function channelOptions(): Option[] {
  return [
    option('--twilio-url <url>', 'channels.options.twilio_url').argParser(readServiceUrl),
    option('--telegram-url <url>', 'channels.options.telegram_url').argParser(readServiceUrl),
    option('--allow-host <hosts>', 'channels.options.allow_host').argParser(readHosts),
  ];
}

export function homeAppOptions(): Option[] {
  return [
    option('--ingress-port <number>', 'cli.options.ingress_port').argParser((value) => (value ? readPort(value) : 0)),
    option('--ingress-from <address>', 'cli.options.ingress_from').argParser(readAddress),
    option('--supervisor-url <url>', 'cli.options.supervisor_url').argParser(readServiceUrl),
  ];
}

export function householdOption(): Option {
  return option('--household <id>', 'cli.options.household');
}

export function readPort(value: string): number {
  if (!/^\d{1,5}$/.test(value) || Number(value) > 65_535) throw new Failure('failures.bad_port', { value });
  return Number(value);
}

function readAddress(value: string): string {
  if (value && !isIP(value)) throw new Failure('failures.bad_address', { value });
  return value;
}

export function readHosts(value: string, earlier: string[] = []): string[] {
  return [...earlier, ...(value.toLowerCase().match(/[^\s,]+/g) ?? [])];
}

export function readPublicUrl(value: string): string | undefined {
  return readUrl(value, 'failures.bad_public_url');
}

function readServiceUrl(value: string): string | undefined {
  return readUrl(value, 'channels.options.bad_url');
}

/** An empty variable, as compose files leave them, is no address. */
function readUrl(value: string, failure: MessageKey): string | undefined {
  if (value === '') return undefined;
  if (!/^https?:\/\//i.test(value) || !URL.canParse(value)) throw new Failure(failure, { value });
  const { origin, pathname } = new URL(value);
  return origin + pathname.replace(/\/+$/, '');
}

/** Where a link printed by a command other than `serve` should point. */
export function baseUrl({ publicUrl, port }: AddressFlags): string {
  return publicUrl || localUrl('127.0.0.1', port);
}
