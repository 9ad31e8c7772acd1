import { routes } from 'virtual:routes';
import type { z } from 'zod';
import type { InPath } from '../../../src/schema/operation.ts';
import type { OperationId, Operations } from '../../../src/schema/operations.ts';
import type { HistoryFilter, Problem } from '../../../src/schema/views.ts';
import { shownMessages } from '../language/current.ts';
import { noteReachable } from './reach.ts';
import { noteSetback } from './setback.ts';

type Input<Operation> = Operation extends { body: infer Shape } | { query: infer Shape } ? z.input<Shape> : unknown;

/** An operation's path, query and body arguments together, but for the household. */
export type Args<Id extends OperationId> = Record<Exclude<InPath<Operations[Id]['path']>, 'household'>, string> &
  Input<Operations[Id]>;
export type Result<Id extends OperationId> = z.output<Operations[Id]['response']>;
export type Api = <Id extends OperationId>(id: Id, args: Args<Id>) => Promise<Result<Id>>;

/** The server said no, and why. Any other error means that it was not reached. */
export class Refused extends Error {
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(problem.detail);
    this.problem = problem;
  }
}

export function isSignedOut(error: unknown): boolean {
  return error instanceof Refused && error.problem.code === 'not_signed_in';
}

/** The server said "not now": the same request may well succeed later. */
export function isPassing({ problem: { status } }: Refused): boolean {
  return status >= 500 || status === 408 || status === 429;
}

const TIMEOUT_MS = 15_000;

/** `crypto.randomUUID` does not exist on a plain-HTTP address. */
export function requestId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

function request(id: OperationId, household: string, args: object, key?: string): [address: string, init: RequestInit] {
  const { method, path } = routes[id];
  const rest = new Map(Object.entries(args).filter(([, value]) => value !== undefined));
  // Relative, so that the app works under any path prefix.
  const address = `api/v1${path}`.replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = name === 'household' ? household : rest.get(name);
    rest.delete(name);
    return encodeURIComponent(value);
  });
  // The server knows a member's language, but not the one that was chosen before signing in.
  const wish = { 'Accept-Language': document.documentElement.lang };
  if (method === 'get')
    return [rest.size > 0 ? `${address}?${new URLSearchParams([...rest])}` : address, { headers: wish }];
  const headers = { ...wish, 'Content-Type': 'application/json', 'Idempotency-Key': key ?? requestId() };
  const body = method === 'delete' ? undefined : JSON.stringify(Object.fromEntries(rest));
  return [address, { method: method.toUpperCase(), headers, body }];
}

/** For a link, so that the browser streams it to a file. */
export function historyCsvAddress(household: string, filter: HistoryFilter): string {
  const [address] = request('list_history', household, filter);
  return address.replace(/\?|$/, '.csv$&');
}

/** `key` is for a command that may have been sent before. */
export function apiFor(household: string, key?: string): Api {
  return async (id, args) => {
    const [address, init] = request(id, household, args, key);
    const send = (): Promise<Response> => fetch(address, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) });
    // A command whose answer was lost is sent once more: its key makes the server answer it instead of redoing it.
    return answerTo(household && init.method ? send().catch(send) : send());
  };
}

/** Any other page of a proxy's means that the server is away. This one would come again at every try. */
function isProxyLimit({ status, headers }: Response): boolean {
  return status === 413 && !headers.get('Content-Type')?.startsWith('application/problem+json');
}

function proxyProblem({ status, statusText }: Response): Problem {
  const detail = shownMessages()?.offline.tooLargeForProxy ?? statusText;
  return { type: 'about:blank', title: statusText, status, code: 'too_large', detail, request_id: '' };
}

export async function answerTo<Answer>(sent: Promise<Response>): Promise<Answer> {
  try {
    const response = await sent;
    if (isProxyLimit(response)) throw new Refused(proxyProblem(response));
    const answer = await response.json();
    if (!response.ok) throw typeof answer?.detail === 'string' ? new Refused(answer) : new Error(response.statusText);
    noteReachable(true);
    return answer;
  } catch (error) {
    noteReachable(error instanceof Refused);
    noteSetback(error instanceof Refused && error.problem.status === 503 ? error.problem.detail : undefined);
    throw error;
  }
}

/** For the operations that belong to no household. */
export const api: Api = apiFor('');
