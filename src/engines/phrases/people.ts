// Members by what they are called in a phrase. A name is matched as it is, whatever characters it has.
import type { Id } from '../../schema/basics.ts';
import { anyOf, fold, is, itemsIn } from './grammar.ts';
import type { Phrasebook } from './phrasebook.ts';

export interface People {
  members: { id: Id; name: string }[];
  /** Whoever is typing. */
  me?: Id | undefined;
}

export function tidy(text: string): string {
  return text
    .normalize('NFC')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

function firstName(name: string): string {
  return name.split(' ')[0] ?? name;
}

/** Only the names that occur in the text, which keeps the expression short in a large household. */
export function nameItem(book: Phrasebook, { members, me }: People, folded: string): string {
  const names = new Set(members.map(({ name }) => fold(tidy(name))).flatMap((name) => [name, firstName(name)]));
  const escaped = [...names]
    .filter((name) => name && folded.includes(name))
    .sort((a, b) => b.length - a.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'));
  return `(?:${[...escaped, anyOf(me ? book.me : '')].join('|')})`;
}

/** The closest spelling wins. Two members who fit equally well are nobody. */
function memberCalled(book: Phrasebook, { members, me }: People, called: string): Id | undefined {
  const spellings = [(name: string): string => name.toLowerCase(), fold];
  for (const part of [tidy, (name: string): string => firstName(tidy(name))]) {
    for (const spell of spellings) {
      const [found, ...others] = members.filter(({ name }) => spell(part(name)) === spell(called));
      if (found) return others.length === 0 ? found.id : undefined;
    }
  }
  return is(book.me, fold(called)) ? me : undefined;
}

export function membersIn(book: Phrasebook, people: People, list: string): Id[] | undefined {
  const folded = fold(list);
  const found = itemsIn(nameItem(book, people, folded), folded).map(({ 0: name, index }) =>
    memberCalled(book, people, list.slice(index, index + name.length)),
  );
  return found.length > 0 && found.every((id) => id !== undefined) ? [...new Set(found)] : undefined;
}
