// What the slots of a pattern accept, and what a clause is found to say.
import type { Due, Id } from '../../../schema/basics.ts';
import { DAY } from '../../time/zone.ts';
import { type Cast, opensHedge, peopleAt } from './cast.ts';
import { items } from './lexicon.ts';
import { asOne, choresAmong, type Mention, mentionsAt } from './mentions.ts';
import { topicAt } from './names.ts';
import type { Matcher, Progress } from './pattern.ts';
import { type Clock, readArrival, readLength, readTime } from './times.ts';
import { TRADE_SLOTS, type Traded } from './trade-slots.ts';
import { isPast, isPause, isTenseless, type Word, wordOf } from './words.ts';

const LONGEST_TIME = 7;
const LONGEST_CIRCUMSTANCE = 4;
const FITS_PER_STEP = 2;
const STEPS_PER_MESSAGE = 300_000;
const TIME_READERS = { time: readTime, span: readTime, length: readLength, arrival: readArrival };

export interface Found extends Traded {
  flags: string[];
  mentions: Mention[];
  members: Id[];
  /** Stems. */
  verbs: string[];
  /** Details that may tell two chores apart: "this morning". */
  hints: Word[];
  choices: number[];
  particle?: string;
  state?: string;
  until?: Due;
}

export const NOTHING_FOUND: Found = { flags: [], mentions: [], members: [], verbs: [], hints: [], choices: [] };

type Step = Progress<Found>;

export class Slots implements Matcher<Found> {
  budget = STEPS_PER_MESSAGE;
  readonly #mentions = new Map<number, Mention[]>();
  readonly #times = new Map<string, Due | undefined>();

  constructor(
    readonly cast: Cast,
    readonly clock: Clock,
    readonly words: Word[],
  ) {}

  flag(name: string, found: Found): Found {
    const [kind, word] = name.split(':');
    if (word && (kind === 'state' || kind === 'particle')) return { ...found, [kind]: word };
    if (word && kind === 'hint') return { ...found, hints: [...found.hints, wordOf(this.cast.lexicon, word, 0)] };
    if (name === 'joined') return { ...found, mentions: [asOne(found.mentions)] };
    if (word) return { ...found, verbs: [...found.verbs, this.cast.lexicon.stem(word)] };
    return { ...found, flags: [...found.flags, name] };
  }

  /** Whether a clause may end before this word. */
  isBoundary(at: number): boolean {
    const word = this.words[at];
    const { and, but } = this.cast.lexicon.sets;
    return !word || isPause(word) || and.has(word.text) || but.has(word.text);
  }

  endOfClause(start: number): number {
    let end = start;
    while (!this.isBoundary(end)) end += 1;
    return end;
  }

