import type { EntityState, States } from '../../schema/home/state.ts';

const SILENT = ['unknown', 'unavailable'];

/** Nothing for an entity that is missing or silent, which never means off, away or zero. */
export function heard(states: States, entity: string): EntityState | undefined {
  const reading = states[entity];
  return reading && !SILENT.includes(reading.state) ? reading : undefined;
}

export function labelOf(states: States, entity: string): string {
  const name = states[entity]?.attributes.friendly_name;
  return typeof name === 'string' && name !== '' ? name.slice(0, 200) : entity;
}

export function numberIn(value: unknown): number | undefined {
  const number = typeof value === 'string' && value.trim() !== '' ? Number(value) : value;
  return typeof number === 'number' && Number.isFinite(number) ? number : undefined;
}
