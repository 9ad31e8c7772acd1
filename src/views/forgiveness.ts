import { contextOf, revise, tallyOf } from '../engines/chores/draft.ts';
import { type Forgiveness, forgive } from '../engines/chores/forgive.ts';
import { usesPoints } from '../engines/points/players.ts';
import type { ForgivenessView } from '../schema/mending.ts';
import type { Reader } from './wording.ts';

/** Runs the real rules on copies. */
export function forgivenessView({ household, now }: Reader, forgiveness: Forgiveness): ForgivenessView {
  const context = contextOf(household, now);
  const players = forgiveness.members.filter((member) => usesPoints(household, member));
  const view = {
    from: forgiveness.first_day,
    until: forgiveness.last_day,
    misses: 0,
    streaks: 0,
    penalties: 0,
    spared: 0,
  };
  for (const before of household.chores) {
    const { chore, signals, result } = revise(before, context, (draft) => forgive(draft, forgiveness));
    const undone = signals.filter((signal) => signal.type === 'miss_undone');
    view.misses += undone.length;
    view.penalties += undone.filter(({ member, penalty }) => penalty > 0 && players.includes(member)).length;
    view.streaks += players.filter((member) => tallyOf(chore, member).streak > tallyOf(before, member).streak).length;
    view.spared += result;
  }
  return view;
}
