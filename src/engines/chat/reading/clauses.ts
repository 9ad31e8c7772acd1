// Cuts a message into clauses. A clause is understood only if one frame accounts for every word of it.
import type { Id } from '../../../schema/basics.ts';
import { ENQUIRIES, HOME_REQUESTS, type Intent, POINT_REQUESTS, REQUESTS } from '../vocabulary.ts';
import { peopleAt } from './cast.ts';
import { choresAmong } from './mentions.ts';
import { match } from './pattern.ts';
import { type Subject, subjectsOf } from './sense.ts';
import { type Found, NOTHING_FOUND, type Slots } from './slots.ts';
import type { Word } from './words.ts';

interface Meaning {
  /** Undefined if no frame fits. */
  intent: Intent | undefined;
  found: Found;
  subjects: Subject[];
}

export interface Clause extends Meaning {
  /** What the same words ask for if they are about points, and not about a chore. */
  rival?: Meaning;
  words: Word[];
  /** The pauses and conjunctions on either side. */
  before: string[];
  after: string[];
  /** The chores that its words come closest to, and every member that they name. */
  chores: Id[];
  members: Id[];
}

type Span = Meaning & Pick<Clause, 'rival'> & { start: number; end: number };

function isAmong(intents: readonly Intent[], intent: Intent | undefined): boolean {
  return intent !== undefined && intents.includes(intent);
}

/** Whether it asks for a change. */
export function isRequest({ intent }: Pick<Clause, 'intent'>): boolean {
  return isAmong(REQUESTS, intent);
}

export function isPointRequest({ intent }: Pick<Clause, 'intent'>): boolean {
  return isAmong(POINT_REQUESTS, intent);
}

export function isHomeRequest({ intent }: Pick<Clause, 'intent'>): boolean {
  return isAmong(HOME_REQUESTS, intent);
}

export function isEnquiry({ intent }: Pick<Clause, 'intent'>): boolean {
  return isAmong(ENQUIRIES, intent);
}

export function has({ found }: Pick<Clause, 'found'>, flag: string): boolean {
  return found.flags.includes(flag);
}

class Cutter {
  readonly #understood = new Map<number, Span[] | undefined>();

  constructor(private readonly slots: Slots) {}

  cut(): Span[] {
    const spans: Span[] = [];
    for (let at = 0; at < this.slots.words.length; ) {
      const found = this.slots.isBoundary(at) ? [] : (this.#from(at) ?? [this.#unknown(at)]);
      spans.push(...found);
      at = found.at(-1)?.end ?? at + 1;
    }
    return spans;
  }

  #unknown(start: number): Span {
    return { intent: undefined, found: NOTHING_FOUND, subjects: [], start, end: this.slots.endOfClause(start) };
  }

  /** The longest clause from here, and those that run on from it without punctuation. */
  #from(start: number): Span[] | undefined {
    if (!this.#understood.has(start)) this.#understood.set(start, this.#read(start));
    return this.#understood.get(start);
  }

  #read(start: number): Span[] | undefined {
    const { slots } = this;
    const matches = slots.cast.lexicon.frames
      .flatMap(({ intent, pattern }) =>
        match(pattern, { at: start, found: NOTHING_FOUND }, slots).map(({ at, found }) => ({ intent, found, end: at })),
      )
      .filter(({ end, found }) => end > start && (found.figure?.sign || !has({ found }, 'signed')))
      .sort((a, b) => b.end - a.end);

