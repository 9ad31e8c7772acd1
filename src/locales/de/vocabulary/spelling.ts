import type { List, Spelling } from '../../../engines/chat/vocabulary.ts';
import { COMMON } from './common.ts';
import { PARTICIPLE, participleOf, partsOf, stem } from './morphology.ts';
import { VERBS } from './work.ts';

/** By meaning. */
const SAID_AS: Record<string, List> = {
  habe: 'hab, hb, hap',
  'habe es': 'habs',
  'ist es': 'ists, isses',
  'gibt es': 'gibts',
  'geht es': 'gehts',
  'steht es': 'stehts',
  'läuft es': 'laufts',
  'sieht es': 'siehts',
  'mache es': 'machs',
  'das war es': 'das wars',
  ist: 'is, iss',
  nicht: 'nich, net, ned, nit, nch, nciht, nicth',
  'nicht mal': 'nichmal, netmal, nedmal',
  nichts: 'nix',
  ein: 'n',
  einen: 'nen',
  und: 'u, nd',
  für: 'fr',
  'für das': 'furs',
  'auf das': 'aufs',
  ja: 'jo, joa, jup, jep, jap, jupp, japp, jawohl, jaa, j, jaja',
  nein: 'nee, nö, nope',
  ok: 'okay, oki, oke, okey, k, alles klar, in ordnung, geht klar',
  danke: 'dankeschon, danke schon, vielen dank, danke dir, thx, merci',
  sorry: 'sry, entschuldigung, tschuldigung, tut mir leid',
  ups: 'oops, upps, huch, hoppla',
  hallo: 'hi, hey, huhu, moin, servus, guten morgen, guten abend, guten tag',
  erledigt: 'erl',
  fertig: 'fertich, feddich, fertg, ferig',
  vielleicht: 'vllt, vlt, vll, evtl, eventuell',
  heute: 'heut',
  'heute morgens': 'heute morgen, heut morgen, heute fruh, heut fruh',
  morgens: 'am morgen, in der fruh',
  abends: 'am abend, vor dem schlafen, vorm schlafen, vor dem schlafengehen, vorm schlafengehen',
  'vor dem': 'vorm',
  'nach dem': 'nachm',
  'mit dem': 'mitm',
  zuhause: 'zu hause, zu haus, zuhaus, daheim',
  heim: 'nach hause, nach haus, nachhause',
  nochmal: 'noch mal, noch einmal, nochmals, erneut',
  diesmal: 'dieses mal, dies mal',
  wieviel: 'wie viel, wie viele, wieviele',
  rückgängig: 'ruckganig, ruckgangig machen',
  hausaufgaben: 'hausis, hausi, hausubung, haus aufgaben',
  spülmaschine: 'spuli, spul maschine, spulmaschiene, spuma',
  waschmaschine: 'wama, wasch maschine, waschmaschiene',
  staubgesaugt: 'gestaubsaugt',
  gassigehen: 'gassi',
  punkte: 'pkt',
  ', weil': 'weil',
  ', dass': 'dass',
  ', wenn': 'wenn',
  ', falls': 'falls',
  ', sobald': 'sobald',
  ', sondern': 'sondern',
  // Idioms whose words would otherwise be read one by one.
  gutgemacht: 'gut gemacht, super gemacht, toll gemacht, gute arbeit',
  ironie: 'von wegen, als ob, schon wars, schon war es, traum weiter, wer es glaubt, wers glaubt, haha nein',
  scherz:
    'nur spass, war spass, kleiner scherz, nur ein scherz, war ein witz, verarscht, reingelegt, april april, spass',
  '': 'zur info, nur zur info, gerade eben, so eben, wie gesagt',
};

/** Once such a word is dropped, "habe ich" would open the sentence, and that is a question. */
const OPENERS = ['jetzt', 'endlich', 'gerade', 'grad', 'grade', 'eben', 'gerade eben', 'dann', 'danach', 'außerdem'];
const TURNED = OPENERS.flatMap((opener) => {
  const pause = ['dann', 'danach', 'außerdem'].includes(opener) ? 'und ' : '';
  const start = opener.replace('ß', 'ss');
  return [
    [`${start} hab ich`, `${pause}ich habe`],
    [`${start} habe ich`, `${pause}ich habe`],
    [`${start} bin ich`, `${pause}ich bin`],
  ];
});

/** A key with an umlaut would match only where one was typed. */
function plain(text: string): string {
  return text.replace('ß', 'ss').normalize('NFD').replace(/\p{M}/gu, '');
}

