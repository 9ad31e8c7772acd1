import { domainOf } from '../engines/home/gate.ts';
import type { Wiring } from '../schema/home/calls.ts';
import type { EntityState, States } from '../schema/home/state.ts';

/** A light from one of these runs whatever it was wired to. */
const DISGUISING_PLATFORMS = ['switch_as_x', 'switch', 'template'];
/** Their `entity_id` says what they set or watch. An admin who lists a scene vouches for it whole. */
const NOT_GROUPS = ['scene', 'sensor', 'binary_sensor', 'zone', 'person'];

/** What Home Assistant's registry says of its entities. */
export interface Registry {
  /** The integration behind each. */
  platforms: Record<string, string>;
  /** For one that shows a switch as something else, that switch. */
  madeFrom: Record<string, string>;
}

export function membersOf(reading: EntityState | undefined): string[] {
  const members = [reading?.attributes.entity_id, reading?.attributes.group_entities].flat();
  return members.filter((member) => typeof member === 'string');
}

export function wiringOf(states: States, { platforms, madeFrom }: Registry): Wiring {
  const wiring: Wiring = {};
  const connect = (from: string, to: string[]): void => {
    if (to.length > 0)
      wiring[from] = { ...wiring[from], reaches: [...new Set([...(wiring[from]?.reaches ?? []), ...to])] };
  };
  for (const [entity, reading] of Object.entries(states)) {
    if (!NOT_GROUPS.includes(domainOf(entity))) connect(entity, membersOf(reading));
  }
  for (const [entity, platform] of Object.entries(platforms)) {
    if (domainOf(entity) === 'light' && DISGUISING_PLATFORMS.includes(platform))
      wiring[entity] = { ...wiring[entity], disguised: true };
  }
  // A switch that is also shown as a lock opens that lock.
  for (const [entity, source] of Object.entries(madeFrom)) {
    connect(entity, [source]);
    connect(source, [entity]);
  }
  return wiring;
}
