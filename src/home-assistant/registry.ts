// What Home Assistant says of itself and of its entities, apart from their states.
import { z } from 'zod';
import type { AboutHome } from '../schema/home/connections.ts';
import type { Link } from './link.ts';
import type { Registry } from './wiring.ts';

const Text = z.string().transform((text) => text.slice(0, 200));
const Config = z.object({
  state: z.string(),
  location_name: Text,
  version: Text,
  unit_system: z.object({ temperature: Text }),
});
const Sources = z.record(z.string(), z.object({ domain: z.string() }));
const Entries = z.record(
  z.string(),
  z
    .object({
      unique_id: z.string(),
      options: z.object({ switch_as_x: z.object({ entity_id: z.string() }).optional() }),
    })
    .nullable(),
);
const Listed = z.object({
  entities: z.array(z.object({ ei: z.string(), ai: z.string().optional(), di: z.string().optional() })),
});
const Devices = z.array(z.object({ id: z.string(), area_id: z.string().nullish() }));
const Areas = z.array(z.object({ area_id: z.string(), name: z.string() }));

/** Until it is `running`, entities are missing or silent only because their integrations have not loaded. */
export async function readAbout(link: Link): Promise<{ about: AboutHome; running: boolean }> {
  const [{ state, location_name, version, unit_system }, { is_admin }] = await Promise.all([
    link.ask({ type: 'get_config' }, Config),
    link.ask({ type: 'auth/current_user' }, z.object({ is_admin: z.boolean() })),
  ]);
  return {
    about: { name: location_name, version, unit: unit_system.temperature, admin: is_admin },
    running: state === 'RUNNING',
  };
}

export function readEntries(
  link: Link,
  { platforms }: Pick<Registry, 'platforms'>,
  platform: string,
): Promise<z.infer<typeof Entries>> {
  const entity_ids = Object.keys(platforms).filter((entity) => platforms[entity] === platform);
  return link.ask({ type: 'config/entity_registry/get_entries', entity_ids }, Entries);
}

export async function readRegistry(link: Link): Promise<Registry> {
  // Not the entity registry, which knows nothing of a template light that has no unique id.
  const sources = await link.ask({ type: 'entity/source' }, Sources);
  const platforms = Object.fromEntries(Object.entries(sources).map(([entity, { domain }]) => [entity, domain]));
  const madeFrom = Object.entries(await readEntries(link, { platforms }, 'switch_as_x')).flatMap(([entity, entry]) => {
    const source = entry?.options.switch_as_x?.entity_id;
    return source ? [[entity, source] as const] : [];
  });
  return { platforms, madeFrom: Object.fromEntries(madeFrom) };
}

/** The name of each entity's area: its own, or else its device's. */
export async function readAreas(link: Link): Promise<Map<string, string | undefined>> {
  const [{ entities }, devices, areas] = await Promise.all([
    link.ask({ type: 'config/entity_registry/list_for_display' }, Listed),
    link.ask({ type: 'config/device_registry/list' }, Devices),
    link.ask({ type: 'config/area_registry/list' }, Areas),
  ]);
  const names = new Map(areas.map(({ area_id, name }) => [area_id, name]));
  const ofDevice = new Map(devices.map(({ id, area_id }) => [id, area_id]));
  return new Map(entities.map(({ ei, ai, di = '' }) => [ei, names.get(ai ?? ofDevice.get(di) ?? '')]));
}