    // A frame that takes any words at all must not win over a request for being longer.
    const isLoose = ({ intent, found }: Pick<Span, 'intent' | 'found'>): boolean =>
      intent === 'name' || has({ found }, 'loose');
    // "Ok bins out" reports, although "ok the bins" approves.
    const prefacesReport = ({ intent, found, end }: Pick<Span, 'intent' | 'found' | 'end'>): boolean =>
      intent === 'yes' &&
      has({ found }, 'preface') &&
      !slots.isBoundary(end) &&
      this.#from(end)?.[0]?.found.flags.includes('passive') === true;
    const inOrder = [
      ...matches.filter(prefacesReport),
      ...matches.filter((one) => !isLoose(one)),
      ...matches.filter(isLoose),
    ];
    for (const candidate of inOrder) {
      slots.budget -= 1;
      const subjects =
        slots.budget > 0 && subjectsOf(slots.cast, slots.clock, candidate.found, candidate.intent === 'name');
      if (!subjects) continue;
      const span = { ...candidate, subjects, start };
      const rest = slots.isBoundary(span.end) ? [] : this.#runOn(span);
      if (!rest) continue;
      const mayHaveRival = isRequest(span) && !isPointRequest(span) && subjects.length > 0;
      const rival = mayHaveRival && matches.find((other) => other.end === span.end && isPointRequest(other));
      return [rival ? { ...span, rival: { ...rival, subjects: [] } } : span, ...rest];
    }
    return undefined;
  }

  #runOn(span: Span): Span[] | undefined {
    const isAnswer = span.intent === 'name' || span.intent === 'pick';
    if (!isRequest(span) && !isAnswer && !has(span, 'preface') && !has(span, 'address')) return undefined;
    const rest = this.#from(span.end);
    const next = rest?.[0];
    if (next && mayFollow(span, next)) return rest;
    // "Reject the dishes pans still greasy"
    const takesReason = has(span, 'reasoned') && span.subjects.length === 1;
    return takesReason ? (rest ?? [this.#unknown(span.end)]) : undefined;
  }
}

function isSpecific({ subjects, found }: Span): boolean {
  return subjects.length > 0 || [found.until, found.figure, found.rewards, found.presets, found.devices].some(Boolean);
}

/** Whether one clause may run on into another with no pause between them. */
function mayFollow(span: Span, next: Span): boolean {
  if (has(span, 'preface')) return true;
  if (has(next, 'apart')) return false;
  if (span.intent === 'name' || span.intent === 'pick') return next.intent === 'aside' && has(next, 'plea');
  // Otherwise "Mum fed the cat" would be said to Mum.
  if (has(span, 'address'))
    return (
      isEnquiry(next) ||
      (has(next, 'own') && !has(next, 'subjectless')) ||
      (next.intent === 'claim' && has(next, 'passive'))
    );
  if (has(next, 'soft') || (next.intent === 'aside' && !has(next, 'loose')))
    return isSpecific(span) || !has(next, 'address');
  if (!isSpecific(span) && span.intent !== 'undo') return false;
  if (isEnquiry(next) || next.intent === 'aside') return true;
  if (span.intent === 'claim' && next.intent === 'approve' && !isSpecific(next)) return true;
  // In "did the bins, dishes not done" the list must not swallow the dishes.
  if (span.subjects.length > 1) return false;
  if (next.intent === 'denial' || next.intent === 'promise') return true;
  return isRequest(next) && (isSpecific(next) || (next.intent === span.intent && span.intent !== 'claim'));
}

export function clausesOf(slots: Slots): Clause[] {
  const { cast, words: all } = slots;
  const spans = new Cutter(slots).cut();
  const between = (from: number, to: number): string[] => all.slice(from, to).map(({ text }) => text);
  return spans.map(({ start, end, ...span }, index) => {
    const words = all.slice(start, end);
    // A member called Will is not named by "I will".
    const named = words.flatMap(({ text }, at) =>
      cast.lexicon.sets.self.has(words[at - 1]?.text ?? '') && cast.lexicon.known.has(text)
        ? []
        : peopleAt(cast, words, at),
    );
    return {
      ...span,
      words,
      before: between(spans[index - 1]?.end ?? 0, start),
      after: between(end, spans[index + 1]?.start ?? all.length),
      chores: choresAmong(cast, words),
      members: [...new Set(named.map(({ person }) => person.id))],
    };
  });
}
