// Whether what a clause says can be said of a chore: "fed" suits the cat, and "brushed" does not.
import type { Id } from '../../../schema/basics.ts';
import { MINUTE } from '../../time/zone.ts';
import type { Cast } from './cast.ts';
import type { Lexicon } from './lexicon.ts';
import { asOne, type Fit, type Mention, termAt } from './mentions.ts';
import type { Profile } from './names.ts';
import type { Found } from './slots.ts';
import { type Clock, readLength } from './times.ts';

export interface Candidate {
  chore: Id;
  /** Of the chores that the speaker could mean, only those of the highest rank are meant. */
  rank: number;
  /** Less than this is asked about first. */
  sure: boolean;
  /** Only a detail was said, such as "upstairs": enough to answer a question, and for nothing else. */
  slight: boolean;
}

/** One thing that a clause is about. */
export interface Subject {
  owner: Id | undefined;
  candidates: Candidate[];
}

/** The parts of the name that a verb stands for; undefined if it does not suit the chore. */
function verbCovers(lexicon: Lexicon, { profile, covers }: Fit, verb: string, particle?: string): number | undefined {
  const inName = profile.particle && covers & profile.particle.bit ? profile.particle.text : undefined;
  const phrasal = `${verb} ${particle ?? inName}`;
  const isIdle = !particle || lexicon.sets.idle_particles.has(particle);
  const known = profile.verbs.get(phrasal) ?? (isIdle ? profile.verbs.get(verb) : undefined);
  const hasOwnVerb = profile.actions !== 0 && !lexicon.verbs.light.has(profile.leading);
  if (known !== undefined || hasOwnVerb) return known;

  // A verb that the vocabulary lacks may be in the name itself: "Descale kettle".
  const own = profile.terms.get(verb)?.find(({ kind, covers }) => kind === 'own' && covers & profile.things)?.covers;
  if (own && !(own & covers) && (isIdle || profile.terms.has(particle))) return own;
  const isUsual = lexicon.verbs.usual.has(phrasal) || (isIdle && lexicon.verbs.usual.has(verb));
  return profile.open && isUsual && (covers & profile.things) === profile.things ? 0 : undefined;
}

/** "Read for 5 minutes" is not "Read for 20 minutes". */
function fallsShort({ vocabulary }: Lexicon, clock: Clock, { words }: Profile, { until }: Found): boolean {
  const at = words.findIndex(({ text }) => /^\d/.test(text));
  if (!until || at < 0) return false;
  const texts = words.slice(at, at + 2).map(({ text }) => text);
  const asked = [texts.join(' '), texts[0] ?? '']
    .map((text) => readLength(vocabulary.calendar, clock, text))
    .find(Boolean);
  return asked !== undefined && until.at + MINUTE <= asked.at;
}

