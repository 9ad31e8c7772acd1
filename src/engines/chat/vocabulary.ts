// What the chat must be told about a language. The engine itself knows no word of any.
// A `List` is words or phrases separated by commas. Words are spelt properly, and compared without case and accents;
// functions and regular expressions are given them in that plain form, unless their comment says otherwise.
import type { Chrono } from 'chrono-node/en';
import type { TimeZone } from '../../schema/basics.ts';

export type List = string;

/** What asks for a change to points or rewards. */
export const POINT_REQUESTS = [
  'redeem',
  'withdraw',
  'save',
  'approve_reward',
  'refuse_reward',
  'grant',
  'adjust',
  'apply',
  'pay_out',
] as const;

export const HOME_REQUESTS = ['expect', 'confirm_call', 'decline_call'] as const;

/** What asks for any change. Each has a planner in `understand.ts`. */
export const REQUESTS = [
  'claim',
  'undo',
  'approve',
  'disapprove',
  'revoke',
  'takeover',
  'hand_back',
  'skip',
  'pause',
  'resume',
  'focus',
  'end_focus',
  ...HOME_REQUESTS,
  ...POINT_REQUESTS,
] as const;
export type RequestIntent = (typeof REQUESTS)[number];

/** What only asks to be told something. Each is answered in `views/chat/notes.ts`. */
export const ENQUIRIES = [
  'due',
  'turn',
  'waiting',
  'points',
  'shop',
  'goals',
  'week',
  'split',
  'allowance',
  'help',
] as const;
export type EnquiryIntent = (typeof ENQUIRIES)[number];

export type Intent =
  | RequestIntent
  | EnquiryIntent
  | 'yes'
  | 'no'
  /** Picks among the choices of a question. */
  | 'pick'
  /** "And the bins too": whatever was said of the chore before. */
  | 'ditto'
  /** Only names a chore or a member. */
  | 'name'
  /** Harmless beside a request: a greeting, or "that took ages". */
  | 'aside'
  /** Says that something is not done. */
  | 'denial'
  /** Says that something will be done. */
  | 'promise'
  /** Takes back what the message has just said. */
  | 'retraction'
  /** Looks like a request, and is known not to be one. */
  | 'idiom';

/** Verbs that all mean the same piece of work. */
export interface Job {
  /** A verb may have a particle: "take out". */
  verbs: List;
  /** Verbs that can mean this job, although a chore named with one of them is another job. */
  also?: List;
  /** What a thing is once the job is done: "clean". */
  states?: List;
  /** Words that may come with it and name no chore by themselves. */
  extras?: List;
  /** What an unknown word in a chore's name must be, and may be: in "Walk Biscuit", Biscuit is the dog. */
  objects?: List;
  guesses?: List;
  /** People do it anyway, so a chore that is called only "Shower" may as well mean cleaning it. */
  everyday?: true;
}

/** Something that chores are done to. */
export interface Topic {
  names: List;
  /** The first is what a chore that is named after the thing alone means; with `any_job`, each is. */
  jobs?: Job[];
  any_job?: true;
  extras?: List;
  /** Near enough to ask about, but not to act on. */
  guesses?: List;
}

/** How written words become the words that the rest is made of. */
export interface Spelling {
  /** Contractions, texting and idioms. A key with an apostrophe or an accent matches only if it was typed: "sí", "si". */
  rewrites: Record<string, string>;
  /** Makes further spellings one, after case and accents are gone: "ue" and "ü". */
  fold?(word: string): string;
  /** What is passed over in the message as typed, such as the stop of "3. März". It needs the `g` flag. */
  blanks?: RegExp;
  /** What stands before an apostrophe, and the word that it is short for: "j" for "je". */
  elisions?: Record<string, string>;
  /** Prefixes that come off a verb of any job, and are put after it as its particle: "aufgeräumt" is "geräumt auf". */
  separable?: List;
  /** What may join two known words into one, usually including "": the "n" of "Küchenboden". */
  joints?: string[];
  /** Takes apart any other word that the vocabulary does not spell out: "sacalo" is "saca lo". */
  split?(word: string, isVerb: (word: string) => boolean): string[] | undefined;
  /** Emoji that say something. Any other is dropped. */
  signs: Record<string, List>;
  /** Emoji that can stand for a word. */
  pictures: Record<string, List>;
  /** Words that never change a meaning. */
  noise: List;
  /** Lists of real words, which are never taken for a slip of the thumb. */
  common: string[][];
  /** The word that a possessive ending becomes. */
  possessive?: string;
  /** Words that put the owner after the thing: "los platos de Ana". */
  belonging?: List;
  /** Past forms, by their verb. */
  irregular: Record<string, List>;
  /** Is given the word with its accents as typed, which may be all that tells "rangé" from the order "range". */
  past: RegExp;
  /** A verb used as a noun: "the washing". */
  ongoing?: RegExp;
  /** Must be the same for every form of a verb or a noun. */
  stem(word: string): string;
  /** The regular forms that a word may have, for mending a misspelt one. */
  forms(word: string): string[];
}

