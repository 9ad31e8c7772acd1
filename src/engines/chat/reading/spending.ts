// Points moved on a guess are worse than a question, so what stands beside such a request must be known to be harmless.
import type { Cast } from './cast.ts';
import { type Clause, has, isEnquiry, isPointRequest, isRequest } from './clauses.ts';
import { startsWith } from './words.ts';

function speaksOfAmount({ units, lexicon }: Cast, { words }: Clause): boolean {
  return words.some(
    ({ text }, at) =>
      /\d/.test(text) ||
      (lexicon.numbers.get(text) ?? 0) > 1 ||
      units.some((unit) => startsWith(words, at, unit.words)),
  );
}

/** "Give Ben 5 points, he was great", but not "give Ben 5 points, he can have them when he is done". */
function isReason({ lexicon }: Cast, other: Clause): boolean {
  const { conditions, hedges, rates } = lexicon.sets;
  const isOpen = other.words.some(({ text }) => [conditions, hedges, rates].some((set) => set.has(text)));
  return other.intent === 'aside' && !isOpen;
}

export function mayMeanOtherSpending(cast: Cast, clauses: Clause[], index: number): boolean {
  const clause = clauses[index] as Clause;
  const others = clauses.filter((other) => other !== clause);
  const talk = others.filter((other) => !isRequest(other) && !isEnquiry(other) && other.intent !== 'yes');
  // "Approve the dishes, double points"
  if (clause.intent === 'approve') return talk.some((other) => speaksOfAmount(cast, other));
  if (!isPointRequest(clause)) return false;
  // "Dishes done, can I have an ice cream?" may expect it for nothing.
  if (has(clause, 'wish') && others.some(isRequest)) return true;
  return talk.some((other) => {
    const comesLater = clauses.indexOf(other) > index;
    if (other.intent === 'aside' && !has(other, 'loose')) return false;
    if (clause.intent === 'refuse_reward') return !comesLater && other.intent !== 'no';
    return !comesLater || !isReason(cast, other) || speaksOfAmount(cast, other);
  });
}
