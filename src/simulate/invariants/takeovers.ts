import { DAY } from '../../engines/time/zone.ts';
import type { Id, Instant } from '../../schema/basics.ts';
import { type Invariant, nameOf } from './observation.ts';
import { mondayOf } from './wall-clock.ts';

interface Favour {
  id: Id;
  at: Instant;
  taker: Id;
  owner: Id;
  handedBack: boolean;
  answered: boolean;
  /** It can be answered, but is not counted. */
  standIn: boolean;
}

const ANSWERABLE_FOR = 7 * DAY;

/** Nobody takes part in more counted takeovers in a week than the limit, and a favour is returned once. */
export function takeoverLimit(): Invariant {
  let favours: Favour[] = [];
  return function* (seen) {
    const { time_zone: zone, takeovers_per_week: limit } = seen.after.settings;
    for (const { at, signal } of seen.history) {
      if (signal.type === 'share_handed_back' || signal.type === 'hand_back_undone') {
        const favour = favours.find(({ id }) => id === signal.takeover);
        if (favour) favour.handedBack = signal.type === 'share_handed_back';
      }
      if (signal.type !== 'share_taken_over') continue;
      const { takeover: id, member: taker, owner } = signal;
      favours = favours.filter((favour) => at - favour.at < ANSWERABLE_FOR + DAY);
      if (signal.exchange) {
        const owed = favours.find(
          (one) =>
            one.taker === owner &&
            one.owner === taker &&
            !one.answered &&
            !one.handedBack &&
            at - one.at < ANSWERABLE_FOR,
        );
        if (owed) owed.answered = true;
        else yield { about: nameOf(seen, taker), expected: { favours: 1 }, found: { favours: 0 } };
        continue;
      }
      favours.push({ id, at, taker, owner, handedBack: false, answered: false, standIn: signal.stand_in === true });
      if (signal.stand_in) continue;
      const counted = favours.filter(
        (one) => !one.standIn && (one.answered || !one.handedBack) && mondayOf(zone, one.at) === mondayOf(zone, at),
      );
      for (const member of [taker, owner]) {
        const found = counted.filter((one) => one.taker === member || one.owner === member).length;
        if (found > limit) yield { about: nameOf(seen, member), expected: limit, found };
      }
    }
  };
}
