// Members come from the names in the cells.
import distance from 'damerau-levenshtein';
import { anyOf, fold } from '../../engines/phrases/grammar.ts';
import { LIMITS, nameKey } from '../../schema/basics.ts';
import type { Criteria, Role } from '../../schema/settings.ts';
import { type Cell, Unreadable, wrong } from './grid.ts';
import type { Notes } from './notes.ts';
import { BOOKS, isTick, isUnticked, keyOf, patternOf, says } from './words.ts';

const GROUPS = ['everyone', 'anyone', 'children', 'adults'] as const;
const MOST_WORDS = 4;
const LONGEST_NAME = 60;
const LONGEST_LIST = 2000;

export interface Who {
  names: string[];
  group?: (typeof GROUPS)[number] | undefined;
  criteria?: Criteria | undefined;
}

function asWords(pattern: string, flags: string): RegExp {
  return new RegExp(`(?<![\\p{L}\\p{N}'-])${anyOf(pattern)}(?![\\p{L}\\p{N}'-])`, flags);
}

const CRITERIA = (['rotation', 'shared_first', 'shared', 'independent'] as const).map((criteria) => {
  const own = criteria === 'rotation' ? [patternOf('rotation')] : [];
  return { criteria, words: asWords([...BOOKS.map((book) => book.criteria[criteria]), ...own].join('|'), 'u') };
});
const OR = new RegExp(`\\s${anyOf(patternOf('or'))}\\s`, 'iu');
const BETWEEN = new RegExp(`[,;/&+|\\n→>]|\\s${anyOf(patternOf('and'), patternOf('or'), '[-–]')}\\s`, 'iu');
const NOT_A_NAME = asWords(
  [patternOf('not_a_name'), ...BOOKS.flatMap(({ adverbs }) => adverbs.map(([adverb]) => adverb))].join('|'),
  'u',
);

/** How a cell says that people share a chore, and the rest of it. */
function criteriaIn(text: string): { criteria?: Criteria; rest: string } {
  for (const { criteria, words } of CRITERIA) {
    const found = words.exec(fold(text));
    if (!found) continue;
    const rest = `${text.slice(0, found.index)},${text.slice(found.index + found[0].length)}`;
    return { criteria, rest: rest.replace(/\(\s*,\s*\)|,\s*:/, ',') };
  }
  return { rest: text };
}

export function turnsIn(cell: Cell): Criteria | undefined {
  if (isTick(cell.text)) return 'rotation';
  if (isUnticked(cell.text)) return 'independent';
  if (says('anyone', cell.text)) return 'shared_first';
  const { criteria, rest } = criteriaIn(cell.text.slice(0, LONGEST_NAME));
  if (!criteria || keyOf(rest) !== '') throw wrong('bad_turns', cell);
  return criteria;
}

export function whoIn(cell: Cell): Who {
  if (cell.text.length > LONGEST_LIST) throw wrong('bad_names', cell);
  const { criteria, rest } = criteriaIn(cell.text.normalize('NFKC'));
  const who: Who = { names: [], criteria: criteria ?? (OR.test(rest) ? 'shared_first' : undefined) };
  for (const piece of new Set(rest.split(BETWEEN))) {
    const name = piece
      .replace(/\s+/g, ' ')
      .replace(/^[\s@-]+|(?<=\p{L}{3})\.\s*$|-$/gu, '')
      .trim();
    if (isUnticked(name)) continue;
    const group = GROUPS.find((each) => says(each, name));
    const isName =
      /^[^\d()[\]:=?!#]*\p{L}[^()[\]:=?!#]*$/u.test(name.slice(0, LONGEST_NAME)) &&
      name.length <= LONGEST_NAME &&
      name.split(' ').length <= MOST_WORDS &&
      !NOT_A_NAME.test(fold(name)) &&
      !isTick(name);
    if (group ? who.group : !isName) throw wrong('bad_names', cell);
    if (group) who.group = group;
    else who.names.push(name);
  }
  if (who.group === 'anyone' && who.names.length > 0) throw wrong('bad_names', cell);
  // "Take turns", and no more, is about everybody.
  return criteria && !who.group && who.names.length === 0 ? { ...who, group: 'everyone' } : who;
}

export function roleIn(cell: Cell): Role {
  if (says('admin', cell.text)) return 'admin';
  if (says('adult', cell.text)) return 'approver';
  if (says('child', cell.text)) return 'member';
  throw wrong('bad_role', cell);
}

interface Person {
  name: string;
  role: Role;
  /** Not one who is only named as checking the work. */
  works: boolean;
}

function isCapitalised(name: string): boolean {
  return /^\p{Lu}.*\p{Ll}/u.test(name);
}

/** Everybody whom a workbook names, in the order in which it first does. */
export class People {
  private readonly people = new Map<string, Person>();

  add(name: string, { role, works = true }: Partial<Person> = {}): void {
    const known = this.people.get(nameKey(name));
    this.people.set(nameKey(name), {
      name: known && (isCapitalised(known.name) || !isCapitalised(name)) ? known.name : name,
      role: known?.role === 'admin' ? 'admin' : (role ?? known?.role ?? (says('adult', name) ? 'approver' : 'member')),
      works: works || (known?.works ?? false),
    });
    if (this.people.size > LIMITS.members) throw new Unreadable('too_large', { what: 'people', limit: LIMITS.members });
  }

  has(name: string): boolean {
    return this.people.has(nameKey(name));
  }

  approves(name: string): boolean {
    return this.people.get(nameKey(name))?.role !== 'member';
  }

  all(): Person[] {
    return [...this.people.values()].filter(({ name }) => this.meantBy(name).length === 1);
  }

  /** The members that a cell means. Empty where that is anyone, or a group with nobody in it. */
  namesOf({ names, group }: Who): string[] {
    const fits = ({ role, works }: Person): boolean =>
      group === 'adults' ? role !== 'member' : works && (group === 'everyone' || role === 'member');
    const grouped = group && group !== 'anyone' ? this.all().filter(fits) : [];
    return [...new Set([...grouped.map(({ name }) => name), ...names.flatMap((name) => this.meantBy(name))])];
  }

  /** "Anna" beside "Ana" may be a slip, or a sister. */
  noteLookAlikes(notes: Notes): void {
    const names = this.all().map(({ name }) => ({ name, key: keyOf(name) }));
    for (const [index, { name, key }] of names.entries()) {
      const isNear = (other: string): boolean =>
        key.length + other.length > 6 && Math.abs(key.length - other.length) < 2 && distance(key, other).steps < 2;
      const twin = names.slice(0, index).find((other) => other.key === key || isNear(other.key));
      if (twin) notes.add('look_alikes', `${twin.name} / ${name}`);
    }
  }

  /** "Ana Ben" is two people where each is also named alone. */
  private meantBy(name: string): string[] {
    const words = name.split(' ');
    const meant = words.length > 1 && words.every((word) => this.has(word)) ? words : [name];
    return meant.map((each) => this.people.get(nameKey(each))?.name ?? each);
  }
}
