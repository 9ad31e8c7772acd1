// The one place that calls a device.
import { type Effect, effectOf } from '../engines/home/effects.ts';
import { domainOf, judge, verbOf } from '../engines/home/gate.ts';
import type { CallOutcome, CallResult, OutgoingCall } from '../schema/home/calls.ts';
import type { Link } from './link.ts';
import type { Mirror } from './mirror.ts';
import { Refused } from './trouble.ts';

interface Hands {
  link: Link;
  mirror: Mirror;
  /** How long a device may take to show that it obeyed. */
  patience: number;
}

function ended(outcome: CallOutcome, detail?: string): CallResult {
  return { outcome, detail: detail?.slice(0, 500) ?? null };
}

/** Home Assistant reports success even for a device that it skipped, so only the states show what a call did. */
export async function callDevice(hands: Hands, call: OutgoingCall, allowed: string[]): Promise<CallResult> {
  const { link, mirror } = hands;
  const wiring = await mirror.readWiring().catch(() => undefined);
  if (!wiring || link.ended.aborted) return ended('unreachable');
  const { tier } = judge(call, { allowed, wiring });
  if (tier === 'never' || (tier === 'confirm' && !call.confirmed)) return ended('forbidden');

  const effect = effectOf(call, mirror.states);
  const { service, entities, data } = call;
  try {
    await link.callService({
      domain: domainOf(service),
      service: verbOf(service),
      service_data: data,
      target: { entity_id: entities },
    });
  } catch (error) {
    if (error instanceof Refused) return ended('rejected', error.message);
    // Home Assistant answers only once the device has, so a slow one is still watched.
    if (effect === 'sent') return ended('unknown');
  }
  if (typeof effect === 'string') return ended(effect);
  return ended(await watchFor(effect, hands));
}

async function watchFor(effect: Effect, { link, mirror, patience }: Hands): Promise<CallOutcome> {
  if (effect(mirror.states)) return 'took_effect';
  let stopWatching = (): void => {};
  const seen = new Promise<CallOutcome>((resolve) => {
    stopWatching = mirror.onChange(() => effect(mirror.states) && resolve('took_effect'));
  });
  const givenUp = link.rest(patience).then<CallOutcome, CallOutcome>(
    () => 'no_effect',
    () => 'unknown',
  );
  return Promise.race([seen, givenUp]).finally(stopWatching);
}
