// The household as words: who and what a message can name.

import type { Id } from '../../../schema/basics.ts';
import { photoIn } from '../../../schema/photo-pictures.ts';
import type { Household } from '../../../schema/records.ts';
import { hasRole } from '../../household/access.ts';
import { currentMembers } from '../../household/lookup.ts';
import { memo } from '../../time/memo.ts';
import { type Unit, unitsOf } from './amounts.ts';
import type { Lexicon } from './lexicon.ts';
import { type Profile, profileOf } from './names.ts';
import { type Ware, type WareName, wareNameOf } from './wares.ts';
import { isPause, type Word, wordsOf } from './words.ts';

const REMEMBERED_NAMES = 4000;

export interface Person {
  id: Id;
  approver: boolean;
  /** The whole name, and the first name if nobody shares it. */
  names: string[][];
}

export interface Cast {
  lexicon: Lexicon;
  chores: { id: Id; profile: Profile }[];
  people: Person[];
  rewards: Ware[];
  presets: Ware[];
  goals: Ware[];
  /** The targets of each held call, under its number. */
  devices: Ware[];
  units: Unit[];
  /** Every word of a name. */
  words: Set<string>;
  /** Those words in all their forms. */
  mendings: string[];
  /** From an emoji to the words that it shows. */
  pictures: Map<string, string>;
}

const profiles = new WeakMap<Lexicon, ReturnType<typeof memo<string, Profile>>>();
const wareNames = new WeakMap<Lexicon, ReturnType<typeof memo<string, WareName>>>();

function peopleOf(lexicon: Lexicon, household: Household): Person[] {
  const members = currentMembers(household).map((member) => ({
    member,
    name: wordsOf(lexicon, member.name).flatMap((word) => (isPause(word) ? [] : word.text)),
  }));
  return members.map(({ member, name }) => {
    const isShared = members.some((other) => other.member !== member && other.name[0] === name[0]);
    const names = name.length > 1 && !isShared ? [name, name.slice(0, 1)] : [name];
    return { id: member.id, approver: hasRole(member, 'approver'), names: names.filter(({ length }) => length > 0) };
  });
}

function wareOf(lexicon: Lexicon, id: Id, name: string): Ware {
  const remembered = wareNames.get(lexicon) ?? memo<string, WareName>(REMEMBERED_NAMES);
  wareNames.set(lexicon, remembered);
  return { id, ...remembered(name, () => wareNameOf(lexicon, name)) };
}

export function castOf(lexicon: Lexicon, household: Household): Cast {
  const remembered = profiles.get(lexicon) ?? memo<string, Profile>(REMEMBERED_NAMES);
  profiles.set(lexicon, remembered);
  const pictures = new Map(lexicon.pictures);
  const chores = household.chores.map(({ id, settings: { name, picture } }) => {
    const profile = remembered(name, () => profileOf(lexicon, name));
    const [emoji] = (photoIn(picture) === undefined ? picture : null) ?? name.match(/\p{Extended_Pictographic}/u) ?? [];
    if (emoji && !pictures.has(emoji)) pictures.set(emoji, profile.words.map(({ text }) => text).join(' '));
    return { id, profile };
  });
  const people = peopleOf(lexicon, household);
  const { shop, settings } = household;
  const rewards = shop.rewards.map(({ id, settings: { name } }) => wareOf(lexicon, id, name));
  const presets = shop.presets.map(({ id, name }) => wareOf(lexicon, id, name));
  const goals = household.goals.list.map(({ id, settings: { name } }) => wareOf(lexicon, id, name));
  const devices = household.home.held.map(({ number, label }) => wareOf(lexicon, String(number), label));
  const words = new Set([
    ...[...rewards, ...presets, ...goals, ...devices].flatMap((ware) => ware.words.map(({ text }) => text)),
    ...wordsOf(lexicon, settings.currency ?? '').map(({ text }) => text),
    ...chores.flatMap(({ profile }) => profile.words.map(({ text }) => text)),
    ...people.flatMap(({ names }) => names.flat()),
  ]);
  const mendings = [...words].flatMap((word) => [word, ...lexicon.vocabulary.spelling.forms(word)]);
  return {
    lexicon,
    chores,
    people,
    rewards,
    presets,
    goals,
    devices,
    units: unitsOf(lexicon, settings),
    words,
    mendings,
    pictures,
  };
}

/** "Hope the bins are out" is not about a member called Hope, nor said to her. */
export function opensHedge({ lexicon }: Cast, words: readonly Word[], at: number): boolean {
  const next = words[at + 1];
  const goesOn = next !== undefined && !isPause(next) && next.text !== lexicon.vocabulary.spelling.possessive;
  return goesOn && lexicon.sets.hedges.has(words[at]?.text ?? '');
}

/** The members whose name starts here, longest name first. */
export function peopleAt({ people }: Cast, words: readonly Word[], at: number): { person: Person; end: number }[] {
  return people
    .flatMap((person) =>
      person.names
        .filter((name) => name.every((text, index) => words[at + index]?.text === text))
        .map((name) => ({ person, end: at + name.length })),
    )
    .sort((a, b) => b.end - a.end);
}
