// What a home looks like once a call has taken effect.
import type { CallResult } from '../../schema/home/calls.ts';
import type { EntityState, States } from '../../schema/home/state.ts';
import { domainOf, verbOf, type Wish } from './gate.ts';
import { numberIn } from './readings.ts';
import { isAt, setpointIn } from './thermostats.ts';

export type Effect = (states: States) => boolean;
type Sign = (after: EntityState) => boolean;

const OFF = ['off', 'standby'];

function isOn({ state }: EntityState): boolean {
  return !OFF.includes(state) && state !== 'unknown';
}

function isSame(shown: unknown, asked: unknown): boolean {
  return shown === asked || (numberIn(shown) !== undefined && numberIn(shown) === numberIn(asked));
}

export function hasFailed({ outcome }: Pick<CallResult, 'outcome'>): boolean {
  return outcome !== 'took_effect' && outcome !== 'sent';
}

/** Nothing where the states would not show it. */
function signOf({ service, data }: Wish, entity: string, before: EntityState): Sign | undefined {
  const [verb, domain] = [verbOf(service), domainOf(entity)];
  // These keep the time at which they last ran.
  if (['scene', 'button', 'input_button'].includes(domain)) return ({ state }) => state !== before.state;
  if (verb === 'trigger' || (domain === 'script' && !['turn_off', 'toggle'].includes(verb)))
    return ({ attributes }) => attributes.last_triggered !== before.attributes.last_triggered;
  if (domain === 'script') return undefined;

  const isDimmedOut = domain === 'light' && numberIn(data.brightness ?? data.brightness_pct) === 0;
  const turnsOff = verb === 'toggle' ? isOn(before) : verb === 'turn_off' || isDimmedOut;
  if (['turn_on', 'turn_off', 'toggle'].includes(verb)) return turnsOff ? ({ state }) => OFF.includes(state) : isOn;
  if (service === 'climate.set_temperature') return ({ attributes }) => isAt(setpointIn(attributes), setpointIn(data));

  // `set_hvac_mode` takes `hvac_mode`, `select_option` takes `option`, and so on.
  const setting = /^(?:set|select)_(.+)$/.exec(verb)?.[1] ?? '';
  if (!(setting in data)) return undefined;
  if (['hvac_mode', 'option', 'value'].includes(setting)) return ({ state }) => isSame(state, data[setting]);
  const isShown = setting in before.attributes && typeof data[setting] === 'string';
  return isShown ? ({ attributes }) => attributes[setting] === data[setting] : undefined;
}

/** Given the home before the call. Where there is nothing to wait for, it is the outcome of a call that is accepted. */
export function effectOf(call: Wish, before: States): Effect | 'no_effect' | 'sent' {
  const signs: [string, Sign | undefined][] = [];
  for (const entity of call.entities) {
    const reading = before[entity];
    if (!reading || reading.state === 'unavailable') return 'no_effect';
    signs.push([entity, signOf(call, entity, reading)]);
  }
  if (signs.some(([, sign]) => !sign)) return 'sent';
  return (states) =>
    signs.every(([entity, sign]) => {
      const after = states[entity];
      return after !== undefined && after.state !== 'unavailable' && sign?.(after);
    });
}
