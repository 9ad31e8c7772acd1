import { heldAt } from '../../engines/home/calls.ts';
import { verbOf } from '../../engines/home/gate.ts';
import { named } from '../../engines/home/names.ts';
import { setpointIn } from '../../engines/home/thermostats.ts';
import { findChore } from '../../engines/household/lookup.ts';
import type { Facts, Language } from '../../locales/translate.ts';
import type { Call } from '../../schema/home/calls.ts';
import type { Signal } from '../../schema/signals.ts';
import type { Reader } from '../wording.ts';

const RUNNING = ['script.turn_on', 'scene.turn_on', 'automation.trigger', 'button.press'];

export function saySetpoint({ t }: Language, data: Call['data']): string {
  const { temperature: value, target_temp_low: low, target_temp_high: high } = setpointIn(data);
  if (low !== undefined && high !== undefined) return t('home_messages.range', { low, high });
  return value === undefined ? '' : t('home_messages.degrees', { value });
}

/** "switch off Hall". Whoever says yes is shown all that the call carries. */
export function sayCall(language: Language, { service, data, label: device }: Call): string {
  const setting = service === 'climate.set_temperature' ? saySetpoint(language, data) : '';
  const action = RUNNING.includes(service) ? 'run' : verbOf(service);
  const verb = action === 'set_temperature' && !setting ? 'other' : action;
  const what = language.t('home_messages.what', { verb, service, device, setting });
  const rest = Object.entries(data).filter(([key]) => !setting || !(key in setpointIn(data)));
  const listed = rest.map(([key, value]) => `${key}: ${JSON.stringify(value)}`).join(', ');
  return listed ? language.t('home_messages.with', { what, data: listed }) : what;
}

export function sayQuestion(language: Language, call: Call): string {
  const { t } = language;
  const { reason, cause, label: device } = call;
  if (reason === 'setback') return t('home_messages.setback', { device, setting: saySetpoint(language, call.data) });
  if (reason === 'lights') return t('home_messages.lights', { device });
  const what = sayCall(language, call);
  return cause === null ? t('home_messages.asked', { what }) : t('home_messages.call', { cause, what });
}

function sayFailure(
  language: Language,
  { call, outcome, detail, retry }: Extract<Signal, { type: 'call_ended' }>,
): string {
  // Home Assistant's own words end with a full stop or without.
  const said = detail?.replace(/(?<![.!?])$/, '.') ?? '';
  const failed = language.t('home_messages.failed', { what: sayCall(language, call), outcome, detail: said });
  return retry ? language.t('home_messages.retry', { failed }) : failed;
}

/** Nothing for a signal that is not the home's. */
export function sayHomeMessage({ household, now, language }: Reader, signal: Signal): string | undefined {
  const { t, list } = language;
  switch (signal.type) {
    case 'lights_turned_off':
      return t('home_messages.lights_off', { devices: list(signal.labels) });
    case 'cycle_finished': {
      const { appliance, raises } = signal;
      const chore = raises === null ? undefined : findChore(household, raises)?.settings.name;
      return chore ? t('home_messages.raised', { appliance, chore }) : t('home_messages.appliance_done', { appliance });
    }
    case 'calls_held': {
      const open = heldAt(household.home, now).filter(({ question }) => question === signal.question);
      return (open.length > 0 ? open : signal.calls)
        .map((call) => sayQuestion(language, named(household.home, call)))
        .join(' ');
    }
    case 'call_ended':
      return sayFailure(language, signal);
    default:
      return undefined;
  }
}

/** What the home's lines in history are worded from. */
export function homeFacts({ household, language }: Reader, signal: Signal): Facts {
  if ('labels' in signal) return { devices: language.list(signal.labels) };
  if (signal.type === 'calls_held')
    return { what: language.list(signal.calls.map((call) => sayCall(language, named(household.home, call)))) };
  if (signal.type === 'call_ended')
    return { what: sayCall(language, signal.call), failed: sayFailure(language, signal) };
  return 'call' in signal ? { what: sayCall(language, signal.call) } : {};
}
