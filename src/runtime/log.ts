import type { Facts, Language, MessageKey } from '../locales/translate.ts';

/** Each level also lets through those before it. */
export const LOG_LEVELS = ['error', 'warn', 'info', 'debug'] as const;
export const LOG_FORMATS = ['json', 'text'] as const;
export type LogLevel = (typeof LOG_LEVELS)[number];
export type LogFormat = (typeof LOG_FORMATS)[number];

export interface Log {
  /** For a fault in the program or beneath it. Only here does a stack trace appear. */
  error(key: MessageKey, facts: Facts, error: unknown): void;
  warn(key: MessageKey, facts?: Facts): void;
  info(key: MessageKey, facts?: Facts): void;
  debug(key: MessageKey, facts?: Facts): void;
  /** Spares a caller the work of gathering facts for a line that would be dropped. */
  shows(level: LogLevel): boolean;
}

export interface LogSettings {
  format?: LogFormat;
  level?: LogLevel;
}

interface Entry {
  time: string;
  level: LogLevel;
  event: string;
  message: string;
  fields: Facts;
  stack?: string;
}

export function logTo(
  write: (line: string) => void,
  language: Language,
  { format = 'text', level: finest = 'warn' }: LogSettings = {},
): Log {
  const shown = LOG_LEVELS.slice(0, LOG_LEVELS.indexOf(finest) + 1);
  const shows = (level: LogLevel): boolean => shown.includes(level);
  const add = (level: LogLevel, key: MessageKey, fields: Facts = {}, stack?: string): void => {
    if (!shows(level)) return;
    const event = key.replace(/\blog\./, '');
    const entry = { time: new Date().toISOString(), level, event, message: word(language, key, fields), fields, stack };
    write(format === 'json' ? oneLine(JSON.stringify(entry)) : asText(entry));
  };
  return {
    error: (key, facts, error) => add('error', key, facts, (error instanceof Error && error.stack) || String(error)),
    warn: (key, facts) => add('warn', key, facts),
    info: (key, facts) => add('info', key, facts),
    debug: (key, facts) => add('debug', key, facts),
    shows,
  };
}

/** Whoever logs is often already dealing with a fault, so a missing fact must not raise another. */
function word({ t }: Language, key: MessageKey, facts: Facts): string {
  try {
    return t(key, facts);
  } catch {
    return key;
  }
}

/** Only an entry starts at the margin, so an error's own text cannot pass for one. */
function asText({ time, level, message, fields, stack }: Entry): string {
  const request = fields.request_id ? ` [${fields.request_id}]` : '';
  const trace = stack?.split('\n').map((line) => `  ${line}`) ?? [];
  return [`${time} ${level.toUpperCase().padEnd(5)} ${message}${request}`, ...trace].map(oneLine).join('\n');
}

/** Escapes what would break a line, steer a terminal or turn text around. The escapes are JSON's. */
function oneLine(text: string): string {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, escaped);
}
