// One stem for all the forms of a word. "Rangé", "ranger" and "range" are often typed for one another.
import type { List } from '../../../engines/chat/vocabulary.ts';

/** Participles that do not end in é. "Nourris" is left out, since it is also an order. */
export const irregular: Record<string, List> = {
  faire: 'fait, faite, faits',
  refaire: 'refait, refaite',
  mettre: 'mis, mise, mises',
  prendre: 'pris, prise, prises',
  apprendre: 'appris, apprise, apprises',
  sortir: 'sorti, sortie, sortis, sorties',
  nourrir: 'nourri, nourrie, nourries',
  remplir: 'rempli, remplie, remplies',
  étendre: 'étendu, étendue, étendus, étendues',
  descendre: 'descendu, descendue, descendus, descendues',
  tondre: 'tondu, tondue',
  lire: 'lu, lue, lus',
  écrire: 'écrit, écrite',
};

/** Nouns that name a piece of work by its verb. */
const DEEDS: Record<string, string> = {
  aspirateur: 'aspirer',
  balai: 'balayer',
  balayage: 'balayer',
  serpilliere: 'serpiller',
  repassage: 'repasser',
  rangement: 'ranger',
  nettoyage: 'nettoyer',
  lavage: 'laver',
  arrosage: 'arroser',
  brossage: 'brosser',
  vidage: 'vider',
  pliage: 'plier',
  desherbage: 'desherber',
  promenade: 'promener',
  tonte: 'tondre',
  lecture: 'lire',
  revision: 'reviser',
  revisions: 'reviser',
};

/** Forms whose root is not that of the infinitive. */
const ROOTS = new Map(
  Object.entries({
    ...DEEDS,
    fais: 'faire',
    met: 'mettre',
    mets: 'mettre',
    sors: 'sortir',
    prend: 'prendre',
    prends: 'prendre',
    etend: 'etendre',
    etends: 'etendre',
    descends: 'descendre',
    tonds: 'tondre',
    lis: 'lire',
    nettoie: 'nettoyer',
    essuie: 'essuyer',
    balaie: 'balayer',
    jette: 'jeter',
  }),
);

export const ongoing = new RegExp(`^(?:${Object.keys(DEEDS).join('|')})$`);

/** Some nouns only look like participles. */
export const past = /^(?!(?:caf|t[ée]l|canap|entr|soir|matin|journ|ann|mus|lyc|b[ée]b)[ée]e?s?$).*(?:ée?|ee)s?$/;

export function stem(word: string): string {
  const root = ROOTS.get(word) ?? word;
  return root.replace(/(?<=...)[sx]$/, '').replace(/(?<=...)(?:ee|er|ez|e|ir|i)$/, '');
}

export function forms(word: string): string[] {
  return word.endsWith('er') ? ['e', 'ee', 'ees'].map((ending) => word.slice(0, -2) + ending) : [];
}

/** An article that has lost its apostrophe, and a future, which must not be mended into a past. */
export function split(word: string, isVerb: (word: string) => boolean): string[] | undefined {
  const noun = /^l(aspirateur|aspi|animal|aquarium|evier|entree|escalier|eau|herbe|etage)$/.exec(word)?.[1];
  if (noun) return ['le', noun === 'aspi' ? 'aspirateur' : noun];
  if (/...erai[st]?$/.test(word) && !word.endsWith('ierai')) return ['vais', word.replace(/ai[st]?$/, '')];
  const [, root, ending] = /^(.{3,}r)(ais?|a|as|ons|ont)$/.exec(word) ?? [];
  const verb =
    root && [root, `${root}e`, root.replace(/ier$/, 'yer')].find((one) => /(?:er|ir|re)$/.test(one) && isVerb(one));
  return verb ? [ending?.startsWith('ai') ? 'vais' : 'va', verb] : undefined;
}
