// A clause can read as a request and not be one, because of what stands around it.
import type { Cast } from './cast.ts';
import { type Clause, has, isEnquiry, isRequest } from './clauses.ts';
import type { Lexicon } from './lexicon.ts';
import { mayMeanOtherSpending } from './spending.ts';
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

function raisesDoubt({ sets }: Lexicon, other: Clause): boolean {
  return says(other, sets.doubts) || says(other, sets.hedges) || other.members.length > 0;
}

function isHarmless(lexicon: Lexicon, other: Clause): boolean {
  if (other.after.includes(COLON) && !isRequest(other)) return false;
  // "Dishes done = pocket money" states a rule.
  if (isEnquiry(other) && other.before.includes(COLON)) return false;
  if (isRequest(other) || isEnquiry(other) || other.intent === 'yes' || other.intent === 'ditto') return true;
  if (other.intent !== 'aside' || has(other, 'comment')) return false;
  return !has(other, 'loose') || !raisesDoubt(lexicon, other);
}

/** "Walked the dog, she loved the snow" comments on a report. "Bins out, it is collection day" explains an order. */
function isComment(lexicon: Lexicon, clause: Clause, other: Clause): boolean {
  if (clause.found.state !== undefined) return false;
  const isTerse = has(clause, 'passive') && has(other, 'explains');
  const isReport = has(clause, 'own') || has(clause, 'stated') || !(has(clause, 'tenseless') || isTerse);
  const isAboutSame = other.chores.length > 0 && !isElsewhere(clause, other);
  return (
    isReport && clause.subjects.length > 0 && has(other, 'comment') && !isAboutSame && !raisesDoubt(lexicon, other)
  );
}

/** "Ben came home and fed the cat", "I need the dishes and bins done": the start of a sentence governs the rest. */
function isGoverned(lexicon: Lexicon, clause: Clause, earlier: Clause[]): boolean {
  if (has(clause, 'own')) return false;
  const { and, but } = lexicon.sets;
  const fresh = [...earlier, clause].findLastIndex(({ before }) => before.some((word) => but.has(word)));
  const isJoined = clause.before.some((word) => and.has(word));
  const isClaim = clause.intent === 'claim';
  return earlier.slice(Math.max(fresh, 0)).some((other) => {
    if (other.intent === 'no') return false;
    if (isRequest(other)) {
      const lacksSubject = isClaim && other.intent !== 'claim' && !has(clause, 'passive');
      return lacksSubject && (other.members.length > 0 || has(clause, 'tenseless'));
    }
    if (!isHarmless(lexicon, other)) return isJoined || (isClaim && other.intent !== 'denial');
    return has(other, 'loose') && !has(other, 'own') && (isJoined || (isClaim && !has(clause, 'passive')));
  });
}

/** "Got the loan, approved!" may well be about the loan. */
function mayBeAboutOther(clause: Clause, other: Clause, comesLater: boolean): boolean {
  const { until, members, rewards, devices } = clause.found;
  const isBare = clause.subjects.length === 0 && !until && !rewards && !devices && members.length === 0;
  const isStray = (!other.intent || has(other, 'loose')) && other.chores.length + other.members.length === 0;
  return isBare && isStray && (has(clause, 'faint') || !comesLater || clause.intent === 'approve');
}

function isListed({ sets }: Lexicon, other: Clause): boolean {
  const isJoined = other.before.some((word) => sets.and.has(word));
  return other.intent === 'name' || other.intent === 'ditto' || (isJoined && !other.intent);
}

/** What another clause of the same message does to a request. */
function beside(lexicon: Lexicon, clause: Clause, other: Clause, comesLater: boolean): Trust {
  const { jokes, hedges, conditions } = lexicon.sets;
  const isReason = (clause.intent === 'disapprove' || clause.intent === 'refuse_reward') && comesLater;
  if (says(other, jokes) && !(isReason && other.words.length > 2)) return 'void';
  if (other.intent === 'retraction' || other.intent === 'no') return comesLater ? 'void' : 'sure';
  // "Approve all but the bins and Ana's film night" has an exception that its pattern has no place for.
  if (has(clause, 'except') && comesLater && isListed(lexicon, other)) return 'void';
  if (has(clause, 'except') && comesLater && !other.intent) return 'unsure';
  if (mayBeAboutOther(clause, other, comesLater)) return 'unsure';
  // "Ana, be home at 6"
  if (clause.intent === 'expect' && other.intent === 'name' && other.members.length > 0) return 'unsure';
  if (isHarmless(lexicon, other)) return 'sure';
  if (opensWith(other, conditions)) return 'void';
  if (isReason) return opensWith(other, hedges) ? 'unsure' : 'sure';
  if (other.words.some(({ text }) => text === QUOTE)) return 'void';
  if (isElsewhere(clause, other)) {
    const governs = !comesLater && says(other, hedges) && other.intent !== 'denial' && other.intent !== 'promise';
    return governs || opensWith(other, hedges) || has(clause, 'all') ? 'unsure' : 'sure';
  }
  if (clause.intent === 'claim' && comesLater && isComment(lexicon, clause, other)) return 'sure';
  // Whatever else is said may be a change to the call: "yes to the heating, 18 degrees".
  if (clause.intent === 'confirm_call') return 'unsure';
  if (clause.intent === 'claim') return other.intent === 'denial' && comesLater ? 'void' : 'unsure';
  return isMereReason(lexicon, clause, other, comesLater) ? 'sure' : 'unsure';
}

