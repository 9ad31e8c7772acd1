import type { Option } from 'commander';
import { Failure } from '../locales/failure.ts';
import type { MessageKey } from '../locales/translate.ts';
import { REQUEST_LIMITS } from '../schema/limits.ts';
import { option } from './options.ts';

/** With fewer, the app's first screen would not load. */
const LEAST = 100;

export function limitOptions(): Option[] {
  return [
    countOption('--rate-limit', 'limits.options.rate_limit', REQUEST_LIMITS.aMinute),
    countOption('--max-connections', 'limits.options.max_connections', REQUEST_LIMITS.connections),
  ];
}

function countOption(flag: string, help: MessageKey, usual: number): Option {
  return option(`${flag} <number>`, help)
    .default(usual)
    .argParser((value) => {
      // An empty variable, as compose files leave them, is no choice.
      if (value === '') return usual;
      if (!/^\d{1,15}$/.test(value) || Number(value) < LEAST)
        throw new Failure('limits.bad_number', { flag, value, least: LEAST });
      return Number(value);
    });
}
