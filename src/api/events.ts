import type { Hono } from 'hono';
import { type SSEStreamingApi, streamSSE } from 'hono/streaming';
import { unreadBy } from '../engines/messages/post.ts';
import type { Id } from '../schema/basics.ts';
import { EVENTS_PATH } from '../schema/operations.ts';
import { accept } from '../schema/refusals.ts';
import { historyAfter } from '../store/past.ts';
import { historyView } from '../views/history.ts';
import type { Env, Http, Services } from './context.ts';
import { callersLanguage } from './languages.ts';
import { look } from './look.ts';
import { problem } from './problems.ts';
import { logFailure } from './requests.ts';
import { honoPath } from './routes.ts';
import { identify } from './sign-in.ts';

/** Shorter than the idle time after which proxies hang up. */
const HEARTBEAT_MS = 25_000;
const RECONNECT_MS = 1000;
const MOST_TO_REPLAY = 1000;

/** Wakes one stream. A ring while it is busy sending is remembered. */
class Bell {
  #rung = false;
  #wake: (() => void) | undefined;

  readonly ring = (): void => {
    this.#rung = true;
    this.#wake?.();
  };

  /** True if it rang, false if the time ran out. */
  async wait(milliseconds: number): Promise<boolean> {
    if (!this.#rung) {
      let timeout: NodeJS.Timeout | undefined;
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
        timeout = setTimeout(resolve, milliseconds);
      });
      clearTimeout(timeout);
    }
    const rung = this.#rung;
    this.#rung = false;
    return rung;
  }
}

/** A commit only rings a bell; what is sent is read from history, so a live and a resumed stream are the same thing. */
export function addEvents(app: Hono<Env>, services: Services): void {
  const bells = new Map<Id, Set<Bell>>();
  const ringAll = (listening: Iterable<Bell> = []): void => {
    for (const bell of listening) bell.ring();
  };
  services.households.onCommit(({ household }) => ringAll(bells.get(household.id)));
  services.closing.addEventListener('abort', () => [...bells.values()].forEach(ringAll));

  app.get(honoPath(EVENTS_PATH), async (http) => {
    const actor = await identify(http, services);
    const seen = actor.ok
      ? await look({ ...services, actor: actor.result }, ({ household }) => accept(household))
      : actor;
    if (!seen.ok)
      return problem(http, await callersLanguage(http, services, actor.ok ? actor.result : undefined), seen.refusal);
    const { id, sequence } = seen.result;
    const asked = http.req.header('Last-Event-ID') ?? http.req.query('after') ?? String(sequence);

    http.header('X-Accel-Buffering', 'no');
    return streamSSE(http, async (stream) => {
      const bell = new Bell();
      const listening = bells.get(id) ?? new Set();
      bells.set(id, listening.add(bell));
      stream.onAbort(bell.ring);
      const stopWatching = services.households.onOthersCommit(id, bell.ring);
      try {
        await follow(http, services, stream, bell, /^\d{1,15}$/.test(asked) ? Number(asked) : Number.POSITIVE_INFINITY);
      } catch (error) {
        logFailure(http, services.log, error);
      } finally {
        stopWatching();
        listening.delete(bell);
        if (listening.size === 0) bells.delete(id);
      }
    });
  });
}

/** How far a stream has got. */
interface Cursor {
  sequence: number;
  inbox?: string;
}

async function follow(
  http: Http,
  services: Services,
  stream: SSEStreamingApi,
  bell: Bell,
  from: number,
): Promise<void> {
  let cursor = await sendNews(http, services, stream, { sequence: from });
  if (cursor) await stream.writeSSE({ event: 'ready', id: String(cursor.sequence), data: '{}', retry: RECONNECT_MS });
  while (cursor && !services.closing.aborted) {
    const rang = await bell.wait(HEARTBEAT_MS);
    if (stream.aborted || services.closing.aborted) return;
    if (!rang) await stream.write(':\n\n');
    // A sign-out on another server is no commit, and rings no bell.
    if (rang || services.households.store.shared) cursor = await sendNews(http, services, stream, cursor);
  }
}

/** Returns nothing if the stream's sign-in has been revoked. */
async function sendNews(
  http: Http,
  services: Services,
  stream: SSEStreamingApi,
  cursor: Cursor,
): Promise<Cursor | undefined> {
  const actor = await identify(http, services);
  const seen = actor.ok ? await look({ ...services, actor: actor.result }, accept) : actor;
  if (!actor.ok || !seen.ok) return undefined;
  const reader = seen.result;
  const { id, sequence, post } = reader.household;

  const behind = sequence - cursor.sequence;
  if (behind < 0 || behind > MOST_TO_REPLAY) {
    await stream.writeSSE({ event: 'resync', id: String(sequence), data: '{}' });
  } else {
    for (const entry of await historyAfter(services.households.store, id, cursor.sequence, behind)) {
      await stream.writeSSE({
        event: 'change',
        id: String(entry.sequence),
        data: JSON.stringify(historyView(reader, entry)),
      });
    }
  }
  // A reminder is raised, and a held message released, with no line in history.
  const { member } = actor.result;
  const inbox = JSON.stringify({
    unread: unreadBy(reader.household, member),
    waiting: post.waiting.filter((message) => message.member === member).length,
  });
  if (inbox !== (cursor.inbox ?? inbox)) await stream.writeSSE({ event: 'inbox', data: inbox });
  return { sequence, inbox };
}
