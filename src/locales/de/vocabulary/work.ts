import type { Job, List, Work } from '../../../engines/chat/vocabulary.ts';
import { PARTICLES, partsOf } from './morphology.ts';
import { topics } from './topics.ts';

const FLOORS = 'boden, fußboden, teppich';

const JOBS: Job[] = [
  { verbs: 'saugen, staubsaugen, absaugen, durchsaugen', extras: FLOORS },
  { verbs: 'wischen, durchwischen, aufwischen, feudeln, moppen', extras: FLOORS },
  { verbs: 'fegen, kehren', extras: FLOORS },
  { verbs: 'staubwischen, abstauben, entstauben, staubputzen' },
  { verbs: 'putzen, saubermachen, reinigen, säubern, schrubben', states: 'sauber' },
  { verbs: 'aufräumen', states: 'ordentlich' },
  { verbs: 'spülen, abspülen, abwaschen', extras: 'geschirr' },
  { verbs: 'leeren, ausleeren, entleeren', states: 'leer' },
  { verbs: 'füllen, auffüllen, nachfüllen', states: 'voll' },
  { verbs: 'wechseln, tauschen, austauschen, ersetzen, erneuern' },
  { verbs: 'wegbringen, rausbringen, runterbringen, entsorgen' },
  { verbs: 'füttern', guesses: 'katze, hund, fische, kaninchen, hamster' },
  { verbs: 'gassigehen, ausführen', also: 'rausgehen, spazieren', objects: 'hund' },
  { verbs: 'gießen', extras: 'blumen, pflanzen' },
  { verbs: 'mähen', extras: 'rasen' },
  { verbs: 'kochen', extras: 'essen, abendessen, mittagessen' },
  { verbs: 'kaufen, besorgen, holen' },
  { verbs: 'zahlen, bezahlen' },
  { verbs: 'lesen', extras: 'buch, kapitel' },
  { verbs: 'bügeln', extras: 'wäsche, hemden' },
  { verbs: 'lüften, durchlüften' },
];

const PLAIN_VERBS = `entkalken, abtauen, sortieren, prüfen, kontrollieren, abschließen, anziehen, umziehen, aufladen, laden, ablesen,
  backen, baden, abholen, anrufen, polieren, streichen, reparieren, tanken, düngen, trainieren, joggen, vorlesen, aussortieren`;

function itemsOf(list: List): string[] {
  return list.split(',').map((item) => item.trim());
}

/** Every verb of every job, as an infinitive. */
export const VERBS: string[] = [
  ...new Set(
    [PLAIN_VERBS, ...[...JOBS, ...topics.flatMap(({ jobs = [] }) => jobs)].map(({ verbs }) => verbs)].flatMap(itemsOf),
  ),
];

const particles = PARTICLES.split('|');

/** Adds "bringen raus" to "rausbringen", for "ich bringe den Müll raus". */
function withPrefixesApart(job: Job): Job {
  const apart = itemsOf(job.verbs)
    .map(partsOf)
    // "Waschen" by itself must stay the laundry.
    .filter(([prefix, base]) => particles.includes(prefix) && base !== 'waschen')
    .map(([prefix, base]) => `${base} ${prefix}`);
  return { ...job, verbs: [job.verbs, ...apart].join(', ') };
}

export const work: Work = {
  verb_last: true,
  jobs: [...JOBS, ...VERBS.map((verbs) => ({ verbs }))].map(withPrefixesApart),
  topics: topics.map((topic) => ({ ...topic, jobs: topic.jobs?.map(withPrefixesApart) })),
  details: [
    'morgens, früh, vormittags, vormittag',
    'abends, abend, nachts',
    'mittags, mittag',
    'nachmittags, nachmittag',
    'oben, obere, oberes',
    'unten, untere, unteres',
    'vorne, vorn',
    'hinten',
    'drinnen, innen',
    'draußen, außen',
    'groß, großes',
    'klein, kleines',
    'minuten, min',
    'stunde, std',
    'täglich',
    'wöchentlich',
    'monatlich',
    'gründlich',
  ],
  detail_markers: 'nach, vor, bis, jeden, jede',
  determiners:
    'der, die, das, den, dem, des, mein, meine, meinen, meinem, meiner, unser, unsere, unseren, unserem, alle, beide',
  small:
    'ein, eine, einen, einem, für, mit, im, in, am, zum, zur, beim, vom, von, dein, deine, eigenes, eigene, machen, erledigen, gehen, s, nach, vor, bis, jeden, jede, oder',
  extras:
    'blöde, doofe, dumme, olle, ganze, ganzes, gesamte, komplette, dreckige, dreckiges, schmutzige, schmutziges, scheiß, aufgabe, dienst',
  places:
    'wohnung, haus, zimmer, wohnzimmer, schlafzimmer, kinderzimmer, küche, bad, flur, treppe, boden, überall, regale, möbel, garten, oben, unten',
  particles: particles.join(', '),
  idle_particles: 'durch',
  portable:
    'auto, fahrrad, rad, gitarre, geige, cello, flöte, hund, katze, kaninchen, hamster, ranzen, tasche, handtücher, spielzeug, bad, klo, dusche',
  light: 'bringen, stellen, räumen, tragen, legen',
  causing: 'machen, lassen, gehen',
  standalone: `saugen, staubsaugen, durchsaugen, wischen, durchwischen, fegen, kehren, staubwischen, abstauben, bügeln, mähen, jäten, kochen,
    aufräumen, üben, lesen, lernen, duschen, gießen, spülen, abspülen, abwaschen, abtrocknen, einkaufen, gassigehen, lüften, joggen`,
  nouns: 'füttern',
  vague: 'putzen, saubermachen',
  usual: `putzen, saubermachen, reinigen, säubern, waschen, aufräumen, füttern, gießen, leeren, ausleeren, rausbringen, wegbringen, üben,
    wischen, abwischen, wechseln, fegen, kehren, saugen, bezahlen, lernen, ausmisten, entkalken`,
  deeds: { füttern: 'futter, fressen, essen', tränken: 'wasser' },
};
