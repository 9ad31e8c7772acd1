// The call gate. docs/home-assistant.md lists these tiers, and a test holds the two equal.
import { type Call, type CallSettings, ENTITY_ID, type Tier, type Wiring } from '../../schema/home/calls.ts';
import type { Household } from '../../schema/records.ts';
import type { Refusal } from '../../schema/refusals.ts';

export const SECURITY_DOMAINS = ['lock', 'alarm_control_panel', 'cover', 'valve', 'siren', 'camera'];
/** One of these could open a door, so each must be listed by an admin. */
export const ACTION_DOMAINS = ['script', 'scene', 'automation', 'button'];
/** Services that act on whatever they were set up to, whichever entity a call names. */
export const UNTARGETED_DOMAINS = [
  'shell_command',
  'rest_command',
  'python_script',
  'pyscript',
  'mqtt',
  'conversation',
  'hassio',
];
/** Home Assistant takes these as targets even inside a call's data. */
export const TARGET_KEYS = ['entity_id', 'device_id', 'area_id', 'floor_id', 'label_id', 'entities', 'target'];
export const AUTO_SERVICES = ['light.turn_on', 'light.turn_off'];

/** Any other service of an action domain is a script by its own name, or one like `scene.apply` that brings its own targets. */
const ACTION_VERBS = ['turn_on', 'turn_off', 'toggle', 'trigger', 'press'];

export type Wish = Pick<Call, 'service' | 'entities' | 'data'>;
export type Forbidden = Extract<Refusal, { code: 'forbidden_call' }>;
export type Verdict = { tier: Exclude<Tier, 'never'> } | { tier: 'never'; refusal: Forbidden };

export interface Surroundings {
  allowed: string[];
  wiring: Wiring;
}

export function domainOf(id: string): string {
  return id.split('.', 1)[0] ?? '';
}

export function verbOf(service: string): string {
  return service.slice(service.indexOf('.') + 1);
}

export function wishFor({ service, entity = [], data = {} }: CallSettings): Wish {
  return { service: service.toLowerCase(), entities: [...new Set([entity].flat())], data };
}

export function surroundingsOf({ settings, wiring }: Household): Surroundings {
  return { allowed: settings.allowed_actions, wiring };
}

/** The one function that gives a call its tier. */
export function judge({ service, entities, data }: Wish, { allowed, wiring }: Surroundings): Verdict {
  const never = (why: Forbidden['why'], name: string): Verdict => ({
    tier: 'never',
    refusal: { code: 'forbidden_call', why, name },
  });
  const reached = reachOf([...entities, ...entitiesIn(data)], wiring);

  const guarded = [service, ...reached].find((id) => SECURITY_DOMAINS.includes(domainOf(id)));
  if (guarded) return never('security', guarded);

  const unnamed =
    entities.find((id) => !ENTITY_ID.test(id)) ?? keysIn(data).find((key) => TARGET_KEYS.includes(key.toLowerCase()));
  if (unnamed !== undefined) return never('unnamed', unnamed);
  if (entities.length === 0 || UNTARGETED_DOMAINS.includes(domainOf(service))) return never('unnamed', service);

  const actions = ACTION_VERBS.includes(verbOf(service)) ? reached : [service, ...reached];
  const unlisted = actions.find((id) => ACTION_DOMAINS.includes(domainOf(id)) && !allowed.includes(id));
  if (unlisted) return never('unlisted', unlisted);

  const isPlainLight = (id: string): boolean => domainOf(id) === 'light' && !wiring[id]?.disguised;
  return { tier: AUTO_SERVICES.includes(service) && reached.every(isPlainLight) ? 'auto' : 'confirm' };
}

/** For a call that is being configured. */
export function forbidding(household: Household, call: CallSettings | null | undefined): Forbidden | undefined {
  const verdict = call ? judge(wishFor(call), surroundingsOf(household)) : undefined;
  return verdict?.tier === 'never' ? verdict.refusal : undefined;
}

/** The targets and, however deep, all that they reach. Groups may hold each other. */
function reachOf(targets: string[], wiring: Wiring): string[] {
  const reached = new Set(targets);
  for (const id of reached) {
    if (Object.hasOwn(wiring, id)) for (const member of wiring[id]?.reaches ?? []) reached.add(member);
  }
  return [...reached];
}

function keysIn(value: unknown): string[] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => [key, ...keysIn(inner)]);
}

function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(textsIn) : [];
}

/** An entity that the data hands on, as to a script, counts as a target. */
function entitiesIn(data: Call['data']): string[] {
  const pieces = [...keysIn(data), ...textsIn(data)].flatMap((text) => text.toLowerCase().split(','));
  return pieces.map((piece) => piece.trim()).filter((piece) => /^[a-z]/.test(piece) && ENTITY_ID.test(piece));
}
