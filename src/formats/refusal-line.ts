import { HomeSettings } from '../schema/home/settings.ts';
import type { Refusal } from '../schema/refusals.ts';
import type { Document } from './documents.ts';
import { valueAt } from './values.ts';

const HOME_KEYS: string[] = HomeSettings.keyof().options;

/** Everywhere under `path` that `text` stands, as a value or as a key. */
function placesOf(text: string, root: unknown, path: PropertyKey[]): PropertyKey[][] {
  const value = valueAt(root, path);
  if (value === text || path.at(-1) === text) return [path];
  if (typeof value !== 'object' || value === null) return [];
  const keys = Array.isArray(value) ? [...value.keys()] : Object.keys(value);
  return keys.flatMap((key) => placesOf(text, root, [...path, key]));
}

/** The home's settings are checked once the members and chores are known, and are found again by what the refusal names. */
function placeInHome(root: unknown, refusal: Refusal): PropertyKey[] | undefined {
  const within = (text: string | undefined, keys: string[][]): PropertyKey[][] =>
    text === undefined ? [] : keys.flatMap((path) => placesOf(text, root, ['household', ...path]));
  const anywhere = HOME_KEYS.map((key) => [key]);
  if ('name' in refusal) return within(refusal.name, anywhere)[0];
  if (!('reason' in refusal)) return undefined;
  const path = refusal.setting.split('.');
  if (HOME_KEYS.includes(path[0] ?? '')) return within(refusal.value, [path]).at(-1);
  // An appliance or a sensor, by its own name.
  return within(refusal.setting === 'cool_setback' ? refusal.value : refusal.setting, anywhere)[0];
}

/** Where in a household file lies what founding the household refused. */
export function lineOfRefusal(document: Document, list: string, index: number, refusal: Refusal): number | undefined {
  return document.lineOf(list === 'household' ? (placeInHome(document.value, refusal) ?? [list]) : [list, index]);
}
