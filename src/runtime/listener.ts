// What the two kinds of listener share.
import type { Incoming } from '../channels/incoming.ts';
import type { Language } from '../locales/translate.ts';
import { reportListening } from '../managers/channels/listening.ts';
import { backOff } from '../managers/channels/sending.ts';
import type { Households } from '../managers/work/households.ts';
import type { Id } from '../schema/basics.ts';
import type { ChatChannel, Trouble } from '../schema/channels.ts';
import type { ChannelRecord } from '../store/channels.ts';
import type { Clock } from './clock.ts';
import type { Log } from './log.ts';
import type { Outside } from './outside.ts';

export interface Ears {
  households: Households;
  outside: Outside;
  clock: Clock;
  log: Log;
  /** The operator's, for the log. */
  language: Language;
  hear(household: Id, incoming: Incoming): Promise<boolean>;
  /** An action of any notification of the home's. It never throws. */
  hearTap(household: Id, action: string): Promise<void>;
}

/** How one turn went. Without `rest`, the next follows at once, or after trouble, with back-off. */
export interface Turn {
  trouble?: Trouble;
  /** The least wait that the service asked for. */
  after?: number;
  rest?: number;
}

function sleep(clock: Clock, length: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const rise = (): void => {
      cancel();
      signal.removeEventListener('abort', rise);
      resolve();
    };
    const cancel = clock.alarm(clock.now() + length, async () => rise());
    signal.addEventListener('abort', rise);
  });
}

/** Takes turns until told to stop, and keeps the channel's health up to date. It never throws. */
export async function keepListening(
  { households, clock, log }: Ears,
  via: ChannelRecord<ChatChannel>,
  signal: AbortSignal,
  takeTurn: () => Promise<Turn>,
): Promise<void> {
  let failing = via.listening_fails;
  let failures = 0;
  while (!signal.aborted) {
    let turn: Turn;
    try {
      turn = await takeTurn();
      if (signal.aborted) return;
      if (turn.trouble || failing) await reportListening(households, via, turn.trouble ?? null);
      failing = turn.trouble !== undefined;
    } catch (error) {
      log.error('channels.log.listen_failed', { household: via.household, channel: via.channel }, error);
      turn = { trouble: { code: 'own_fault' } };
      failing = true;
      // If it is the database that has failed, the log is all there is.
      await reportListening(households, via, { code: 'own_fault' }).catch(() => {});
    }
    failures = turn.trouble ? failures + 1 : 0;
    const wait = turn.rest ?? (turn.trouble ? backOff(failures, turn.after) : 0);
    if (wait > 0 && !signal.aborted) await sleep(clock, wait, signal);
  }
}
