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

export function errorText(error: unknown): string {
  return (error instanceof Error && error.message) || errorCode(error) || String(error);
}
