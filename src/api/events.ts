import type { Hono } from 'hono';
import { unreadBy } from '../engines/messages/post.ts';
import type { Commit } from '../managers/work/households.ts';
import type { Credential } from '../schema/accounts.ts';
import type { Id } from '../schema/basics.ts';
import { EVENTS_PATH } from '../schema/operations.ts';
import { accept } from '../schema/refusals.ts';
import type { HistoryEntry } from '../schema/signals.ts';
import { historyAfter } from '../store/past.ts';
import { historyView } from '../views/history.ts';
import type { Reader } from '../views/wording.ts';
import { Bell } from './bell.ts';
import type { Env, Http, Services } from './context.ts';
import { EventStream, frame } from './event-stream.ts';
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

/** A household's open streams. */
interface Audience {
  bells: Set<Bell>;
  /** The last commit, and how it has been put to each member, which spares most streams reading history. */
  latest?: { commit: Commit; told: Map<Id, string> };
}

interface Follower {
  http: Http;
  services: Services;
  stream: EventStream;
  audience: Audience;
}

/** How far a stream has got. */
interface Cursor {
  sequence: number;
  inbox?: string;
  /** Who it is for, as of `Households.accessStamp`. */
  checked?: { actor: Credential; stamp: number };
}

/** A commit rings a bell, and each stream sends what its cursor lacks, so a live and a resumed stream are the same thing. */
export function addEvents(app: Hono<Env>, services: Services): void {
  const audiences = new Map<Id, Audience>();
  const ringAll = ({ bells }: Audience): void => {
    for (const bell of bells) bell.ring();
  };
  services.households.onCommit((commit) => {
    const audience = audiences.get(commit.household.id);
    if (!audience) return;
    audience.latest = { commit, told: new Map() };
    ringAll(audience);
  });
  services.closing.addEventListener('abort', () => audiences.forEach(ringAll));

  app.get(honoPath(EVENTS_PATH), async (http) => {
    const actor = await identify(http, services);
    const seen = actor.ok
      ? await look({ households: services.households, actor: actor.result }, ({ household }) => accept(household))
      : actor;
    if (!seen.ok)
      return problem(http, await callersLanguage(http, services, actor.ok ? actor.result : undefined), seen.refusal);
    const { id, sequence } = seen.result;
    const asked = http.req.header('Last-Event-ID') ?? http.req.query('after') ?? String(sequence);
    const from = /^\d{1,15}$/.test(asked) ? Number(asked) : Number.POSITIVE_INFINITY;

    const bell = new Bell(HEARTBEAT_MS);
    const stream = new EventStream(bell.ring);
    const audience = audiences.get(id) ?? { bells: new Set() };
    audiences.set(id, audience);
    audience.bells.add(bell);
    const stopWatching = services.households.onOthersCommit(id, bell.ring);
    void follow({ http, services, stream, audience }, bell, from)
      .catch((error: unknown) => logFailure(http, services.log, error))
      .finally(() => {
        stopWatching();
        bell.stop();
        audience.bells.delete(bell);
        if (audience.bells.size === 0) audiences.delete(id);
        stream.close();
      });
    return stream.answer(http);
  });
}

async function follow(follower: Follower, bell: Bell, from: number): Promise<void> {
  const { services, stream } = follower;
  let cursor = await sendNews(follower, { sequence: from });
  if (cursor) await stream.write(frame('ready', {}, cursor.sequence, RECONNECT_MS));
  while (cursor && !services.closing.aborted) {
    const rang = await bell.wait();
    if (stream.isAbandoned || services.closing.aborted) return;
    if (!rang) await stream.write(':\n\n');
    // A sign-out on another server is no commit, and rings no bell.
    if (rang || services.households.store.shared) cursor = await sendNews(follower, cursor);
  }
}

/** Returns nothing if the stream's sign-in has been revoked. */
async function sendNews(follower: Follower, cursor: Cursor): Promise<Cursor | undefined> {
  const { http, services, stream } = follower;
  const { households } = services;
  const { accessStamp: stamp } = households;
  const { checked } = cursor;
  const holds = checked?.stamp === stamp && households.now() < (checked.actor.expires_at ?? Number.POSITIVE_INFINITY);
  const identified = holds ? accept(checked.actor) : await identify(http, services);
  if (!identified.ok) return undefined;
  const actor = identified.result;
  const seen = await look({ households, actor }, accept);
  if (!seen.ok) return undefined;
  const reader = seen.result;
  const { sequence, post } = reader.household;

  let news = lastCommitFor(follower, reader, actor.member, cursor) ?? (await changesSince(follower, reader, cursor));
  // A reminder is raised, and a held message released, with no line in history.
  const unread = unreadBy(reader.household, actor.member);
  const waiting = post.waiting.filter(({ member }) => member === actor.member).length;
  const inbox = `${unread} ${waiting}`;
  if (inbox !== (cursor.inbox ?? inbox)) news += frame('inbox', { unread, waiting });
  if (news) await stream.write(news);
  return { sequence, inbox, checked: { actor, stamp } };
}

/** For a stream that lacks just the last commit. */
function lastCommitFor({ audience }: Follower, reader: Reader, member: Id, cursor: Cursor): string | undefined {
  if (audience.latest?.commit.household !== reader.household) return undefined;
  const { commit, told } = audience.latest;
  const { length } = commit.history;
  if (length > MOST_TO_REPLAY || cursor.sequence + length !== reader.household.sequence) return undefined;
  const news = told.get(member) ?? framesOf(reader, commit.history);
  told.set(member, news);
  return news;
}

async function changesSince({ services }: Follower, reader: Reader, cursor: Cursor): Promise<string> {
  const { id, sequence } = reader.household;
  const behind = sequence - cursor.sequence;
  if (behind < 0 || behind > MOST_TO_REPLAY) return frame('resync', {}, sequence);
  return behind === 0
    ? ''
    : framesOf(reader, await historyAfter(services.households.store, id, cursor.sequence, behind));
}

function framesOf(reader: Reader, entries: HistoryEntry[]): string {
  return entries.map((entry) => frame('change', historyView(reader, entry), entry.sequence)).join('');
}