/** Any request but a claim may come with its reason, in any words that neither hedge nor qualify it. */
function isMereReason({ sets }: Lexicon, clause: Clause, other: Clause, comesLater: boolean): boolean {
  if (says(other, sets.hedges)) return false;
  if (clause.intent === 'approve' && (says(other, sets.doubts) || (has(clause, 'all') && other.chores.length > 0)))
    return false;
  if (comesLater) return !other.before.some((word) => sets.but.has(word));
  // Whoever stands before a colon is being quoted.
  return other.intent !== 'promise' && !other.after.includes(COLON);
}

/** "Put the bins out please", "set the table, I'm hungry" and "dishes done please" are orders. */
function isOrder(clauses: Clause[], clause: Clause): boolean {
  if (has(clause, 'passive'))
    return has(clauses.at(-1) ?? clause, 'plea') || (has(clause, 'timed') && clause.found.state !== undefined);
  if (!has(clause, 'tenseless') || has(clause, 'own')) return false;
  const isSaidToSomeone = clauses.some((other) => has(other, 'address') || has(other, 'plea'));
  const explains = (other: Clause): boolean => !other.intent || other.intent === 'aside' || has(other, 'stated');
  const isExplained = clauses.slice(clauses.indexOf(clause) + 1).some(explains);
  if (isExplained && clauses.every((other) => other === clause || other.intent !== 'claim' || explains(other)))
    return true;
  return isSaidToSomeone || has(clause, 'timed') || clause.found.mentions.length === 0;
}

/** "Skip the dishes and you are grounded" */
function isWarning(lexicon: Lexicon, clause: Clause, next: Clause | undefined): boolean {
  if (!next || clause.intent === 'claim' || has(clause, 'own') || isHarmless(lexicon, next)) return false;
  return clause.after.some((word) => lexicon.sets.and.has(word)) && !isElsewhere(clause, next);
}

/** "Dishes done then" asks, "dishes done but" was cut short, and "dishes done, thanks Ben" may be Ben's work. */
function isLeftOpen({ sets }: Lexicon, clauses: Clause[], clause: Clause): boolean {
  const trailsOff = clause === clauses.at(-1) && clause.after.some((word) => sets.and.has(word) || sets.but.has(word));
  const isCredited = has(clause, 'passive') && clauses.some((other) => has(other, 'credit'));
  // "Ironing done and on the table by six" goes on to say what is wanted.
  const next = clauses[clauses.indexOf(clause) + 1];
  const isTerse = has(clause, 'passive') && !has(clause, 'stated');
  const runsOn = isTerse && next !== undefined && !next.intent && clause.after.some((word) => sets.and.has(word));
  return clause.intent === 'claim' && (trailsOff || isCredited || runsOn);
}

export function trustIn(cast: Cast, clauses: Clause[], index: number): Trust {
  const { lexicon } = cast;
  const clause = clauses[index] as Clause;
  const { earlier, later } = sentenceOf(clauses, index);
  if (isAsked(lexicon, clause, later)) return 'void';
  const verdicts = clauses.map((other, at) => (at === index ? 'sure' : beside(lexicon, clause, other, at > index)));
  if (verdicts.includes('void')) return 'void';
  const isUnsure =
    has(clause, 'unsure') ||
    mayMeanOtherSpending(cast, clauses, index) ||
    isOrder(clauses, clause) ||
    isLeftOpen(lexicon, clauses, clause) ||
    isGoverned(lexicon, clause, earlier);
  return isUnsure || isWarning(lexicon, clause, later[0]) || verdicts.includes('unsure') ? 'unsure' : 'sure';
}