  slot(name: string, { at, found }: Step): Step[] {
    const word = this.words[at];
    if (name === 'more') return this.words.slice(at).some((later) => !isPause(later)) ? [{ at, found }] : [];
    // The time that was said is within a day.
    if (name === 'soon') return found.until && found.until.at <= this.clock.now + DAY ? [{ at, found }] : [];
    if (name === 'end') return !word || isPause(word) ? [{ at, found }] : [];
    if (!word || isPause(word)) return [];
    const { lexicon } = this.cast;
    const one = (accepts: boolean, more: Partial<Found>): Step[] =>
      accepts ? [{ at: at + 1, found: { ...found, ...more } }] : [];
    const verb = (stem: string): Partial<Found> => ({ verbs: [...found.verbs, stem] });

    switch (name) {
      case 'thing':
      case 'done_thing':
        return this.#mentionsAt(at)
          .filter((mention) => name === 'thing' || this.#isPhrasalVerb(at, mention))
          .map((mention) => ({
            at: mention.end,
            found: { ...found, mentions: [...found.mentions, mention] },
          }));
      case 'member':
        return peopleAt(this.cast, this.words, at).map(({ person, end }) => ({
          at: end,
          found: { ...found, members: [...found.members, person.id] },
        }));
      // Someone who only came along, or is only spoken to.
      case 'companion':
      case 'approver':
        if (opensHedge(this.cast, this.words, at)) return [];
        return peopleAt(this.cast, this.words, at).flatMap(({ person, end }) =>
          person.approver || name === 'companion' ? { at: end, found } : [],
        );
      case 'did': {
        const flags = isTenseless(lexicon, word) ? [...found.flags, 'tenseless'] : found.flags;
        return one(isPast(lexicon, word), { ...verb(word.stem), flags });
      }
      // Work that need not be a chore.
      case 'worked':
        return one(
          isPast(lexicon, word) && lexicon.actions.has(word.stem) && !lexicon.verbs.causing.has(word.stem),
          {},
        );
      case 'do':
        return one(!isPast(lexicon, word) || isTenseless(lexicon, word), verb(word.stem));
      // In any form, after a word that has given the tense: "j'ai range".
      case 'verb':
        return one(true, verb(word.stem));
      // The same, where nothing else shows that the word is a verb: "chambre range", but not "cours piano".
      case 'action':
        return one(lexicon.actions.has(word.stem) && !lexicon.isOngoing(word.text), verb(word.stem));
      case 'deed':
        return one(true, verb(lexicon.stem(lexicon.deeds.get(word.text) ?? word.text)));
      case 'particle':
        return one(lexicon.sets.particles.has(word.text) && !found.particle, { particle: word.text });
      case 'state':
        return one(true, { state: word.text });
      case 'hint':
        return one(
          lexicon.details.some((group) => group.some(([key]) => key === word.stem || key === word.text)),
          { hints: [...found.hints, word] },
        );
      case 'choice': {
        const index = lexicon.vocabulary.grammar.ordinals.findIndex((list) => items(list).includes(word.text));
        return one(index >= 0, { choices: [...found.choices, index] });
      }
      case 'word':
        return one(!this.isBoundary(at), {});
      case 'number':
        return one(/^\d/.test(word.text), {});
      case 'time':
      case 'span':
      case 'length':
      case 'arrival':
        return this.#timesAt(name, { at, found });
      // Whatever is left of the clause.
      case 'rest': {
        const end = this.endOfClause(at);
        return end > at ? [{ at: end, found }] : [];
      }
      // The same, if it is short, casts no doubt and names no chore: "with the new spray".
      case 'circumstance': {
        const end = this.endOfClause(at);
        return this.#isCircumstance(this.words.slice(at, end)) ? [{ at: end, found }] : [];
      }
      default: {
        const slot = TRADE_SLOTS[name];
        if (!slot) throw new Error(`Unknown slot: ${name}`);
        return slot(this, { at, found });
      }
    }
  }

  #isCircumstance(words: Word[]): boolean {
    if (words.length === 0 || words.length > LONGEST_CIRCUMSTANCE) return false;
    const { doubts, hedges, jokes, conditions } = this.cast.lexicon.sets;
    const isDoubtful = words.some(({ text }) => [doubts, hedges, jokes, conditions].some((set) => set.has(text)));
    return !isDoubtful && choresAmong(this.cast, words).length === 0;
  }

  #isPhrasalVerb(at: number, { end }: Mention): boolean {
    const { lexicon } = this.cast;
    const [verb, particle] = this.words.slice(at, end);
    const isName = topicAt(lexicon, this.words, at)?.length === end - at;
    return isName && verb !== undefined && isPast(lexicon, verb) && lexicon.sets.particles.has(particle?.text ?? '');
  }

  #mentionsAt(at: number): Mention[] {
    const mentions = this.#mentions.get(at) ?? mentionsAt(this.cast, this.words, at);
    this.#mentions.set(at, mentions);
    // Each fit is weighed again for every pattern that takes it, and a large household has many.
    for (const { fits } of mentions) this.budget -= fits.length / FITS_PER_STEP;
    return mentions;
  }

  #timesAt(kind: keyof typeof TIME_READERS, { at, found }: Step): Step[] {
    const { calendar } = this.cast.lexicon.vocabulary;
    const read = TIME_READERS[kind];
    const steps: Step[] = [];
    if (kind === 'length' && !calendar.length.test(this.words[at]?.text ?? '')) return steps;
    for (let end = at + 1; end <= Math.min(at + LONGEST_TIME, this.words.length); end += 1) {
      if (isPause(this.words[end - 1])) break;
      const text = this.words
        .slice(at, end)
        .map((word) => word.text)
        .join(' ');
      if (kind === 'span' && !calendar.span.test(text)) continue;
      const key = `${kind} ${text}`;
      if (!this.#times.has(key)) this.#times.set(key, read(calendar, this.clock, text));
      const until = this.#times.get(key);
      if (until) steps.push({ at: end, found: { ...found, until } });
    }
    return steps;
  }
}
