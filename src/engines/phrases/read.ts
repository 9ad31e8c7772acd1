// A chore, or only its schedule, from plain words. What is not understood stays in the name.
import type { LocalTime } from '../../schema/basics.ts';
import { BLANK_CHORE } from '../../schema/defaults.ts';
import type { PhraseTopic } from '../../schema/phrases.ts';
import type { ChoreChanges } from '../../schema/settings.ts';
import { type Answers, withAnswers } from '../editor/answers.ts';
import { changesOf, fitted, newDraft } from '../editor/draft.ts';
import type { Facts, Setting } from './facts.ts';
import { anyOf, fold, itemsIn } from './grammar.ts';
import { tidy } from './people.ts';
import type { Phrasebook, RuleName } from './phrasebook.ts';
import { findPieces, isGap, type Piece, settlePieces } from './pieces.ts';

export interface Reading {
  name: string;
  /** The words that were understood, in their order. */
  parts: { topic: PhraseTopic; text: string }[];
  answers: Answers;
}

const TOPICS: Partial<Record<RuleName, PhraseTopic>> = {
  who: 'who',
  everyone: 'who',
  anyone: 'who',
  points: 'points',
  effort: 'effort',
};

function topicOf({ rule }: Piece): PhraseTopic {
  return TOPICS[rule] ?? 'when';
}

/** What the pieces leave, less the punctuation that set them apart. */
function restOf(text: string, pieces: Piece[], book: Phrasebook): string {
  return [...pieces, undefined]
    .map((piece, index) => {
      const previous = pieces[index - 1];
      let rest = text.slice(previous?.to ?? 0, piece?.from);
      if (previous && piece && isGap(book, rest)) return '';
      if (previous) rest = rest.replace(/^[.!)]*(?:[\s,;:]|[–—-] )*/, '');
      return piece ? rest.replace(/(?:[\s,;:(]| [–—-])*$/, '') : rest;
    })
    .filter(Boolean)
    .join(' ');
}

function partsOf(text: string, pieces: Piece[], book: Phrasebook): Reading['parts'] {
  const joined: Piece[] = [];
  for (const piece of pieces) {
    const last = joined.at(-1);
    if (last && topicOf(last) === topicOf(piece) && isGap(book, text.slice(last.to, piece.from))) last.to = piece.to;
    else joined.push({ ...piece });
  }
  return joined.map((piece) => ({ topic: topicOf(piece), text: text.slice(piece.from, piece.to) }));
}

/** Words about the `literal` topics stay in the name. So does everything, if no name would be left. */
export function readChore(typed: string, setting: Setting, literal: readonly PhraseTopic[] = []): Reading {
  const text = tidy(typed);
  const found = findPieces(text, setting).filter((piece) => !literal.includes(topicOf(piece)));
  const soundsLate = itemsIn(anyOf(setting.book.lateWords), fold(text)).length > 0 || undefined;
  const { pieces, answers } = settlePieces(text, found, setting, (facts) => ({ ...facts, soundsLate }));
  const rest = restOf(text, pieces, setting.book);
  if (pieces.length === 0 || !rest) return { name: typed.trim(), parts: [], answers: {} };

  const quoted = /^["“„«] ?([^"“”„«» ][^"“”„«»]*?) ?["”“»]$/.exec(rest)?.[1];
  const name =
    quoted ?? rest.replace(/^\p{Ll}(?!\S*\p{Lu})/u, (first) => (first === 'ß' ? first : first.toUpperCase()));
  return { name, parts: partsOf(text, pieces, setting.book), answers };
}

export interface ScheduleReading {
  /** What the editor would set for it. */
  settings: ChoreChanges;
  /** The words that were not understood. */
  rest: string;
  /** Whether it is a schedule, and all of it was understood. */
  understood: boolean;
}

/** A schedule alone, in whichever of the languages leaves least over. Here a bare "Monday" or "on the 15th" comes round. */
export function readSchedule(typed: string, books: readonly Phrasebook[], now: LocalTime): ScheduleReading {
  const text = tidy(typed);
  const repeating = (facts: Facts): Facts =>
    (facts.days || facts.monthDays) && !facts.kind && !facts.date ? { ...facts, repeats: true } : facts;
  const [best] = books
    .map((book) => {
      const setting = { book, now, people: { members: [] } };
      const found = findPieces(text, setting).filter((piece) => topicOf(piece) === 'when');
      const { pieces, answers } = settlePieces(text, found, setting, repeating);
      return { answers, rest: restOf(text, pieces, book) };
    })
    .sort((a, b) => a.rest.length - b.rest.length);
  const { answers = {}, rest = text } = best ?? {};
  const blank = newDraft([]);
  const { settings } = fitted(blank.settings, withAnswers(blank, answers), false);
  const understood = rest === '' && answers.when !== undefined;
  return { settings: answers.when ? changesOf(settings, BLANK_CHORE) : {}, rest, understood };
}
