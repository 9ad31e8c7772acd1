import type { Facts, MessageKey } from './translate.ts';

/** A fault that the operator can put right, such as a port in use. It is shown as one sentence, with no stack trace. */
export class Failure extends Error {
  constructor(
    readonly key: MessageKey,
    readonly facts: Facts = {},
  ) {
    super(key);
  }
}

/** The short code that Node, SQLite and PostgreSQL put on their errors. */
export function errorCode(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

/** As Node, SQLite and PostgreSQL each say it. */
export function isDiskFull(error: unknown): boolean {
  return ['ENOSPC', 'EDQUOT', 'SQLITE_FULL', 'SQLITE_IOERR_SHMSIZE', '53100'].includes(errorCode(error));
}

export function errorText(error: unknown): string {
  return (error instanceof Error && error.message) || errorCode(error) || String(error);
}
