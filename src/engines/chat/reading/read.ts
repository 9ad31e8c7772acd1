import type { Household } from '../../../schema/records.ts';
import type { Intent, Vocabulary } from '../vocabulary.ts';
import { type Cast, castOf } from './cast.ts';
import { type Clause, clausesOf, has, isPointRequest, isRequest } from './clauses.ts';
import { items, type Lexicon, lexiconOf } from './lexicon.ts';
import { Slots } from './slots.ts';
import { spelt } from './spelling.ts';
import type { Clock } from './times.ts';
import { type Trust, trustIn } from './trust.ts';
import { wordsOf } from './words.ts';

/** Nobody asks for anything in more words, and reading stays quick. */
const MOST_WORDS = 160;

export interface Reading extends Clause {
  trust: Trust;
}

export interface Message {
  clauses: Reading[];
  /** What its words suggest, if it is safe to answer on a guess. */
  gist: Intent | undefined;
}

/** What a request becomes for a reward that is listed after it. */
const OF_REWARDS: Partial<Record<Intent, Intent>> = {
  approve: 'approve_reward',
  approve_reward: 'approve_reward',
  disapprove: 'refuse_reward',
  refuse_reward: 'refuse_reward',
  redeem: 'redeem',
};

function isJoined({ sets }: Lexicon, { before }: Clause): boolean {
  return before.some((word) => sets.and.has(word));
}

/** "Dishes done, and the bins too" says of the bins what it says of the dishes. */
function withDittos(lexicon: Lexicon, clauses: Clause[]): Clause[] {
  return clauses.map((clause, index) => {
    const model = clauses.slice(0, index).findLast(({ intent }) => intent !== 'ditto');
    // What is listed after an exception is one more, and never the opposite.
    if (clauses.slice(0, index).some((other) => has(other, 'except'))) return clause;
    // "Approve the dishes and film night"
    if (clause.intent === 'name' && clause.found.rewards && isJoined(lexicon, clause)) {
      const first = clauses.slice(0, index).findLast((other) => other.intent !== 'name');
      const intent = OF_REWARDS[first?.intent ?? 'name'];
      // A wish for the first is only a wish for the second.
      const flags = intent === 'redeem' ? (first?.found.flags ?? []) : clause.found.flags;
      if (intent) return { ...clause, intent, found: { ...clause.found, flags } };
    }
    if (clause.intent !== 'ditto' || !model || !isRequest(model) || model.subjects.length === 0) return clause;
    return { ...clause, intent: model.intent, found: { ...model.found, mentions: clause.found.mentions } };
  });
}

function readAs(cast: Cast, clock: Clock, text: string, mends: boolean, pictures?: Map<string, string>): Message {
  const { lexicon } = cast;
  const typed = wordsOf(lexicon, text, pictures);
  if (typed.length > MOST_WORDS) return { clauses: [], gist: undefined };
  const slots = new Slots(cast, clock, spelt(cast, typed, mends));
  const clauses = withDittos(lexicon, clausesOf(slots));
  // What was not read to its end may have been taken back there.
  if (slots.budget <= 0) return { clauses: [], gist: undefined };

  const keywords = Object.entries(lexicon.vocabulary.grammar.keywords) as [Intent, string][];
  const gist = keywords.find(([, list]) => slots.words.some((word) => items(list).includes(word.text)))?.[0];
  return { clauses: clauses.map((clause, index) => ({ ...clause, trust: trustIn(cast, clauses, index) })), gist };
}

function isComplete(clause: Clause): boolean {
  const { figure, rewards, presets } = clause.found;
  if (isPointRequest(clause)) return [figure?.unit, figure?.sign, rewards, presets].some(Boolean);
  return isRequest(clause) && clause.subjects.length > 0;
}

/** An emoji is mostly decoration, so it is read as a word only if the message names no chore or amount without it. */
function readIn(cast: Cast, clock: Clock, text: string, mends: boolean): Message {
  const plain = readAs(cast, clock, text, mends);
  const isEnough = plain.clauses.some(isComplete);
  if (isEnough || ![...text].some((sign) => cast.pictures.has(sign))) return plain;
  const pictured = readAs(cast, clock, text, mends, cast.pictures);
  return pictured.clauses.some(isComplete) ? pictured : plain;
}

function isClear({ clauses }: Message): boolean {
  return clauses.length > 0 && clauses.every((clause) => clause.intent !== undefined && !has(clause, 'loose'));
}

/** The speaker's own language, then those whose commands also work for them. */
export type Vocabularies = [Vocabulary, ...Vocabulary[]];

/** Another language is believed only if it accounts for every word, with none mended: "nicht" is no slip for "night". */
export function read([own, ...others]: Vocabularies, household: Household, clock: Clock, text: string): Message {
  const message = readIn(castOf(lexiconOf(own), household), clock, text, true);
  for (const other of isClear(message) ? [] : others) {
    const borrowed = readIn(castOf(lexiconOf(other), household), clock, text, false);
    if (isClear(borrowed)) return borrowed;
  }
  return message;
}
