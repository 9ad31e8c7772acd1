// The empty house: lights off and the heating question once for each absence, and the heating back when it ends.
import type { Instant } from '../../schema/basics.ts';
import type { DueBack } from '../../schema/home/signals.ts';
import type { Home, Sight, States } from '../../schema/home/state.ts';
import type { Household } from '../../schema/records.ts';
import { afterInstant } from '../time/duration.ts';
import { dropHousekeeping, type Request, request } from './calls.ts';
import type { HomeDraft } from './draft.ts';
import { heard, labelOf } from './readings.ts';
import { forgetSetback, isAt, setbackFor } from './thermostats.ts';

export interface Wait {
  why: DueBack;
  /** Null for as long as someone keeps approaching. */
  until: Instant | null;
}

export function graceEnd({ settings }: Household, { empty_since }: Home): Instant | undefined {
  return empty_since === null ? undefined : afterInstant(settings.time_zone, empty_since, settings.housekeeping.grace);
}

/** Whether someone is due back now. */
export function waitAt({ settings }: Household, { expected, sight }: Home, now: Instant): Wait | undefined {
  const { time_zone: zone, housekeeping } = settings;
  const times = [
    ...Object.values(expected).map((at) => ({ why: 'expected', at }) as const),
    ...(sight?.arrivals ?? []).map((at) => ({ why: 'calendar', at }) as const),
  ];
  for (const { why, at } of times) {
    const until = afterInstant(zone, at, housekeeping.grace);
    if (afterInstant(zone, at, housekeeping.due_back_within, -1) <= now && now < until) return { why, until };
  }
  return sight?.approaching ? { why: 'approaching', until: null } : undefined;
}

/** `wasEmpty` is how the house was last seen, perhaps before a break in the connection. */
export function followAbsence(draft: HomeDraft, sight: Sight, states: States, wasEmpty: boolean): void {
  const { home, household, now, signals } = draft;
  const { occupancy } = sight;
  if (occupancy === 'empty' && home.empty_since === null) {
    home.empty_since = now;
    if (home.absence !== 'kept') signals.push({ type: 'house_emptied', again: wasEmpty });
  } else if (occupancy !== 'empty') {
    home.empty_since = null;
    if (wasEmpty || (occupancy === 'home' && home.absence !== null))
      signals.push({ type: 'house_occupied', occupancy, labels: sight.because_of });
  }
  if (occupancy === 'home' || occupancy === 'guests') dropHousekeeping(draft, occupancy);
  if (occupancy === 'home') {
    home.absence = null;
    for (const setback of home.setbacks.filter(({ owed }) => !owed)) {
      setback.owed = true;
      if (!sight.thermostats[setback.entity]) signals.push({ type: 'restore_waited', label: setback.label });
    }
  }
  restore(draft, sight, states);

  if (home.absence === 'kept' || now < (graceEnd(household, home) ?? Number.POSITIVE_INFINITY)) return;
  const wait = waitAt(household, home, now);
  if (wait && home.absence === null) signals.push({ type: 'housekeeping_waited', why: wait.why });
  home.absence = wait ? 'waiting' : 'kept';
  if (!wait) keep(draft, states);
}

function keep(draft: HomeDraft, states: States): void {
  const { household, signals } = draft;
  const { lights, thermostats } = household.settings.housekeeping;
  const requests: Request[] = [];
  for (const entity of lights) {
    const [reading, label] = [heard(states, entity), labelOf(states, entity)];
    if (!reading) signals.push({ type: 'device_left', label, why: 'unheard' });
    if (reading?.state === 'on')
      requests.push({ service: 'light.turn_off', entities: [entity], data: {}, label, reason: 'lights', cause: null });
  }
  for (const thermostat of thermostats) {
    const { entity } = thermostat;
    const [reading, label] = [heard(states, entity), labelOf(states, entity)];
    const data = reading ? setbackFor(thermostat, reading) : 'unheard';
    if (typeof data === 'string') signals.push({ type: 'device_left', label, why: data });
    else
      requests.push({
        service: 'climate.set_temperature',
        entities: [entity],
        data,
        label,
        reason: 'setback',
        cause: null,
      });
  }
  signals.push({ type: 'house_kept', calls: requests.length });
  const { passed } = request(draft, requests);
  if (passed.length > 0) signals.push({ type: 'lights_turned_off', labels: passed.map(({ label }) => label) });
}

/** The yes to a setback covered its undoing. That waits for a thermostat that is silent, or still being set back. */
function restore(draft: HomeDraft, sight: Sight, states: States): void {
  const { home, household, now, signals } = draft;
  for (const setback of home.setbacks.filter(({ owed }) => owed)) {
    const { entity, mode, set, was } = setback;
    if (now >= (setback.retry_at ?? now)) setback.retry_at = null;
    const seen = sight.thermostats[entity];
    const isListed = household.settings.housekeeping.thermostats.some((thermostat) => thermostat.entity === entity);
    if ((isListed && !seen) || home.outgoing.some(({ entities }) => entities.includes(entity))) continue;

    const label = labelOf(states, entity);
    if (!seen || !isAt(seen.setpoint, set) || ![mode, 'off'].includes(seen.mode)) {
      forgetSetback(home, { entities: [entity] });
      signals.push({ type: 'device_left', label, why: seen ? 'changed' : 'unheard' });
    } else if (setback.retry_at === null) {
      const call = { service: 'climate.set_temperature', entities: [entity], data: was, label, cause: null };
      request(draft, [{ ...call, reason: 'restore' }], { confirmed: true });
    }
  }
}

/** When waiting alone may next let housekeeping act. */
export function absenceTime(household: Household, now: Instant): Instant | undefined {
  const { home } = household;
  const from = home.absence === 'kept' ? undefined : graceEnd(household, home);
  if (from === undefined || now < from) return from;
  const wait = waitAt(household, home, now);
  return wait ? (wait.until ?? undefined) : now;
}
