import type { Instant } from '../../schema/basics.ts';
import type { Call, CallOutcome } from '../../schema/home/calls.ts';
import type { Thermostat } from '../../schema/home/settings.ts';
import type { LeftReason } from '../../schema/home/signals.ts';
import { type EntityState, type Home, type Setback, Setpoint } from '../../schema/home/state.ts';
import { HOUR, MINUTE } from '../time/zone.ts';
import { numberIn } from './readings.ts';

const KEYS = Setpoint.keyof().options;
/** Less than any thermostat's step, and more than converting between °C and °F loses. */
const SAME_WITHIN = 0.25;
const RESTORE_AGAIN_AFTER = [MINUTE, 5 * MINUTE, 15 * MINUTE, HOUR];

export function setpointIn(values: Record<string, unknown>): Setpoint {
  return Object.fromEntries(KEYS.map((key) => [key, numberIn(values[key])]).filter(([, value]) => value !== undefined));
}

export function isAt(current: Setpoint, wanted: Setpoint): boolean {
  return KEYS.every(
    (key) => wanted[key] === undefined || Math.abs((current[key] ?? Number.NaN) - wanted[key]) < SAME_WITHIN,
  );
}

/** What would save energy: lower when heating, higher when cooling, wider for a range. Or why nothing would. */
export function setbackFor(thermostat: Thermostat, { state: mode, attributes }: EntityState): Setpoint | LeftReason {
  // Home Assistant refuses a value outside these instead of taking the nearest.
  const [least, most] = [numberIn(attributes.min_temp), numberIn(attributes.max_temp)];
  // A thermostat rounds to its own step, and would then seem not to have obeyed.
  const step = numberIn(attributes.target_temp_step);
  const bounded = (value: number): number => {
    const rounded = step ? Number((Math.round(value / step) * step).toFixed(2)) : value;
    return Math.min(Math.max(rounded, least ?? rounded), most ?? Number.POSITIVE_INFINITY);
  };
  const [heat, cool] = [bounded(thermostat.setback), bounded(thermostat.cool_setback ?? thermostat.setback)];
  const { temperature, target_temp_low: low, target_temp_high: high } = setpointIn(attributes);

  if (mode === 'heat' && temperature !== undefined) return temperature > heat ? { temperature: heat } : 'saving';
  if (mode === 'cool' && temperature !== undefined) return temperature < cool ? { temperature: cool } : 'saving';
  if (mode === 'off') return 'off';
  if (low === undefined || high === undefined || !['heat', 'cool', 'heat_cool', 'auto'].includes(mode)) return 'mode';
  const range = {
    target_temp_low: mode === 'cool' ? low : Math.min(low, heat),
    target_temp_high: mode === 'heat' ? high : Math.max(high, cool),
  };
  return isAt({ target_temp_low: low, target_temp_high: high }, range) ? 'saving' : range;
}

/** Remembers where the thermostat stands as its setback is made, which is where it will return to. */
export function noteSetback(home: Home, call: Call): void {
  const [entity = ''] = call.entities;
  const seen = home.sight?.thermostats[entity];
  const set = setpointIn(call.data);
  const was = setpointIn(
    Object.fromEntries(Object.keys(set).map((key) => [key, seen?.setpoint[key as keyof Setpoint]])),
  );
  if (!seen || Object.keys(was).length !== Object.keys(set).length) return;
  forgetSetback(home, call);
  home.setbacks.push({ entity, label: call.label, mode: seen.mode, set, was, owed: false, retries: 0, retry_at: null });
}

export function owedSetback({ setbacks }: Home, { entities }: Call): Setback | undefined {
  return setbacks.find(({ entity, owed }) => owed && entities.includes(entity));
}

/** A restore that fails leaves the house cold, so it stays owed. Returns which retry will follow, if one will. */
export function noteRestore(home: Home, call: Call, outcome: CallOutcome, now: Instant): number | undefined {
  const setback = owedSetback(home, call);
  if (!setback) return undefined;
  const wait = RESTORE_AGAIN_AFTER[setback.retries];
  if (wait === undefined || ['took_effect', 'sent', 'forbidden'].includes(outcome)) {
    forgetSetback(home, call);
    return undefined;
  }
  setback.retry_at = now + wait;
  setback.retries += 1;
  return setback.retries;
}

export function forgetSetback(home: Home, { entities }: Pick<Call, 'entities'>): void {
  home.setbacks = home.setbacks.filter(({ entity }) => !entities.includes(entity));
}
