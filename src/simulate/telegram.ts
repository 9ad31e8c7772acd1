import { z } from 'zod';
import type { Line } from '../channels/outgoing.ts';
import { forMember } from '../managers/channels/access.ts';
import { tie } from '../managers/channels/linking.ts';
import { setUpTelegram } from '../managers/channels/set-up.ts';
import type { Households } from '../managers/work/households.ts';
import type { Actor } from '../schema/accounts.ts';
import type { Id, Instant } from '../schema/basics.ts';
import type { Receipt } from '../schema/commands.ts';
import { type Answer, accept } from '../schema/refusals.ts';
import { type OutboxRow, rowsBeingSent } from '../store/outbox.ts';
import type { Store } from '../store/tables.ts';

/** `down` and `busy` take no message. `silent` and `failing` take it, and do not say so. */
export const TelegramState = z.enum(['up', 'down', 'busy', 'silent', 'failing']);
export type TelegramState = z.infer<typeof TelegramState>;

const BOT = { id: 1, username: 'simulated_bot' };
const BUSY_FOR_SECONDS = 900;

/** A message that Telegram took. Its row is undefined if the outbox did not have one as being sent. */
export interface Arrival {
  member: Id;
  at: Instant;
  row: OutboxRow | undefined;
}

/** Stands where the network would, behind the real outbox and the real client. A member's chat is their id. */
export class SimulatedTelegram {
  state: TelegramState = 'up';
  /** Since this was last emptied. */
  readonly arrivals: Arrival[] = [];
  /** Whom each of them was for, since this was last emptied. */
  reached: Id[] = [];
  readonly line: Line = {
    url: 'simulated:',
    timeout: 60_000,
    signal: new AbortController().signal,
    fetch: (url, request) => this.#answer(url, request),
  };
  readonly #attempts = new Set<string>();

  constructor(
    private readonly store: Store,
    private readonly now: () => Instant,
  ) {}

  async link(households: Households, admin: Actor, name: string): Promise<Answer<Receipt>> {
    const setUp = await setUpTelegram(households, admin, { bot_token: 'simulated' }, this.line);
    if (!setUp.ok) return setUp;
    return forMember(households, admin, name, async (work, { id }) => {
      await tie(work, households.store, id, { channel: 'telegram', address: id, label: name });
      return accept({ member: id });
    });
  }

  async #answer(url: string, { body }: RequestInit): Promise<Response> {
    if (url.endsWith('/getMe')) return Response.json({ ok: true, result: BOT });
    const { state } = this;
    const member = (JSON.parse(String(body)) as { chat_id: Id }).chat_id;
    const row = await this.#rowFor(member);
    if (state === 'down') throw Object.assign(new Error(state), { code: 'ECONNREFUSED' });
    if (state === 'busy') return Response.json({ parameters: { retry_after: BUSY_FOR_SECONDS } }, { status: 429 });
    this.reached.push(member);
    this.arrivals.push({ member, at: this.now(), row });
    if (state === 'silent') throw Object.assign(new Error(state), { code: 'ECONNRESET' });
    return state === 'failing' ? Response.json({}, { status: 502 }) : Response.json({ ok: true, result: {} });
  }

  /** Nothing in a request says which message it is, and two may have the same words. */
  async #rowFor(member: Id): Promise<OutboxRow | undefined> {
    const attemptOf = ({ id, attempts }: OutboxRow): string => `${id}/${attempts}`;
    const rows = await rowsBeingSent(this.store);
    const row = rows.find((row) => row.member === member && !this.#attempts.has(attemptOf(row)));
    if (row) this.#attempts.add(attemptOf(row));
    return row;
  }
}
