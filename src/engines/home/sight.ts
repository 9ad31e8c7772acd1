import type { Instant } from '../../schema/basics.ts';
import type { Appliance, HomeSettings, Housekeeping } from '../../schema/home/settings.ts';
import { HOME_DEFAULTS } from '../../schema/home/settings.ts';
import type { EntityState, Home, Sight, States } from '../../schema/home/state.ts';
import { heard, labelOf, numberIn } from './readings.ts';
import { setpointIn } from './thermostats.ts';

/** Reduces the home to what the rules tell apart. While housekeeping is off, that is only who is focusing. */
export function sightOf({ housekeeping, focus_when }: HomeSettings, home: Home, states: States): Sight {
  const settings = housekeeping.enabled ? housekeeping : HOME_DEFAULTS.housekeeping;
  // A yes covers the way back, even for a thermostat that is no longer listed.
  const watched = [
    ...[...settings.thermostats, ...home.setbacks].map(({ entity }) => entity),
    ...[...home.held, ...home.outgoing].flatMap(({ reason, entities }) => (reason === 'setback' ? entities : [])),
  ];
  const thermostats = watched.flatMap((entity) => {
    const reading = heard(states, entity);
    return reading ? [[entity, { mode: reading.state, setpoint: setpointIn(reading.attributes) }] as const] : [];
  });
  const occupancy = occupancyOf(settings, states);
  const isEmpty = occupancy.occupancy === 'empty';
  return {
    ...occupancy,
    approaching: isEmpty && isApproaching(settings, states),
    arrivals: isEmpty ? arrivalsIn(settings, states) : [],
    thermostats: Object.fromEntries(thermostats),
    appliances: Object.fromEntries(
      keyed(settings.appliances).map(([key, appliance]) => [
        key,
        activityOf(appliance, heard(states, appliance.entity)),
      ]),
    ),
    focusing: Object.keys(focus_when).filter((member) => states[focus_when[member] ?? '']?.state === 'on'),
  };
}

/** Keyed by entity, so that renaming an appliance loses no cycle. A washer-dryer may have two on one entity. */
export function keyed(appliances: Appliance[]): [string, Appliance][] {
  return appliances.map((appliance, index) => {
    const earlier = appliances.slice(0, index).filter(({ entity }) => entity === appliance.entity);
    return [`${appliance.entity}/${earlier.length}`, appliance];
  });
}

/** The smallest zone names the state, so one inside the home zone would hide `home`. */
function isHome(reading: EntityState | undefined): boolean {
  const zones = reading?.attributes.in_zones;
  return reading?.state === 'home' || (Array.isArray(zones) && zones.includes('zone.home'));
}

function occupancyOf(
  { people, guests, guests_when }: Housekeeping,
  states: States,
): Pick<Sight, 'occupancy' | 'because_of'> {
  const as = (occupancy: Sight['occupancy'], entities: string[] = []): Pick<Sight, 'occupancy' | 'because_of'> => ({
    occupancy,
    because_of: entities.map((entity) => labelOf(states, entity)),
  });
  if (people.length === 0) return as('untracked');
  const home = people.filter((person) => isHome(heard(states, person)));
  if (home.length > 0) return as('home', home);
  if (guests || (guests_when !== null && states[guests_when]?.state === 'on')) return as('guests');
  const silent = [...people, ...(guests_when === null ? [] : [guests_when])].filter((entity) => !heard(states, entity));
  return silent.length > 0 ? as('unheard', silent) : as('empty');
}

function isApproaching({ proximity }: Housekeeping, states: States): boolean {
  return proximity.some(({ entity, distance, within }) => {
    if (states[entity]?.state !== 'towards') return false;
    const away = distance === undefined ? undefined : numberIn(states[distance]?.state);
    return away === undefined || within === undefined || away <= within;
  });
}

function arrivalsIn({ calendars }: Housekeeping, states: States): Instant[] {
  return calendars.flatMap(({ entity, back_at, matching }) =>
    (states[entity]?.events ?? [])
      .filter(({ summary }) => matching === null || summary.toLowerCase().includes(matching.toLowerCase()))
      .map((event) => event[back_at]),
  );
}

function activityOf(
  { running = [], finished = [], above }: Appliance,
  reading: EntityState | undefined,
): Sight['appliances'][string] {
  if (!reading) return 'other';
  if (above === undefined) {
    // Integrations have changed the case of these values between releases.
    const isAmong = (values: string[]): boolean =>
      values.some((value) => value.toLowerCase() === reading.state.toLowerCase());
    if (isAmong(running)) return 'running';
    return isAmong(finished) ? 'finished' : 'other';
  }
  const power = numberIn(reading.state);
  if (power === undefined) return 'other';
  return power * (reading.attributes.unit_of_measurement === 'kW' ? 1000 : 1) > above ? 'running' : 'still';
}