export interface Work {
  /** A chore's name ends in its verb: "Katze füttern". */
  verb_last?: true;
  /** Of two nouns, the first says what the thing is: "litière du chat". */
  head_first?: true;
  jobs: Job[];
  topics: Topic[];
  /** Words for the same detail of a name: "morning, am". */
  details: List[];
  /** In a name, what follows one of these is a detail: "after dinner". */
  detail_markers: List;
  determiners: List;
  /** Left out of a name. */
  small: List;
  /** May be said of any chore. */
  extras: List;
  /** May follow a verb that is a chore's whole name. */
  places: List;
  particles: List;
  /** Particles that leave a verb's meaning alone. */
  idle_particles: List;
  /** Things that are borrowed or fetched, so that to take one, or be done with it, need not mean its chore. */
  portable: List;
  /** Verbs that mean nothing without their particle or object. */
  light: List;
  /** Verbs that can order work as well as name it: "get the shopping done". */
  causing: List;
  /** Verbs that name their chore with no object: "vacuumed". */
  standalone: List;
  /** Verbs that name their chore as a noun: "the walk". */
  nouns: List;
  /** Verbs that may or may not mean the chore's own. */
  vague: List;
  /** Verbs that can mean a chore of which nothing else is known. */
  usual: List;
  /** Nouns that stand for a verb: to give "dinner" is to feed. */
  deeds: Record<string, List>;
}

export interface Grammar {
  /** Patterns by name; see `reading/pattern.ts`. */
  macros: Record<string, string>;
  /** A clause has an intent only if one of its patterns accounts for every word. Of equals, the first wins. */
  frames: [Intent, ...string[]][];
  and: List;
  but: List;
  /** The speaker, as a subject. */
  self: List;
  /** Starts a question. */
  asking: List;
  /** Anywhere in a message, these mean that it is not meant. */
  jokes: List;
  /** A clause with one of these makes its neighbours conditional, reported or uncertain. */
  hedges: List;
  /** A clause that starts with one of these is a condition on the rest. */
  conditions: List;
  /** Beside a claim, these suggest that the work is not whole, not today's or not the speaker's. */
  doubts: List;
  /** The words for the first choice, the second, and so on. */
  ordinals: List[];
  /** In a message that nothing else explains, these ask for something that is safe to answer. */
  keywords: Partial<Record<Intent, List>>;
}

export interface Calendar {
  /** Tried in order. */
  parsers(zone: TimeZone): Chrono[];
  /** Applied in order before parsing. */
  rewrites: [RegExp, string][];
  /** Applied before those, to a time of coming home: "6ish", "half past six". */
  arrivals: [RegExp, (match: string, ...groups: string[]) => string][];
  /** Makes a length of time into a time that the parsers read. */
  fromNow(length: string): string;
  /** A day of the month by itself; the first group is its number. */
  day_of_month: RegExp;
  /** A stretch of time that has begun and needs no "until": "today", "this week". */
  span: RegExp;
  /** The first word of a length of time. It saves asking the parsers about every word. */
  length: RegExp;
  /** Kept from being mended into something else, and what a misspelt time is mended to. */
  words: List;
}

/** Amounts, and the names of rewards, bonuses and penalties. */
export interface Trade {
  /** A key may be several words: "vingt et un". Tens followed by ones are added up. */
  numbers: Record<string, number>;
  /** Understood whatever the household calls its points. */
  points: List;
  /** Real money, by ISO 4217 code. The code itself is always understood. */
  money: { codes: List; whole: List; hundredth?: List }[];
  synonyms: List[];
  /** Parts of a name that do not mean it by themselves: the "night" of "Film night". */
  vague: List;
  /** These end a reason, and are no part of it. */
  courtesies: List;
  /** In a reason, these make an amount a rule or an offer: "for every chore". */
  rates: List;
}

export interface Vocabulary {
  spelling: Spelling;
  work: Work;
  grammar: Grammar;
  calendar: Calendar;
  trade: Trade;
}
