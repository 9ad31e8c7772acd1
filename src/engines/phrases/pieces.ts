// Finds the stretches of a phrase that say who or when, and decides which of them count.
import { dequal } from 'dequal/lite';
import type { Answers } from '../editor/answers.ts';
import { answersOf } from './answers.ts';
import { type Facts, factsOf, type Setting } from './facts.ts';
import { anyOf, type Footing, fold, is, patternsOf } from './grammar.ts';
import { nameItem } from './people.ts';
import type { Phrasebook, RuleName } from './phrasebook.ts';

export interface Piece {
  rule: RuleName;
  footing: Footing;
  from: number;
  to: number;
  facts: Facts;
}

/** Not within "1,5" or "7:30". */
const WORD_START = /(?<=^|[\s(]|\D[,;:])|(?<=[,;:])(?=\D)/y;
const QUOTED = /["“„«][^"“”„«»]+["”“»]/g;

/** The longest pattern that fits at each word, from left to right. Nothing in quotation marks is read. */
export function findPieces(text: string, setting: Setting): Piece[] {
  const folded = fold(text);
  const open = folded.replace(QUOTED, (quoted) => '"'.repeat(quoted.length));
  const { book, people } = setting;
  const patterns = patternsOf(book, people.members.length > 0 ? nameItem(book, people, open) : undefined);
  const pieces: Piece[] = [];
  for (let from = 0; from < open.length; from += 1) {
    WORD_START.lastIndex = from;
    if (!WORD_START.test(open)) continue;
    const [longest] = patterns
      .flatMap(({ expression, ...pattern }) => {
        expression.lastIndex = from;
        const match = expression.exec(open);
        return match?.[0] ? [{ ...pattern, match, to: from + match[0].length }] : [];
      })
      .sort((a, b) => b.to - a.to);
    if (!longest) continue;
    const { match, ...found } = longest;
    const names = match.indices?.groups?.names;
    const facts = factsOf(found.rule, match.groups ?? {}, { names: names && text.slice(...names) }, setting);
    if (facts) pieces.push({ ...found, from, facts });
    from = found.to - 1;
  }
  return pieces;
}

/** Whether there is nothing but spaces, punctuation and "and" between two pieces. */
export function isGap(book: Phrasebook, between: string): boolean {
  return is(`(?:${book.and})?`, fold(between).replace(/^[\s,;:.!()–—-]+|[\s,;:.!()–—-]+$/g, ''));
}

/** Those pieces that are not part of the name, going by what stands around them. */
function standing(text: string, pieces: Piece[], book: Phrasebook): Piece[] {
  const follows = (words: string, before: string): boolean =>
    new RegExp(`(?:^|[ ,])${anyOf(words)} $`, 'u').test(fold(before));
  const kept = pieces.filter(({ footing, from, to }, index) => {
    const [previous, next] = [pieces[index - 1], pieces[index + 1]];
    const [before, after] = [text.slice(previous?.to ?? 0, from), text.slice(to, next?.from)];
    if (follows(`${book.doubts}|${book.or}`, before) || is(` (?:${book.or})(?: .*)?`, fold(after))) return false;
    if (footing === 'anywhere') return true;
    const closedAfter = isGap(book, after) || /^ ?[,;:)]|^ [–—-] /.test(after);
    const closedBefore = isGap(book, before) || /[,;:(] ?$| [–—-] $/.test(before);
    return closedAfter && (footing === 'closed_around' ? closedBefore : !follows(book.ties, before));
  });
  return kept.length === pieces.length ? kept : standing(text, kept, book);
}

/** Nothing, if two of them answer one question differently. Further days add up, until a time is given. */
function merged(pieces: Piece[]): Facts | undefined {
  let all: Facts = {};
  for (const { facts } of pieces) {
    const bothWeekly = all.repeats && facts.repeats && !all.clocks;
    const added = bothWeekly && all.days && facts.days ? { days: [...new Set([...all.days, ...facts.days])] } : {};
    const clashes = (key: keyof Facts): boolean => key in all && !(key in added) && !dequal(all[key], facts[key]);
    if ((Object.keys(facts) as (keyof Facts)[]).some(clashes)) return undefined;
    all = { ...all, ...facts, ...added };
  }
  return all;
}

/** A phrase says few things. Past this many, the earliest are taken for the name. */
const MOST_PIECES = 12;

/** `given` holds whatever the words say. Where pieces disagree, the least certain and then the latest is let go. */
export function settlePieces(
  text: string,
  found: Piece[],
  setting: Setting,
  given: (facts: Facts) => Facts = (facts) => facts,
): { pieces: Piece[]; answers: Answers } {
  const answer = (pieces: Piece[]): Answers | undefined => {
    const facts = merged(pieces);
    return facts && answersOf(given(facts), setting);
  };
  const pieces = standing(text, found.slice(-MOST_PIECES), setting.book);
  const answers = answer(pieces);
  if (answers || pieces.length === 0) return { pieces, answers: answers ?? {} };

  const isSure = ({ footing }: Piece): number => Number(footing === 'anywhere');
  const without = (piece: Piece | undefined): Piece[] => pieces.filter((other) => other !== piece);
  // What came before the first contradiction stands, unless it was a guess.
  const clash = pieces.findIndex((_, index) => !merged(pieces.slice(0, index + 1)));
  const suspects = pieces
    .filter((piece, index) => index >= clash || !isSure(piece))
    .reverse()
    .sort((a, b) => isSure(a) - isSure(b));
  return settlePieces(
    text,
    without(suspects.find((piece) => answer(without(piece))) ?? pieces[clash] ?? suspects[0]),
    setting,
    given,
  );
}
