// A vocabulary, compiled once into the tables that reading needs.
import type { Intent, Job, List, Topic, Vocabulary } from '../vocabulary.ts';
import { type Fold, foldedVocabulary, foldOf } from './folding.ts';
import { type Pattern, PatternCompiler } from './pattern.ts';

/** A word or phrase as keys; see `isKey`. */
export type Phrase = string[];

export interface JobEntry {
  /** A stem, or a stem, a space and a particle. */
  verbs: string[];
  also: string[];
  states: string[];
  extras: Phrase[];
  objects: Phrase[];
  guesses: Phrase[];
  everyday?: true;
}

export interface TopicEntry {
  names: Phrase[];
  jobs: JobEntry[];
  /** What a chore that is named after it alone can mean. */
  usual: JobEntry[];
  extras: Phrase[];
  guesses: Phrase[];
}

export function items(list: List = ''): string[] {
  return list
    .split(',')
    .map((item) => item.trim())
    .filter(Boolean);
}

/** From each item of each list to the name that the list has. */
function inverted(lists: Record<string, List>): Map<string, string> {
  return new Map(Object.entries(lists).flatMap(([name, list]) => items(list).map((item) => [item, name] as const)));
}

type WorkSets = 'determiners' | 'small' | 'detail_markers' | 'particles' | 'idle_particles' | 'portable';
type VerbSets = 'light' | 'causing' | 'standalone' | 'nouns' | 'vague' | 'usual';
type GrammarSets = 'and' | 'but' | 'self' | 'asking' | 'jokes' | 'hedges' | 'conditions' | 'doubts';

export class Lexicon {
  /** With its words as they are compared. */
  readonly vocabulary: Vocabulary;
  readonly fold: Fold;
  readonly elisions: Map<string, string>;
  /** Longest first. */
  readonly separable: string[];
  readonly rewrites: Map<string, string>;
  readonly signs: Map<string, string>;
  readonly pictures: Map<string, string>;
  readonly irregular: Map<string, string>;
  readonly deeds: Map<string, string>;
  readonly common: Set<string>;
  readonly sets: Record<WorkSets | GrammarSets | 'noise' | 'belonging' | 'courtesies' | 'rates', Set<string>>;
  readonly verbs: Record<VerbSets, Set<string>>;
  readonly frames: { intent: Intent; pattern: Pattern }[];
  readonly jobs: JobEntry[];
  /** By the first key of each name. */
  readonly topicNames = new Map<string, { topic: TopicEntry; name: Phrase }[]>();
  readonly details: Phrase[][];
  readonly extras: Phrase[];
  readonly places: Phrase[];
  readonly numbers: Map<string, number>;
  /** Stems, for the names of rewards, bonuses and penalties. */
  readonly synonyms: string[][];
  readonly vague: Set<string>;
  /** The stem of every verb of every job. */
  readonly actions: Set<string>;
  /** What a slip of the thumb may have been meant as. */
  readonly mendings: string[];
  /** Every word that the vocabulary spells out. */
  readonly known = new Set<string>();