const REQUEST_VERBS = [
  'zurückgeben',
  'zurücknehmen',
  'zurückschicken',
  'zurückziehen',
  'abhaken',
  'fertigmachen',
  'ausmachen',
];

/** Thumbs and keyboards take prefixes off: "raus gebracht". */
const REJOINED = [...VERBS, ...REQUEST_VERBS].flatMap((verb) => {
  const [prefix] = partsOf(verb);
  if (!prefix) return [];
  return [verb, participleOf(verb)].flatMap((form) => {
    const apart = [plain(`${prefix} ${form.slice(prefix.length)}`), form];
    // "Hinausgebracht" and "herausgebracht" are "rausgebracht".
    const longer = /^r(aus|ein|unter)$/.test(prefix) ? [`he${form}`, `hin${form.slice(1)}`] : [];
    return [apart, ...longer.map((typed) => [plain(typed), form])];
  });
});

export const spelling: Spelling = {
  rewrites: Object.fromEntries([
    ...REJOINED,
    ...TURNED,
    ...Object.entries(SAID_AS).flatMap(([meaning, list]) => list.split(', ').map((typed) => [typed, meaning])),
  ]),
  // The "ue" of "neuen", "Dauer" and "quer" is no umlaut.
  fold: (word) => word.replace(/([ao]|(?<![aeq])u)e/g, '$1'),
  blanks:
    /(?<=\b\d\d?)\.(?= ?(?:jan|feb|mär|mae|apr|mai|jun|jul|aug|sep|okt|nov|dez))|(?<=\b(?:zum|am) \d\d?|\b\d\d?\.\d\d?|\b(?:min|std|ca))\.(?= \p{L})/giu,
  joints: ['', 's', 'n', 'en', 'e'],
  // Otherwise "nichtmal" would be mended to "nochmal".
  split: (word) => (/^nicht.../.test(word) ? ['nicht', word.slice('nicht'.length)] : undefined),
  signs: {
    und: '&, +',
    haken: '✅, ✔, ☑, ✓, 🗸',
    daumenhoch: '👍, 👌, 🆗',
    daumenrunter: '👎, ❌, ✖, ❎, 🚫, ⛔, ✗',
    '?': '❓, ❔, ⁉',
    ironie: '🙄, 🤥, 🤡, 🙃, 🧢, /s',
    vielleicht: '🤔, 🤞, 🤷, ⏳, ⌛, 🔜, 😉, 😜, 😏, ;), ;-)',
    prozent: '%',
    halb: '½',
  },
  pictures: {
    katze: '🐱, 🐈, 😺, 😸',
    hund: '🐶, 🐕, 🦮, 🐩',
    fische: '🐟, 🐠',
    kaninchen: '🐰, 🐇',
    hamster: '🐹',
    hühner: '🐔, 🐓',
    geschirr: '🍽',
    müll: '🗑, 🚮',
    wäsche: '🧺, 👕',
    bett: '🛏',
    zähne: '🪥, 🦷',
    pflanzen: '🪴, 🌱',
    klavier: '🎹',
    gitarre: '🎸',
    geige: '🎻',
    hausaufgaben: '📚, 📝',
    einkauf: '🛒',
    auto: '🚗',
    klo: '🚽',
    badewanne: '🛁',
    dusche: '🚿',
    fegen: '🧹',
    ranzen: '🎒',
    spielzeug: '🧸',
    stern: '⭐, 🌟',
  },
  // "Bitte" stands anywhere in a sentence, and an order never has the form of a report.
  noise: `bitte, bitteschön, schon, bereits, jetzt, nun, endlich, gerade, grad, grade, eben, soeben, mal, halt,
    übrigens, tatsächlich, natürlich, brav, gern, gerne, lol, haha, hahaha, hehe, hihi, xd, äh, ähm, hm, hmm, puh, uff,
    juhu, yay, tada, tadaa, zack, digga, alter, bro, leute, lg, pitchin, btw`,
  common: [COMMON],
  possessive: 's',
  belonging: 'von',
  irregular: { machen: 'gemacht', baden: 'gebadet', üben: 'geübt', beziehen: 'bezogen', überweisen: 'überwiesen' },
  past: PARTICIPLE,
  stem,
  forms: (word) => (/..(?:en|[lr]n)$/.test(word) && !PARTICIPLE.test(word) ? [participleOf(word)] : []),
};
