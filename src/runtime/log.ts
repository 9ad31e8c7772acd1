import type { Facts, Language, MessageKey } from '../locales/translate.ts';

export interface Log {
  warn(key: MessageKey, facts?: Facts): void;
  /** For a fault in the program or beneath it. Only here does a stack trace appear. */
  error(key: MessageKey, facts: Facts, error: unknown): void;
}

export function logTo(write: (line: string) => void, { t }: Language): Log {
  return {
    warn: (key, facts) => write(t(key, facts)),
    error: (key, facts, error) => write(`${t(key, facts)}\n${error instanceof Error ? error.stack : String(error)}`),
  };
}
