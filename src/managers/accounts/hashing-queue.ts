// A hash takes a core and 32 MB for a good part of a second, on the four threads that files and DNS need too. So at most
// two run at once: one for strangers, and one for those whom a household knows, who thus never wait behind a stranger.
import { type Answer, accept, refuse } from '../../schema/refusals.ts';
import { Turnstile } from '../work/turnstile.ts';
import { hashPassword } from './secrets.ts';

const WAITING_FOR_ONE = 12;
const BUSY_SECONDS = 5;

/** Callers take turns, so a busy one delays each other by a single hash. */
export class Lane {
  readonly #room: number;
  readonly #callers = new Turnstile();
  readonly #hasher = new Turnstile();
  readonly #waiting = new Map<string, number>();
  #all = 0;

  constructor(room: number) {
    this.#room = room;
  }

  async run<Result>(caller: string, hash: () => Promise<Answer<Result>>): Promise<Answer<Result>> {
    if (this.#all >= this.#room || (this.#waiting.get(caller) ?? 0) >= WAITING_FOR_ONE)
      return refuse({ code: 'passwords_busy', seconds: BUSY_SECONDS });
    this.#count(caller, 1);
    try {
      return await this.#callers.run(caller, () => this.#hasher.run('', hash));
    } finally {
      this.#count(caller, -1);
    }
  }

  #count(caller: string, change: number): void {
    const waiting = (this.#waiting.get(caller) ?? 0) + change;
    this.#all += change;
    if (waiting > 0) this.#waiting.set(caller, waiting);
    else this.#waiting.delete(caller);
  }
}

/** A caller is an address. */
export const strangersLane = new Lane(48);
/** A caller is a household. */
export const householdsLane = new Lane(Number.POSITIVE_INFINITY);

export function hashInTurn(household: string, password: string): Promise<Answer<string>> {
  return householdsLane.run(household, async () => accept(await hashPassword(password)));
}
