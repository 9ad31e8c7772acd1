// The operator's side of the channels. A household never chooses where a service is.
import { setMaxListeners } from 'node:events';
import type { AddressRules, Resolver } from '../channels/address-guard.ts';
import type { Line } from '../channels/outgoing.ts';
import type { Supervisor } from './supervisor.ts';

/** Longer than the ten seconds that fetch allows for connecting, so that a dead host is known not to have been reached. */
const TIMEOUT = 20_000;

const HOME_TIMINGS = {
  /** For Home Assistant to answer anything, a heartbeat included. */
  answer: 10_000,
  heartbeat: 20_000,
  /** For a device to show that it obeyed. One that is reached through its maker's cloud is slow to. */
  effect: 60_000,
  /** The longest wait between attempts to connect. */
  retry: 15_000,
};

export interface OutsideOptions {
  twilioUrl?: string;
  telegramUrl?: string;
  allowHost?: string[];
  publicUrl?: string;
  timeout?: number;
  resolve?: Resolver;
  homeTimings?: Partial<typeof HOME_TIMINGS>;
  /** There only in a Home Assistant app. */
  supervisor?: Supervisor;
}

export interface Outside {
  twilio: Line;
  telegram: Line;
  push: Omit<Line, 'url'> & AddressRules;
  webhooks: Omit<Line, 'url'> & AddressRules;
  home: AddressRules & { timings: typeof HOME_TIMINGS; signal: AbortSignal };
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
    webhooks: { allowedHosts: allowHost, resolve, timeout, signal },
    home: { allowedHosts: allowHost, resolve, timings: { ...HOME_TIMINGS, ...options.homeTimings }, signal },
    publicUrl,
    supervisor,
  };
}
