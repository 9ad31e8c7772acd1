// What the home reports, and what came of a call, are written like any command.
import { dequal } from 'dequal/lite';
import { begin, end } from '../../engines/home/calls.ts';
import { homeFocusUntil, keepHouse } from '../../engines/home/housekeeping.ts';
import { learnNames } from '../../engines/home/names.ts';
import type { Id } from '../../schema/basics.ts';
import type { Call, CallResult, OutgoingCall, Wiring } from '../../schema/home/calls.ts';
import type { States } from '../../schema/home/state.ts';
import { type Answer, accept } from '../../schema/refusals.ts';
import type { Households } from '../work/households.ts';
import { changeHome } from './change.ts';

export interface Report {
  states: States;
  wiring: Wiring;
  /** The first since the connection was made. */
  afterBreak: boolean;
}

/** Resolves to the calls to make now. They are stored as begun, so that none is ever made twice. */
export function reportHome(
  households: Households,
  id: Id,
  { states, wiring, afterBreak }: Report,
): Promise<Answer<OutgoingCall[]>> {
  return households.transact(id, (work) => {
    if (!dequal(wiring, work.household.wiring)) work.change({ wiring });
    const { sight, begun } = changeHome(work, (draft) => {
      learnNames(draft, states);
      return { sight: keepHouse(draft, states, afterBreak), begun: begin(draft) };
    });
    for (const member of work.household.members) {
      const home_focus_until = homeFocusUntil(member, sight, work.now);
      if (home_focus_until !== member.home_focus_until) work.changeMember(member.id, () => ({ home_focus_until }));
    }
    return accept(begun);
  });
}

export function reportCall(households: Households, id: Id, call: Call, result: CallResult): Promise<Answer<undefined>> {
  return households.transact(id, (work) => {
    const isAwaited = work.household.home.outgoing.some(({ number }) => number === call.number);
    if (isAwaited) changeHome(work, (draft) => end(draft, call, result));
    return accept(undefined);
  });
}
