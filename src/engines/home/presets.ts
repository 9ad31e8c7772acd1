// The states are those that each integration declares. A cancelled cycle must end too, or the next would include it.
import type { AppliancePreset } from '../../schema/home/home-assistant.ts';
import type { EntityState } from '../../schema/home/state.ts';
import { domainOf } from './gate.ts';

/** Those of an integration are keyed by its name. */
export const APPLIANCE_PRESETS = {
  home_connect: { running: ['run'], finished: ['finished', 'ready', 'inactive'] },
  miele: { running: ['in_use'], finished: ['program_ended', 'off', 'on', 'idle'] },
  lg_thinq: {
    running: ['running', 'prewash', 'soaking', 'rinsing', 'spinning', 'drying'],
    finished: ['end', 'running_end', 'complete', 'done', 'wrinkle_care', 'power_off', 'initial'],
  },
  smartthings: { running: ['run'], finished: ['stop'] },
  washer_plug: { above: 5, quiet_for: '5m', min_run: '10m' },
  dishwasher_plug: { above: 5, quiet_for: '25m', min_run: '20m' },
  dryer_plug: { above: 20, quiet_for: '3m', min_run: '15m' },
  on_off: { running: ['on'], finished: ['off'] },
} satisfies Record<string, AppliancePreset['settings']>;

export type PresetKey = keyof typeof APPLIANCE_PRESETS;

export const PRESET_KEYS = Object.keys(APPLIANCE_PRESETS) as PresetKey[];

export function presetFor(entity: string, { attributes }: EntityState, platform: string | undefined): PresetKey | null {
  if (['binary_sensor', 'input_boolean', 'switch'].includes(domainOf(entity))) return 'on_off';
  if (['W', 'kW'].includes(String(attributes.unit_of_measurement))) {
    const name = `${entity} ${attributes.friendly_name ?? ''}`;
    if (/dish/i.test(name)) return 'dishwasher_plug';
    // The washer's longer wait is the safer one for a machine that does both.
    return /dr[yi]er|tumble/i.test(name) && !/wash/i.test(name) ? 'dryer_plug' : 'washer_plug';
  }
  const key = PRESET_KEYS.find((name) => name === platform);
  const preset: AppliancePreset['settings'] = key ? APPLIANCE_PRESETS[key] : {};
  const options = [attributes.options].flat();
  return key && preset.running?.some((state) => options.includes(state)) ? key : null;
}
