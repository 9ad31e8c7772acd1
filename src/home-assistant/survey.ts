import type { Survey } from '../views/home/entities.ts';
import type { Link } from './link.ts';
import { Mirror } from './mirror.ts';
import { readAbout, readAreas, readEntries } from './registry.ts';

/** A proximity sensor's unique id ends in what it measures, and is otherwise the same for one person. */
async function readDistances(link: Link, mirror: Mirror): Promise<Map<string, string | undefined>> {
  const entries = Object.entries(await readEntries(link, mirror, 'proximity'));
  const byUniqueId = new Map(entries.map(([entity, entry]) => [entry?.unique_id, entity]));
  return new Map(
    entries.map(([entity, entry]) => [
      entity,
      byUniqueId.get(entry?.unique_id.replace(/dir_of_travel$/, 'dist_to_zone')),
    ]),
  );
}

/** All that the pickers show. */
export async function surveyHome(link: Link): Promise<Survey> {
  const [{ about }, mirror, areas] = await Promise.all([readAbout(link), Mirror.of(link), readAreas(link)]);
  const { states, wiring, platforms } = mirror;
  return { unit: about.unit, states, wiring, platforms, areas, distances: await readDistances(link, mirror) };
}
