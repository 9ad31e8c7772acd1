// One request to a service. No error leaves this file, because an error can quote the address, and that a token.
import { errorCode } from '../locales/failure.ts';
import type { Line, Setback } from './outgoing.ts';

export interface Answered {
  result: 'answered';
  status: number;
  /** Undefined unless it was JSON. */
  body: unknown;
  retryAfter: number | undefined;
}

const NEVER_CONNECTED = /^(ECONNREFUSED|ENOTFOUND|EAI_\w+|UND_ERR_CONNECT_TIMEOUT)$|CERT|^UNABLE_TO_VERIFY/;

function neverConnected(error: unknown): boolean {
  if (error instanceof AggregateError) return error.errors.every(neverConnected);
  if (!(error instanceof Error)) return false;
  const whileConnecting = 'syscall' in error && error.syscall === 'connect';
  return whileConnecting || NEVER_CONNECTED.test(errorCode(error)) || neverConnected(error.cause);
}

/** Runs `act` with a signal that fires at the line's timeout, or at shutdown. */
export async function within<Result>(
  { timeout, signal }: Omit<Line, 'url'>,
  act: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  // Not AbortSignal.any, which on Node 20 lets the collector take a timeout before it fires.
  const controller = new AbortController();
  const abort = (): void => controller.abort();
  const timer = setTimeout(abort, timeout);
  signal.addEventListener('abort', abort);
  if (signal.aborted) abort();
  try {
    return await act(controller.signal);
  } finally {
    clearTimeout(timer);
    signal.removeEventListener('abort', abort);
  }
}

export function lost(mayHaveGone: boolean, { signal }: Pick<Line, 'signal'>): Setback {
  if (!mayHaveGone) return { result: 'later', trouble: { code: 'no_connection' } };
  return { result: 'unknown', trouble: { code: signal.aborted ? 'interrupted' : 'no_answer' } };
}

/** In milliseconds. The header's other form, a date, is left to the usual back-off. */
export function readRetryAfter(header: string | null | undefined): number | undefined {
  return header && /^\d{1,9}$/.test(header) ? Number(header) * 1000 : undefined;
}

export function call(line: Line, path: string, request: RequestInit): Promise<Answered | Setback> {
  return within(line, async (signal) => {
    try {
      const response = await (line.fetch ?? fetch)(line.url + path, { ...request, signal, redirect: 'manual' });
      const body: unknown = await response.json().catch(() => undefined);
      const retryAfter = readRetryAfter(response.headers.get('Retry-After'));
      return { result: 'answered', status: response.status, body, retryAfter };
    } catch (error) {
      return lost(!neverConnected(error), line);
    }
  });
}

/** What a status other than success means, where the service's own error says no more. */
export function setbackOf(status: number, after?: number, number: number = status): Setback {
  if (status === 429) return { result: 'later', trouble: { code: 'rate_limited', number }, after };
  if (status >= 500) return { result: 'unknown', trouble: { code: 'service_error', number } };
  return {
    result: 'failed',
    trouble: { code: status === 401 || status === 403 ? 'bad_credentials' : 'rejected', number },
  };
}
