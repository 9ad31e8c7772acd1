import type { Option } from 'commander';
import { Failure } from '../locales/failure.ts';
import type { MetricsSettings } from '../monitoring/scrape.ts';
import { LOG_FORMATS, LOG_LEVELS, type LogFormat, type LogLevel, type LogSettings } from '../runtime/log.ts';
import { type Io, language } from './io.ts';
import { option, readPort } from './options.ts';

/** Nothing slows down a guesser, so a token must be too long to guess. It also has to fit in a header. */
const SHORTEST_TOKEN = 16;
const TOKEN_CHARACTERS = /^[!-~]*$/;

export interface MonitoringFlags {
  logFormat?: LogFormat | '';
  logLevel?: LogLevel | '';
  metricsToken?: string;
  metricsPort?: number;
  metricsHost?: string;
}

export function monitoringOptions(): Option[] {
  return [
    option('--log-format <format>', 'monitoring.options.log_format').argParser(oneOf('--log-format', LOG_FORMATS)),
    option('--log-level <level>', 'monitoring.options.log_level').argParser(oneOf('--log-level', LOG_LEVELS)),
    option('--metrics-token <secret>', 'monitoring.options.metrics_token').argParser(readToken),
    option('--metrics-port <number>', 'monitoring.options.metrics_port').argParser((value) =>
      value ? readPort(value) : 0,
    ),
    option('--metrics-host <address>', 'monitoring.options.metrics_host'),
  ];
}

/** A Home Assistant app's log is no terminal, but a person reads it. */
export function logSettings({ isTerminal }: Io, flags: MonitoringFlags, isHomeApp: boolean): LogSettings {
  return { format: flags.logFormat || (isTerminal || isHomeApp ? 'text' : 'json'), level: flags.logLevel || undefined };
}

export function metricsSettings({ metricsToken, metricsPort, metricsHost }: MonitoringFlags): MetricsSettings {
  if (metricsHost && !metricsPort) throw new Failure('monitoring.host_without_port');
  return {
    token: metricsToken,
    apart: metricsPort ? { host: metricsHost || '127.0.0.1', port: metricsPort } : undefined,
  };
}

/** An empty variable, as compose files leave them, is no choice. */
function oneOf(flag: string, choices: readonly string[]): (value: string) => string {
  return (value) => {
    if (value === '' || choices.includes(value.toLowerCase())) return value.toLowerCase();
    throw new Failure('monitoring.bad_choice', { flag, value, choices: language.list([...choices], 'disjunction') });
  };
}

function readToken(value: string): string {
  if (value && (value.length < SHORTEST_TOKEN || !TOKEN_CHARACTERS.test(value)))
    throw new Failure('monitoring.bad_token', { shortest: SHORTEST_TOKEN });
  return value;
}
