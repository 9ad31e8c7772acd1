// A call is asked for by entity id, perhaps on a server that cannot hear the home, and is shown by name.
import type { Call } from '../../schema/home/calls.ts';
import type { Home, States } from '../../schema/home/state.ts';
import type { Household } from '../../schema/records.ts';
import type { HomeDraft } from './draft.ts';
import { labelOf } from './readings.ts';

/** Of devices that were called earlier, for the log. */
const OLD_NAMES_KEPT = 100;

/** The targets of the chores' and rewards' calls. */
export function carriedEntities({ chores, shop }: Household): string[] {
  return [...chores, ...shop.rewards].flatMap(({ settings }) => settings.call?.entity ?? []);
}

export function labelFor({ names }: Home, entities: string[]): string {
  return entities.map((entity) => names[entity] ?? entity).join(', ');
}

/** For a call that was recorded before its devices' names were known. */
export function named(home: Home, call: Call): Call {
  return call.label === call.entities.join(', ') ? { ...call, label: labelFor(home, call.entities) } : call;
}

export function learnNames({ home, household }: HomeDraft, states: States): void {
  const waiting = [...home.held, ...home.outgoing];
  const wanted = [
    ...waiting.flatMap(({ entities }) => entities),
    ...Object.keys(home.names).slice(0, OLD_NAMES_KEPT),
    ...carriedEntities(household),
  ];
  home.names = Object.fromEntries(wanted.map((entity) => [entity, labelOf(states, entity)]));
  for (const call of waiting) call.label = labelFor(home, call.entities);
}
