// Which chores a run of words can mean. Every word of the run must belong to the chore.
import type { Id } from '../../../schema/basics.ts';
import { type Cast, opensHedge, peopleAt } from './cast.ts';
import { type Profile, type Term, topicAt } from './names.ts';
import { isPause, QUOTE, startsWith, type Word } from './words.ts';

const LONGEST_MENTION = 14;

export interface Fit {
  chore: Id;
  profile: Profile;
  /** The parts of the name that were said, and those of them that were said in the name's own words. */
  covers: number;
  literal: number;
  /** The verb that was part of the mention, as in "the vacuuming". */
  verb: Word | undefined;
  guess: boolean;
}

export interface Mention {
  end: number;
  owner: Id | undefined;
  fits: Fit[];
}

export function termAt({ terms }: Profile, words: readonly Word[], at: number): Term | undefined {
  const word = words[at];
  if (!word) return undefined;
  const byText = word.text === word.stem ? [] : (terms.get(word.text) ?? []);
  const found = [...byText, ...(terms.get(word.stem) ?? [])].filter(({ phrase }) => startsWith(words, at, phrase));
  const longest = found.filter(({ phrase }) => found.every((other) => other.phrase.length <= phrase.length));
  return longest.find(({ covers }) => covers !== 0) ?? longest[0];
}

/** "The washing" is laundry, and no word for washing the dishes. */
function meansSomethingElse(cast: Cast, words: readonly Word[], at: number, fit: Fit): boolean {
  const { profile, covers } = fit;
  if (profile.things === 0 || covers & profile.things) return false;
  return !cast.lexicon.verbs.standalone.has(words[at]?.stem ?? '') && topicAt(cast.lexicon, words, at) !== undefined;
}

function walk(cast: Cast, words: readonly Word[], start: number, chore: Id, profile: Profile): Mention[] {
  const { sets, vocabulary } = cast.lexicon;
  const { possessive } = vocabulary.spelling;
  const found: Mention[] = [];
  let fit: Fit = { chore, profile, covers: 0, literal: 0, verb: undefined, guess: false };
  let owner: Id | undefined;
  let mayBeSubject = false;
  let verbAt = start;

  for (let at = start; at < words.length && at - start < LONGEST_MENTION; ) {
    const word = words[at] as Word;
    const term = termAt(profile, words, at);
    const [named] =
      term || owner || fit.covers & profile.things || opensHedge(cast, words, at) ? [] : peopleAt(cast, words, at);
    const isLink = at > start && (word.text === possessive || (isPause(word) && profile.listed));
    const [after] = !owner && fit.covers && sets.belonging.has(word.text) ? peopleAt(cast, words, at + 1) : [];
    // A name may have the same words in it: "Zimmer von Ana aufräumen".
    if (after && !termAt(profile, words, at + 1)) {
      owner = after.person.id;
      at = after.end;
      found.push({ end: at, owner, fits: [fit] });
    } else if (named) {
      owner = named.person.id;
      mayBeSubject = !possessive || words[named.end]?.text !== possessive;
      at = named.end;
    } else if (isLink || sets.determiners.has(word.text) || word.text === QUOTE) {
      at += 1;
    } else if (term && (at > start || term.covers !== 0 || !sets.and.has(word.text))) {
      const isVerb = term.kind === 'verb' || (term.covers & profile.actions) !== 0;
      // The "do" of "Do the dishes" must not account for "done".
      if (
        term.kind === 'extra' &&
        cast.lexicon.irregular.has(word.text) &&
        !profile.words.some(({ text }) => text === word.text)
      )
        break;
      if ((isVerb && mayBeSubject) || (term.kind === 'guess' && fit.covers & term.covers)) break;
      if (isVerb) verbAt = at;
      fit = {
        ...fit,
        covers: fit.covers | term.covers,
        literal: fit.literal | (term.kind === 'own' ? term.covers : 0),
        verb: fit.verb ?? (isVerb ? word : undefined),
        guess: fit.guess || term.kind === 'guess',
      };
      // "The washing" may end a mention, but must not run on into "the washing up".
      const startsOther =
        (topicAt(cast.lexicon, words, at)?.length ?? 0) > term.phrase.length && !isVerb && term.kind !== 'extra';
      at += term.phrase.length;
      const isOpenEnded = sets.and.has(word.text) || (fit.verb && meansSomethingElse(cast, words, verbAt, fit));
      const quotes = words.slice(start, at).filter(({ text }) => text === QUOTE).length;
      if (!isOpenEnded && (quotes === 0 || words[at]?.text === QUOTE))
        found.push({ end: at + (quotes % 2), owner, fits: [fit] });
      if (startsOther && cast.lexicon.sets.particles.has(words[at]?.text ?? '')) break;
    } else {
      break;
    }
  }
  return found;
}

/** Every mention that starts here: one for each place where it can end. */
export function mentionsAt(cast: Cast, words: readonly Word[], start: number): Mention[] {
  const mentions = new Map<string, Mention>();
  for (const { id, profile } of cast.chores) {
    for (const mention of walk(cast, words, start, id, profile)) {
      const key = `${mention.end} ${mention.owner}`;
      const same = mentions.get(key);
      if (same) same.fits.push(...mention.fits);
      else mentions.set(key, mention);
    }
  }
  return [...mentions.values()];
}

/** In "gave Milo his drops", two mentions are parts of one name. */
export function asOne([first, second]: Mention[]): Mention {
  const fits = (first?.fits ?? []).flatMap((fit) => {
    const other = second?.fits.find(({ chore }) => chore === fit.chore);
    if (!other || fit.verb || other.verb || fit.covers === 0 || fit.covers & other.covers) return [];
    const covers = fit.covers | other.covers;
    const isWhole = (covers & fit.profile.things) === fit.profile.things;
    return isWhole ? { ...fit, covers, literal: fit.literal | other.literal, guess: fit.guess || other.guess } : [];
  });
  return { end: second?.end ?? 0, owner: first?.owner, fits };
}

/** The chores that words come closest to, whatever they say of them. */
export function choresAmong({ chores, lexicon }: Cast, words: readonly Word[]): Id[] {
  const { standalone, nouns } = lexicon.verbs;
  const counted = chores.map(({ id, profile }) => {
    let [telling, details] = [0, 0];
    for (const [at, { stem }] of words.entries()) {
      const term = termAt(profile, words, at);
      const covers = term && term.kind !== 'guess' ? term.covers : 0;
      if (covers & profile.things || (covers & profile.actions && (standalone.has(stem) || nouns.has(stem))))
        telling += 1;
      else if (covers & profile.details) details += 1;
    }
    return { id, count: telling > 0 ? telling + details : 0 };
  });
  const most = counted.reduce((highest, { count }) => Math.max(highest, count), 1);
  return counted.filter(({ count }) => count === most).map(({ id }) => id);
}
