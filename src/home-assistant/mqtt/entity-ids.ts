// An entity id is made from names once, and then kept, as Home Assistant keeps it. So a dashboard that is made after a
// rename still names the right entities.

import { PLAIN_LETTERS } from '../../engines/home/letters.ts';
import type { Id } from '../../schema/basics.ts';
import type { Entity } from './entity.ts';

const LONGEST_WORDS = 60;
const MOST_GONE = 2000;

/** By key: the entity id, and the member on whose device it is. */
export type Entries = Record<string, { id: string; member: Id | null }>;

export interface Register {
  shown: Entries;
  /** Oldest first: removed, which Home Assistant may not have heard. Until it has, their ids are still taken. */
  gone: Entries;
}

export const EMPTY_REGISTER: Register = { shown: {}, gone: {} };

function slug(text: string): string {
  const plain = text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '');
  const words = plain.replace(/[^a-z0-9]/gu, (other) => PLAIN_LETTERS[other] ?? ' ').slice(0, LONGEST_WORDS);
  return words.trim().replace(/ +/g, '_');
}

/** A piece of the household's id keeps apart the Anas of two households that share a broker. */
function suggestId(household: Id, { platform, key, device, name, englishName = name }: Entity): string {
  const tag = (id: Id): string => slug(id.slice(-4));
  const whose = device.member && (slug(device.name) || tag(device.member));
  return `${platform}.${['pitchin', tag(household), whose, slug(englishName) || tag(key)].filter(Boolean).join('_')}`;
}

/** What is gone needs only its key and platform to be taken away, and its id holds a name. */
export function withoutNamesOf(members: Id[], { shown, gone }: Register): Register {
  const nameless = (entries: Entries): Entries =>
    Object.fromEntries(
      Object.entries(entries).map(([key, { id, member }]) => [
        key,
        { id: member && members.includes(member) ? `${id.split('.')[0]}.pitchin_${slug(key)}` : id, member },
      ]),
    );
  return members.length === 0 ? { shown, gone } : { shown: nameless(shown), gone: nameless(gone) };
}

export function register(household: Id, before: Register, entities: Entity[]): Register {
  const isSame = entities.every(({ key }) => key in before.shown);
  if (isSame && entities.length === Object.keys(before.shown).length) return before;
  const known = { ...before.gone, ...before.shown };
  const taken = new Set(Object.values(known).map(({ id }) => id));
  const shown: Entries = {};
  for (const entity of entities) {
    let id = known[entity.key]?.id;
    if (id === undefined) {
      const suggested = suggestId(household, entity);
      id = suggested;
      for (let number = 2; taken.has(id); number += 1) id = `${suggested}_${number}`;
      taken.add(id);
    }
    shown[entity.key] = { id, member: entity.device.member };
  }
  const gone = Object.entries(known).filter(([key]) => !(key in shown));
  return { shown, gone: Object.fromEntries(gone.slice(-MOST_GONE)) };
}