function candidateOf(lexicon: Lexicon, clock: Clock, fit: Fit, found: Found): Candidate | undefined {
  const { profile } = fit;
  const { standalone, nouns, vague } = lexicon.verbs;
  let { covers, literal } = fit;
  let sure = !fit.guess;

  // "Take the bins out" is an order, although "the bins" are "out".
  const isOrder = fit.verb && !lexicon.isOngoing(fit.verb.text);
  if (found.state && (isOrder || !profile.states.has(found.state))) return undefined;
  if (isOrder && found.verbs.length > 0 && found.flags.includes('passive')) return undefined;
  if (fallsShort(lexicon, clock, profile, found)) return undefined;
  // Of two verbs, one may be more than the chore asks: "washed and dried the dishes".
  const isPair = found.verbs.length > 1;
  const suited = found.verbs.map(
    (verb) => verbCovers(lexicon, fit, verb, found.particle) ?? (isPair ? verbCovers(lexicon, fit, verb) : undefined),
  );
  for (const [index, verb] of found.verbs.entries()) {
    const more = suited[index];
    if (more === undefined && lexicon.actions.has(verb) && suited.some((other) => other !== undefined)) continue;
    if (more === undefined && !(vague.has(verb) && covers & profile.things)) return undefined;
    sure &&= more !== undefined && !profile.doubtful.has(verb);
    covers |= more ?? 0;
    if (profile.words.some(({ stem }) => stem === verb)) literal |= more ?? 0;
  }
  const said = [
    ...found.hints,
    ...[found.particle, found.state].flatMap((text) => (text ? { text, stem: text, from: 0 } : [])),
  ];
  const hinted = said.reduce((sum, word) => sum | (termAt(profile, [word], 0)?.covers ?? 0), 0) & profile.details;

  // "The kitchen is clean" does not say that its counters were wiped, nor "finished the paper" the paper round.
  const { head_first } = lexicon.vocabulary.work;
  const head = head_first ? profile.things & -profile.things : 1 << (31 - Math.clz32(profile.things));
  const isVague = found.state || (found.flags.includes('ended') && profile.things !== 0 && !fit.verb);
  if (isVague && !(covers & head)) sure = false;

  // One comes back from the garden without having watered it.
  if (found.flags.includes('outing') && !fit.verb) sure = false;

  // "I'll take Jo's guitar" may be about the guitar, and "Jo's guitar practice" is not.
  const isPortable = profile.words.some(({ text }) => lexicon.sets.portable.has(text));
  if (found.flags.includes('fetching') && isPortable && !fit.verb) sure = false;

  const hasThing = (covers & profile.things) !== 0;
  const isTelling = (stem: string): boolean => standalone.has(stem) || profile.things === 0;
  const hasVerb = found.verbs.some(isTelling) || (fit.verb && (isTelling(fit.verb.stem) || nouns.has(fit.verb.stem)));
  const slight = !hasThing && !hasVerb;
  if (slight && covers === 0) return undefined;

  const whole = profile.actions | profile.things;
  const isPartOfJob = profile.joined && (found.verbs.length > 0 ? covers & whole : covers | profile.actions) < whole;
  const isWhole = ((covers | hinted) & (whole | profile.details)) === (whole | profile.details);
  const rank = [isWhole, hinted !== 0, sure, literal & profile.things].reduce<number>(
    (sum, has) => sum * 2 + Number(Boolean(has)),
    0,
  );
  return { chore: fit.chore, rank, sure: sure && !isPartOfJob, slight };
}

/** "The trash and the recycling" is one mention where a chore is called "Garbage and recycling". */
function withJoinedNames(mentions: Mention[]): Mention[] {
  const joined: Mention[] = [];
  for (const mention of mentions) {
    const earlier = joined.at(-1);
    const both = earlier?.fits.length === 1 && mention.fits.length === 1 ? asOne([earlier, mention]) : undefined;
    if (both?.fits[0]?.profile.joined) joined[joined.length - 1] = both;
    else joined.push(mention);
  }
  return joined;
}

/** Undefined if anything that the clause names fits no chore. */
export function subjectsOf(cast: Cast, clock: Clock, found: Found, slightWillDo: boolean): Subject[] | undefined {
  const { lexicon, chores } = cast;
  const unnamed = (): Mention => ({
    end: 0,
    owner: undefined,
    fits: chores.map(({ id, profile }) => ({
      chore: id,
      profile,
      covers: 0,
      literal: 0,
      verb: undefined,
      guess: false,
    })),
  });
  const mentions =
    found.mentions.length === 0 && found.verbs.length > 0 ? [unnamed()] : withJoinedNames(found.mentions);
  const subjects = mentions.map(({ owner, fits }) => ({
    owner,
    candidates: fits
      .flatMap((fit) => candidateOf(lexicon, clock, fit, found) ?? [])
      .filter(({ slight }) => slightWillDo || !slight),
  }));
  return subjects.every(({ candidates }) => candidates.length > 0) ? subjects : undefined;
}
