// A clause can read as a request and not be one, because of what stands around it.
import { type Clause, has, isEnquiry, isRequest } from './clauses.ts';
import type { Lexicon } from './lexicon.ts';
import { COLON, QUESTION, QUOTE, STOP } from './words.ts';

/** `unsure` is asked about first. `void` is not even that. */
export type Trust = 'sure' | 'unsure' | 'void';

function says({ words }: Clause, set: Set<string>): boolean {
  return words.some(({ text }) => set.has(text));
}

function opensWith({ words }: Clause, set: Set<string>): boolean {
  return set.has(words[0]?.text ?? '');
}

function endsSentence({ after }: Clause): boolean {
  return after.includes(STOP) || after.includes(QUESTION);
}

function sentenceOf(clauses: Clause[], index: number): { earlier: Clause[]; later: Clause[] } {
  const first = clauses.slice(0, index).findLastIndex(endsSentence) + 1;
  const last = clauses.findIndex((clause, at) => at >= index && endsSentence(clause));
  return { earlier: clauses.slice(first, index), later: clauses.slice(index + 1, last < 0 ? undefined : last + 1) };
}

/** In "dishes done, can I go out?" only the last clause asks. */
function isAsked({ sets }: Lexicon, clause: Clause, later: Clause[]): boolean {
  if (has(clause, 'polite') || !(later.at(-1) ?? clause).after.includes(QUESTION)) return false;
  const isOwnQuestion = (other: Clause): boolean =>
    isEnquiry(other) || has(other, 'polite') || (other.intent === 'aside' && opensWith(other, sets.asking));
  return !later.some(isOwnQuestion);
}

function choresOf({ subjects }: Clause): string[] {
  return subjects.flatMap(({ candidates }) => candidates.map(({ chore }) => chore));
}

/** Whether another clause is about other chores only, so that whatever it says leaves this one alone. */
function isElsewhere(clause: Clause, other: Clause): boolean {
  const own = choresOf(clause);
  return own.length > 0 && other.chores.length > 0 && !other.chores.some((chore) => own.includes(chore));
}

function isHarmless({ sets }: Lexicon, other: Clause): boolean {
  if (other.after.includes(COLON) && !isRequest(other)) return false;
  if (isRequest(other) || isEnquiry(other) || other.intent === 'yes' || other.intent === 'ditto') return true;
  if (other.intent !== 'aside') return false;
  return !has(other, 'loose') || !(says(other, sets.doubts) || says(other, sets.hedges) || other.members.length > 0);
}

/** "Ben came home and fed the cat", "I need the dishes and bins done": the start of a sentence governs the rest. */
function isGoverned(lexicon: Lexicon, clause: Clause, earlier: Clause[]): boolean {
  const { and, but, self } = lexicon.sets;
  const chain = [...earlier, clause];
  const fresh = chain.findLastIndex(({ before }) => before.some((word) => but.has(word)));
  const joinedByAnd = clause.before.some((word) => and.has(word));
  if (has(clause, 'own')) return false;
  return earlier.slice(Math.max(fresh, 0)).some((other) => {
    if (isRequest(other)) return clause.intent === 'claim' && other.intent !== 'claim' && other.members.length > 0;
    if (isHarmless(lexicon, other)) return joinedByAnd && has(other, 'loose') && !opensWith(other, self);
    if (other.intent === 'no') return false;
    return joinedByAnd || (clause.intent === 'claim' && other.intent !== 'denial');
  });
}

function beside(lexicon: Lexicon, clause: Clause, other: Clause, comesLater: boolean): Trust {
  const { jokes, hedges, doubts, conditions } = lexicon.sets;
  if (says(other, jokes)) return 'void';
  if (comesLater && (other.intent === 'retraction' || other.intent === 'no')) return 'void';
  if (isHarmless(lexicon, other) || other.intent === 'no' || other.intent === 'retraction') return 'sure';
  if (opensWith(other, conditions) && other.intent !== 'idiom') return 'void';
  const isReason = clause.intent === 'disapprove' && comesLater;
  if (!isReason && other.words.some(({ text }) => text === QUOTE)) return 'void';
  if (isElsewhere(clause, other)) {
    const governs = !comesLater && says(other, hedges) && other.intent !== 'denial' && other.intent !== 'promise';
    return governs || opensWith(other, hedges) || has(clause, 'all') ? 'unsure' : 'sure';
  }
  if (says(other, hedges)) return isReason && !opensWith(other, hedges) ? 'sure' : 'unsure';
  if (clause.intent === 'claim') return other.intent === 'denial' && comesLater ? 'void' : 'unsure';
  // Any other request may come with its reason, in any words. A name with a colon is someone being quoted.
  if (!comesLater && (other.intent === 'promise' || other.after.includes(COLON))) return 'unsure';
  const isBare = clause.subjects.length === 0 && !clause.found.until;
  if (clause.intent === 'approve' && (says(other, doubts) || (has(clause, 'all') && other.chores.length > 0)))
    return 'unsure';
  if (comesLater && other.before.some((word) => lexicon.sets.but.has(word))) return 'unsure';
  // "Got the loan, approved!" may well be about the loan.
  const isStray = other.intent === undefined && other.chores.length === 0 && other.members.length === 0;
  return isBare && isStray && (has(clause, 'faint') || !comesLater || clause.intent === 'approve') ? 'unsure' : 'sure';
}

export function trustIn(lexicon: Lexicon, clauses: Clause[], index: number): Trust {
  const clause = clauses[index] as Clause;
  const { earlier, later } = sentenceOf(clauses, index);
  if (isAsked(lexicon, clause, later)) return 'void';
  const verdicts = clauses.map((other, at) => (at === index ? 'sure' : beside(lexicon, clause, other, at > index)));
  if (verdicts.includes('void')) return 'void';

  const mayBeOrder = has(clause, 'tenseless') && !has(clause, 'own') && !has(clause, 'passive');
  const isCalled = clauses.some((other) => has(other, 'address'));
  const isPleaded = clauses.some((other) => has(other, 'plea') && !clauses[clauses.indexOf(other) + 1]);
  const isOrder =
    (mayBeOrder &&
      (has(clause, 'timed') ||
        clause.found.mentions.length === 0 ||
        isCalled ||
        clauses.some((other) => has(other, 'plea')))) ||
    (has(clause, 'passive') && isPleaded);
  const isUnsure =
    isOrder || has(clause, 'unsure') || verdicts.includes('unsure') || isGoverned(lexicon, clause, earlier);
  return isUnsure ? 'unsure' : 'sure';
}
