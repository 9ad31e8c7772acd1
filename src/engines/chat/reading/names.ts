// What a chore's name is made of, and so which words can mean that chore.
import type { JobEntry, Lexicon, Phrase, TopicEntry } from './lexicon.ts';
import { isPause, QUOTE, startsWith, type Word, wordsOf } from './words.ts';

/** Each part of a name is one bit of a number. */
const MOST_PARTS = 24;

/** Words that may be said of a chore, and the parts of its name that they stand for. */
export interface Term {
  phrase: Phrase;
  covers: number;
  kind: 'own' | 'synonym' | 'verb' | 'extra' | 'guess';
}

export interface Profile {
  /** By first key, longest first. */
  terms: Map<string, Term[]>;
  actions: number;
  things: number;
  details: number;
  /** The stem of the word that stands where a name has its verb. */
  leading: string;
  /** The name's words, as written and as stems. */
  words: Word[];
  /** From a verb, with its particle if it needs one, to the parts that it stands for. */
  verbs: Map<string, number>;
  /** Those of its verbs that the name leaves in doubt. */
  doubtful: Set<string>;
  states: Set<string>;
  /** The "in" of "Bring in the mail". */
  particle: { text: string; bit: number } | undefined;
  /** Nothing is known of what is done to it. */
  open: boolean;
  /** It names several pieces of work: "Sweep and mop". */
  joined: boolean;
  /** It has punctuation inside it: "Teeth (morning)". */
  listed: boolean;
}

interface Part {
  bit: number;
  role: 'action' | 'thing' | 'detail';
  words: Word[];
  phrase: Phrase;
  topic?: TopicEntry;
}

export function topicAt(
  lexicon: Lexicon,
  words: readonly Word[],
  at: number,
): { topic: TopicEntry; length: number } | undefined {
  let best: { topic: TopicEntry; length: number } | undefined;
  const { text = '', stem = '' } = words[at] ?? {};
  for (const { topic, name } of [stem, text].flatMap((key) => lexicon.topicNames.get(key) ?? [])) {
    if (name.length > (best?.length ?? 0) && startsWith(words, at, name)) best = { topic, length: name.length };
  }
  return best;
}

function partsOf(lexicon: Lexicon, words: Word[]): Part[] {
  const { small, determiners, particles, detail_markers, and } = lexicon.sets;
  const isSmall = ({ text }: Word): boolean => small.has(text) || determiners.has(text) || and.has(text);
  const { verb_last } = lexicon.vocabulary.work;
  const content = words.filter((word) => !isSmall(word) && !particles.has(word.text));
  const parts: Part[] = [];
  let inDetail = false;

  for (let at = 0, length = 1; at < words.length && parts.length < MOST_PARTS; at += length) {
    const word = words[at] as Word;
    const found = topicAt(lexicon, words, at);
    length = found?.length ?? 1;
    inDetail ||= parts.length > 0 && detail_markers.has(word.text);
    if (isSmall(word) && content.length > 0 && length === 1) continue;

    const mayAct = !parts.some(({ role }) => role === 'action') || and.has(words[at - 1]?.text ?? '');
    const takesObject = !verb_last && at === 0 && determiners.has(words[1]?.text ?? '') && !found;
    const isVerb = lexicon.actions.has(word.stem) || takesObject;
    const acts = mayAct && isVerb && length === 1 && !(found && (content.length === 1 || !isLeading(at, word)));
    const isDetail =
      inDetail ||
      /^\d/.test(word.text) ||
      particles.has(word.text) ||
      (length === 1 && lexicon.details.some((group) => group.some((phrase) => startsWith([word], 0, phrase))));
    const role = acts && !inDetail ? 'action' : isDetail && content.length > 1 ? 'detail' : 'thing';
    const own = words.slice(at, at + length);
    const phrase = own.map(({ stem }) => stem);
    const topic = role === 'thing' ? found?.topic : undefined;
    parts.push({ bit: 1 << parts.length, role: particles.has(word.text) ? 'detail' : role, words: own, phrase, topic });
  }
  return parts;

  /** A word that is both a verb and a thing is the verb where a name has its verb, or as "washing" in "Car washing". */
  function isLeading(at: number, word: Word): boolean {
    return (verb_last ? word === content.at(-1) : at === 0) || lexicon.isOngoing(word.text);
  }
}

/** The jobs that a name can mean, each with the part of the name that says so. */
function jobsOf(lexicon: Lexicon, parts: Part[], particle: string | undefined): [JobEntry, number][] {
  const topics = parts.flatMap(({ topic }) => topic ?? []);
  const actions = parts.filter(({ role }) => role === 'action');
  if (actions.length === 0) {
    const head = topics.at(lexicon.vocabulary.work.head_first ? 0 : -1);
    const byParticle = head?.jobs.filter(({ verbs }) => verbs.some((verb) => verb.endsWith(` ${particle}`))) ?? [];
    return (byParticle.length > 0 ? byParticle : (head?.usual ?? [])).map((job) => [job, 0]);
  }
  return actions.flatMap(({ phrase: [stem = ''], bit }) => {
    const phrasal = `${stem} ${particle}`;
    const own: JobEntry = { verbs: [phrasal], also: [], states: [], extras: [], objects: [], guesses: [] };
    if (!particle || !lexicon.verbs.light.has(stem)) own.verbs.push(stem);

    const related = [...lexicon.jobs, ...topics.flatMap(({ jobs }) => jobs)].filter(({ verbs }) =>
      verbs.some((verb) => own.verbs.includes(verb)),
    );
    return [own, ...related].map((job): [JobEntry, number] => [job, bit]);
  });
}

