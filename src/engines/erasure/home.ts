// Home Assistant's people, phones and calendars are listed for the whole house, and belong to no member on record.
import type { Housekeeping } from '../../schema/home/settings.ts';
import { mentionOf } from './names.ts';

/** Those that say where someone is, or when they are back. */
export function presenceSources({ people, proximity, calendars }: Housekeeping): string[] {
  return [...new Set([...people, ...[...proximity, ...calendars].map(({ entity }) => entity)])];
}

export function objectId(entity: string): string {
  return entity.slice(entity.indexOf('.') + 1);
}

/** One that could be someone else's is left, since without it the house could count as empty while they are in. */
export function sourcesNamedAfter(housekeeping: Housekeeping, name: string, others: string[]): string[] {
  const isTheirs = mentionOf(name, others);
  const isOthers = others.map((other) => mentionOf(other, [name]));
  return presenceSources(housekeeping).filter(
    (entity) => isTheirs(objectId(entity)) && !isOthers.some((test) => test(objectId(entity))),
  );
}

export function withoutSources(housekeeping: Housekeeping, entities: string[]): Housekeeping {
  const stays = (entity: string): boolean => !entities.includes(entity);
  return {
    ...housekeeping,
    people: housekeeping.people.filter(stays),
    proximity: housekeeping.proximity.filter(({ entity }) => stays(entity)),
    calendars: housekeeping.calendars.filter(({ entity }) => stays(entity)),
  };
}
