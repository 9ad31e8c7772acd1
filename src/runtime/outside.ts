// The operator's side of the channels. A household never chooses where a service is.
import { setMaxListeners } from 'node:events';
import type { AddressRules, Resolver } from '../channels/address-guard.ts';
import type { Line } from '../channels/outgoing.ts';
import type { Supervisor } from './supervisor.ts';

/** Longer than the ten seconds that fetch allows for connecting, so that a dead host is known not to have been reached. */
const TIMEOUT = 20_000;

export interface OutsideOptions {
  twilioUrl?: string;
  telegramUrl?: string;
  allowHost?: string[];
  publicUrl?: string;
  timeout?: number;
  resolve?: Resolver;
  /** There only in a Home Assistant app. */
  supervisor?: Supervisor;
}

export interface Outside {
  twilio: Line;
  telegram: Line;
  push: Omit<Line, 'url'> & AddressRules;
  publicUrl: string | undefined;
  supervisor: Supervisor | undefined;
}

/** `signal` cuts off every call that is under way. */
export function outsideOf(options: OutsideOptions, signal: AbortSignal): Outside {
  const { timeout = TIMEOUT, allowHost = [], resolve, publicUrl, supervisor } = options;
  setMaxListeners(0, signal);
  return {
    twilio: { url: options.twilioUrl || 'https://api.twilio.com', timeout, signal },
    telegram: { url: options.telegramUrl || 'https://api.telegram.org', timeout, signal },
    push: { allowedHosts: allowHost, resolve, timeout, signal },
    publicUrl,
    supervisor,
  };
}