function termsOf(lexicon: Lexicon, words: Word[], parts: Part[], jobs: [JobEntry, number][]): Term[] {
  const terms: Term[] = [];
  const add = (phrases: Phrase[], covers: number, kind: Term['kind']): void => {
    for (const phrase of phrases) terms.push({ phrase, covers, kind });
  };
  for (const { phrase, bit } of parts) add([phrase], bit, 'own');
  for (const [index, { words: own, phrase, bit, role, topic }] of parts.entries()) {
    add(topic?.names ?? [], bit, 'synonym');
    const group = lexicon.details.find((phrases) => phrases.some((other) => startsWith(own, 0, other)));
    add(group ?? [], bit, 'synonym');
    // "Dish washer" and "dishwasher" are the same word, whichever way round they were written.
    const next = parts[index + 1];
    if (next && role !== 'action') add([[lexicon.stem(phrase.join('') + next.phrase.join(''))]], bit | next.bit, 'own');
  }
  const unknown = parts.filter(({ role, topic }) => role === 'thing' && !topic).reduce((sum, { bit }) => sum | bit, 0);
  const isProperName = unknown !== 0 && parts.every(({ topic }) => !topic);
  for (const [{ verbs, also, extras, objects, guesses }, bit] of jobs) {
    if (isProperName) {
      add(objects, unknown, 'synonym');
      add(guesses, unknown, 'guess');
    }
    for (const [verb = '', particle] of [...verbs, ...also].map((entry) => entry.split(' '))) {
      // Otherwise "get the shopping" would be a name in "get the shopping done".
      if (!lexicon.verbs.causing.has(verb)) add([[verb]], bit, 'verb');
      if (particle && lexicon.sets.particles.has(particle)) add([[particle]], 0, 'extra');
    }
    add(extras, 0, 'extra');
  }
  for (const { topic } of parts) add(topic?.extras ?? [], 0, 'extra');
  for (const { topic, bit } of parts) add(topic?.guesses ?? [], bit, 'guess');
  if (!parts.some(({ role }) => role === 'thing')) add(lexicon.places, 0, 'extra');
  const small = words.filter((word) => !parts.some((part) => part.words.includes(word)));
  add([...lexicon.extras, ...small.map(({ stem }) => [stem])], 0, 'extra');
  return terms;
}

/** For a name that is nothing but emoji, each is a word. */
function picturesIn({ pictures }: Lexicon, name: string): Map<string, string> {
  return new Map([...name].map((emoji) => [emoji, pictures.get(emoji) ?? emoji]));
}

export function profileOf(lexicon: Lexicon, name: string): Profile {
  const spelt = wordsOf(lexicon, name);
  const written = spelt.length > 0 ? spelt : wordsOf(lexicon, name, picturesIn(lexicon, name));
  const words = written.filter((word) => !isPause(word) && word.text !== QUOTE);
  const parts = partsOf(lexicon, words);
  const particle = parts
    .map(({ words: [first], bit }) => ({ text: first?.text ?? '', bit }))
    .find(({ text }) => lexicon.sets.particles.has(text));
  const jobs = jobsOf(lexicon, parts, particle?.text);
  const bits = (wanted: Part['role']): number =>
    parts.reduce((sum, { role, bit }) => sum | (role === wanted ? bit : 0), 0);

  const leading = lexicon.vocabulary.work.verb_last
    ? words.findLast(({ text }) => !lexicon.sets.particles.has(text))
    : words[0];

  const terms = new Map<string, Term[]>();
  for (const term of termsOf(lexicon, words, parts, jobs).sort((a, b) => b.phrase.length - a.phrase.length)) {
    const [key = ''] = term.phrase;
    terms.set(key, [...(terms.get(key) ?? []), term]);
  }
  const verbs = new Map<string, number>();
  for (const [job, bit] of jobs)
    for (const verb of [...job.verbs, ...job.also]) verbs.set(verb, (verbs.get(verb) ?? 0) | bit);
  return {
    terms,
    actions: bits('action'),
    things: bits('thing'),
    details: bits('detail'),
    leading: leading?.stem ?? '',
    words,
    verbs,
    doubtful: new Set(jobs.flatMap(([job]) => (job.everyday && parts.length === 1 ? job.verbs : []))),
    states: new Set(jobs.flatMap(([{ states }]) => states)),
    particle,
    open: jobs.length === 0,
    joined: words.some(({ text }) => lexicon.sets.and.has(text)),
    listed: written.some(isPause),
  };
}
