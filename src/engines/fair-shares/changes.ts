import type { Id } from '../../schema/basics.ts';
import type { SuggestedChanges } from '../../schema/fair-shares.ts';
import type { ChoreSettings } from '../../schema/settings.ts';

/** One edit that has other people do a chore. `from` is relieved of it, and `to` takes it on. */
export interface Change {
  kind: 'by_load' | 'join' | 'take_turns' | 'leave' | 'hand_over' | 'replace' | 'go_first';
  from?: Id;
  to?: Id;
  settings: SuggestedChanges;
}

/** The gentlest come first, since the first of equally good changes is suggested. None adds or drops any work. */
export function* changesTo(settings: ChoreSettings, takers: Id[]): Generator<Change> {
  const { assignees, criteria, rotation_pick } = settings;
  const [only] = assignees.length === 1 ? assignees : [];
  const isRotation = criteria === 'rotation';
  const isDoneOnce = isRotation || criteria === 'shared_first';
  const newcomers = takers.filter((member) => !assignees.includes(member));

  if (isRotation && rotation_pick !== 'least_load')
    yield { kind: 'by_load', settings: { rotation_pick: 'least_load' } };
  // Naming people would close it to the others, and to whoever moves in.
  if (settings.anyone) return;
  for (const to of newcomers) {
    if (isDoneOnce) yield { kind: 'join', to, settings: { assignees: [...assignees, to] } };
    for (const from of assignees) {
      yield { kind: only ? 'hand_over' : 'replace', from, to, settings: replacing(settings, from, to) };
    }
    if (only && !isDoneOnce && !settings.schedules) {
      const turns: SuggestedChanges = { assignees: [only, to], criteria: 'rotation', rotation_pick: 'least_load' };
      yield { kind: 'take_turns', from: only, to, settings: turns };
    }
  }
  if (!isDoneOnce || only) return;
  for (const member of assignees) {
    const others = assignees.filter((other) => other !== member);
    yield { kind: 'leave', from: member, settings: { assignees: others } };
    if (isRotation && rotation_pick === 'first' && takers.includes(member)) {
      yield { kind: 'go_first', to: member, settings: { assignees: [member, ...others] } };
    }
  }
}

/** A schedule of their own goes with the share. */
function replacing({ assignees, schedules }: ChoreSettings, from: Id, to: Id): SuggestedChanges {
  const swap = (member: Id): Id => (member === from ? to : member);
  const own = Object.entries(schedules ?? {}).filter(([member]) => member !== to);
  return {
    assignees: assignees.map(swap),
    ...(schedules && { schedules: Object.fromEntries(own.map(([member, schedule]) => [swap(member), schedule])) }),
  };
}