  constructor(written: Vocabulary) {
    this.fold = foldOf(written.spelling);
    this.vocabulary = foldedVocabulary(written, this.fold);
    const { spelling, work, grammar, calendar, trade } = this.vocabulary;
    this.elisions = new Map(Object.entries(spelling.elisions ?? {}));
    this.separable = items(spelling.separable).sort((a, b) => b.length - a.length);
    this.rewrites = new Map(Object.entries(spelling.rewrites));
    this.signs = inverted(spelling.signs);
    this.pictures = inverted(spelling.pictures);
    this.irregular = inverted(spelling.irregular);
    this.deeds = inverted(work.deeds);
    this.common = new Set(spelling.common.flat());
    this.sets = {
      ...mapped(spelling, ['noise', 'belonging'], (list) => new Set(this.#items(list))),
      ...mapped(work, WORK_SETS, (list) => new Set(this.#items(list))),
      ...mapped(grammar, GRAMMAR_SETS, (list) => new Set(this.#items(list))),
      ...mapped(trade, ['courtesies', 'rates'], (list) => new Set(this.#items(list))),
    };
    this.numbers = new Map(Object.entries(trade.numbers));
    this.synonyms = trade.synonyms.map((list) => this.#verbs(list));
    this.vague = new Set(this.#verbs(trade.vague));
    this.verbs = mapped(work, VERB_SETS, (list) => new Set(this.#verbs(list)));
    this.jobs = work.jobs.map((job) => this.#job(job));
    for (const topic of work.topics.map((one) => this.#topic(one))) {
      for (const name of topic.names) {
        const [key = ''] = name;
        this.topicNames.set(key, [...(this.topicNames.get(key) ?? []), { topic, name }]);
      }
    }
    this.details = work.details.map((list) => this.#phrases(list));
    this.extras = this.#phrases(work.extras);
    this.places = this.#phrases(work.places);
    this.actions = new Set(this.jobs.flatMap(({ verbs }) => verbs.map(verbOf)));

    const compiler = new PatternCompiler(grammar.macros);
    this.frames = grammar.frames.flatMap(([intent, ...sources]) =>
      sources.map((source) => ({ intent, pattern: compiler.compile(source) })),
    );
    for (const word of [...compiler.words, ...this.irregular.keys(), ...this.deeds.keys()]) this.known.add(word);
    for (const list of [calendar.words, trade.points, ...grammar.ordinals, ...Object.values(grammar.keywords)])
      this.#items(list);
    const verbs = [...this.known].filter((word) => this.actions.has(this.stem(word)));
    this.mendings = [...this.known, ...verbs.flatMap(spelling.forms)];
  }

  stem(word: string): string {
    return this.vocabulary.spelling.stem(this.irregular.get(word) ?? word);
  }

  isOngoing(word: string): boolean {
    return this.vocabulary.spelling.ongoing?.test(word) ?? false;
  }

  #items(list: List | undefined): string[] {
    const found = items(list);
    for (const word of found.flatMap((item) => item.split(' '))) this.known.add(word);
    return found;
  }

  /** A noun made from a verb keeps its ending: the washing is not every wash. */
  #phrases(list: List | undefined): Phrase[] {
    return this.#items(list).map((item) =>
      item.split(' ').map((word) => (this.isOngoing(word) ? word : this.stem(word))),
    );
  }

  #verbs(list: List): string[] {
    return this.#items(list).map((item) => item.replace(/^\S+/, (verb) => this.stem(verb)));
  }

  #job(job: Job): JobEntry {
    const phrases = mapped(job, ['extras', 'objects', 'guesses'], (list) => this.#phrases(list));
    return {
      ...phrases,
      verbs: this.#verbs(job.verbs),
      also: this.#verbs(job.also ?? ''),
      states: this.#items(job.states),
      everyday: job.everyday,
    };
  }

  #topic(topic: Topic): TopicEntry {
    const jobs = (topic.jobs ?? []).map((job) => this.#job(job));
    const phrases = mapped(topic, ['names', 'extras', 'guesses'], (list) => this.#phrases(list));
    return { ...phrases, jobs, usual: topic.any_job ? jobs : jobs.slice(0, 1) };
  }
}

const WORK_SETS = ['determiners', 'small', 'detail_markers', 'particles', 'idle_particles', 'portable'] as const;
const VERB_SETS = ['light', 'causing', 'standalone', 'nouns', 'vague', 'usual'] as const;
const GRAMMAR_SETS = ['and', 'but', 'self', 'asking', 'jokes', 'hedges', 'conditions', 'doubts'] as const;

function mapped<Key extends string, Value>(
  lists: Partial<Record<NoInfer<Key>, List>>,
  keys: readonly Key[],
  change: (list: List) => Value,
): Record<Key, Value> {
  return Object.fromEntries(keys.map((key) => [key, change(lists[key] ?? '')])) as Record<Key, Value>;
}

/** A job's verb without its particle. */
export function verbOf(entry: string): string {
  return entry.split(' ')[0] ?? entry;
}

const compiled = new WeakMap<Vocabulary, Lexicon>();

export function lexiconOf(vocabulary: Vocabulary): Lexicon {
  const lexicon = compiled.get(vocabulary) ?? new Lexicon(vocabulary);
  compiled.set(vocabulary, lexicon);
  return lexicon;
}
