import type { Job, Topic } from '../../../engines/chat/vocabulary.ts';

const CLEAN = 'sauber, blitzblank, blitzsauber';

const cleaning: Job = {
  verbs: 'putzen, saubermachen, reinigen, säubern, schrubben',
  also: 'wischen, abwischen, auswischen',
  states: CLEAN,
};
const tidying: Job = { verbs: 'aufräumen', states: 'ordentlich, sauber' };
const floorWork: Job[] = [
  { verbs: 'saugen, staubsaugen, absaugen, durchsaugen' },
  { verbs: 'wischen, durchwischen, aufwischen, feudeln, moppen' },
  { verbs: 'fegen, kehren' },
];
const takingOut: Job = {
  verbs:
    'rausbringen, runterbringen, wegbringen, rausstellen, raustragen, runtertragen, rausfahren, leeren, ausleeren, entleeren, entsorgen, wegwerfen, wegschmeißen',
  states: 'raus, draußen, unten, weg, leer',
};
const bringingIn: Job = { verbs: 'reinholen, reinstellen, reinbringen, zurückstellen', states: 'drin, drinnen' };
const feeding: Job = { verbs: 'füttern', also: 'versorgen' };
const petWater: Job = { verbs: 'tränken, auffüllen, wechseln', extras: 'wasser, napf' };
const muckingOut: Job = { verbs: `${cleaning.verbs}, ausmisten, leeren, wechseln`, states: CLEAN };
const cooking: Job = { verbs: 'kochen, vorbereiten, zubereiten' };
const emptying: Job = { verbs: 'ausräumen, leeren, ausleeren, entleeren, ausladen', states: 'leer' };
const loading: Job = { verbs: 'einräumen, füllen, befüllen, einladen' };
const starting: Job = { verbs: 'anstellen, anmachen, anschalten, einschalten, starten, anwerfen, anschmeißen' };

function room(names: string, jobs: Job[] = [tidying, cleaning]): Topic {
  return { names, jobs: [...jobs, ...floorWork], any_job: true };
}

function pet(names: string): Topic {
  return { names, jobs: [feeding, petWater], any_job: true, guesses: 'tier, haustier' };
}

/** One of the many German bins, which "Müll" alone only suggests. */
function bin(names: string): Topic {
  return { names, jobs: [takingOut, bringingIn], guesses: 'müll, tonne' };
}

function instrument(names: string): Topic {
  return { names, jobs: [{ verbs: 'üben, spielen, proben' }] };
}

export const topics: Topic[] = [
  {
    names: 'geschirr, abwasch',
    jobs: [
      { verbs: 'spülen, abspülen, abwaschen', also: 'waschen', states: CLEAN },
      { verbs: 'abtrocknen' },
      { verbs: 'wegräumen, einräumen' },
    ],
    guesses: 'teller, töpfe, spülmaschine',
  },
  {
    names: 'spülmaschine, geschirrspüler, geschirrspülmaschine, spüler',
    jobs: [emptying, loading, starting],
    any_job: true,
    guesses: 'geschirr',
  },
  { names: 'müll, abfall, mülleimer, mülltonne, tonne, müllbeutel, müllsack, hausmüll', jobs: [takingOut, bringingIn] },
  bin('restmüll, restmülltonne, graue tonne, schwarze tonne'),
  bin('biomüll, bio, biotonne, kompost, braune tonne'),
  bin('altpapier, papiermüll, papier, papiertonne, pappe, blaue tonne'),
  bin('gelber sack, gelbe sack, gelbe säcke, gelbe tonne, plastikmüll, plastik, verpackungsmüll'),
  { names: 'altglas, glas, glasmüll', jobs: [takingOut] },
  {
    names: 'pfand, pfandflaschen, leergut, flaschen',
    jobs: [{ verbs: 'wegbringen, abgeben, zurückbringen', states: 'weg' }],
  },
  {
    names: 'wäsche, klamotten, kleidung',
    jobs: [
      { verbs: 'waschen', also: starting.verbs },
      { verbs: 'aufhängen, raushängen' },
      { verbs: 'abhängen, abnehmen' },
      { verbs: 'zusammenlegen, falten, legen, zusammenfalten' },
      { verbs: 'wegräumen, einräumen, einsortieren' },
    ],
    any_job: true,
  },
  { names: 'waschmaschine', jobs: [emptying, loading, starting], any_job: true },
  { names: 'trockner, wäschetrockner', jobs: [emptying] },
  {
    names: 'bettwäsche, laken, bettlaken, bettzeug',
    jobs: [{ verbs: 'wechseln, tauschen, beziehen' }],
    guesses: 'bett',
  },
  { names: 'handtuch, handtücher', jobs: [{ verbs: 'wechseln, tauschen, austauschen' }] },
  { names: 'bett', jobs: [{ verbs: 'richten' }, { verbs: 'beziehen' }] },
  { names: 'spielzeug, spielsachen, lego', jobs: [{ verbs: 'aufräumen, wegräumen, einräumen' }] },
  { names: 'schreibtisch', jobs: [tidying] },
  { names: 'schuhe', jobs: [{ verbs: 'wegräumen, aufräumen, wegstellen' }, cleaning] },

  room('zimmer, kinderzimmer'),
  room('schlafzimmer'),
  room('wohnzimmer, stube'),
  room('esszimmer'),
  room('flur, diele, gang'),
  room('treppe, treppenhaus, hausflur'),
  room('keller'),
  room('garage'),
  room('balkon, terrasse'),
  room('wohnung, haus'),
  room('küche', [cleaning, tidying]),
  room('boden, fußboden', [cleaning]),
  room('teppich', []),
  { names: 'bad, badezimmer', jobs: [cleaning] },
  { names: 'klo, toilette, wc', jobs: [cleaning] },
  { names: 'klopapier, toilettenpapier', jobs: [{ verbs: 'kaufen, auffüllen, nachfüllen' }] },
  { names: 'badewanne, wanne', jobs: [cleaning] },
  { names: 'dusche', jobs: [{ verbs: 'duschen', everyday: true }, cleaning] },
  { names: 'waschbecken', jobs: [cleaning] },
  { names: 'spüle, spülbecken', jobs: [cleaning] },
  { names: 'fenster, scheiben', jobs: [cleaning] },
  { names: 'spiegel', jobs: [cleaning] },
  { names: 'kühlschrank', jobs: [cleaning] },
  { names: 'backofen, ofen', jobs: [cleaning] },
  { names: 'herd, kochfeld', jobs: [cleaning] },
  { names: 'arbeitsplatte, arbeitsfläche', jobs: [{ ...cleaning, verbs: `${cleaning.verbs}, abwischen` }] },
  {
    names: 'tisch, esstisch, küchentisch',
    jobs: [
      { verbs: 'decken, eindecken, aufdecken' },
      { verbs: 'abräumen, abdecken' },
      { verbs: 'abwischen, putzen, saubermachen', states: CLEAN },
    ],
    any_job: true,
  },
  { names: 'auto, wagen', jobs: [{ verbs: `waschen, ${cleaning.verbs}`, states: CLEAN }] },

  {
    names: 'hund, hündin, welpe',
    jobs: [{ verbs: 'gassigehen, ausführen, rausgehen, spazieren' }, feeding, petWater],
    any_job: true,
    guesses: 'tier, haustier',
  },
  pet('katze, kater, mieze, kätzchen'),
  pet('fische, goldfisch'),
  pet('kaninchen, hase'),
  pet('hamster'),
  pet('meerschweinchen, meeris'),
  pet('hühner, huhn'),
  pet('vogel, wellensittich'),
  { ...pet('haustier, tier'), guesses: 'katze, hund, fische, kaninchen, hamster' },
  { names: 'katzenfutter, hundefutter, fischfutter', jobs: [{ verbs: 'kaufen' }] },
  { names: 'katzenklo, katzentoilette, katzenstreu', jobs: [muckingOut] },
  { names: 'käfig, stall, gehege', jobs: [muckingOut] },
  { names: 'aquarium', jobs: [muckingOut] },

  { names: 'blumen, pflanzen, zimmerpflanzen', jobs: [{ verbs: 'gießen, wässern, bewässern' }] },
  { names: 'rasen, gras, wiese', jobs: [{ verbs: 'mähen' }], guesses: 'garten' },
  { names: 'garten', jobs: [{ verbs: 'jäten' }, { verbs: 'gießen, wässern' }, tidying], any_job: true },
  { names: 'unkraut', jobs: [{ verbs: 'jäten, zupfen, entfernen' }] },
  { names: 'laub, blätter', jobs: [{ verbs: 'harken, rechen, fegen, kehren' }] },
  { names: 'schnee', jobs: [{ verbs: 'schippen, räumen, schaufeln, schieben' }] },
  { names: 'gehweg, bürgersteig, einfahrt, hof', jobs: [{ verbs: 'fegen, kehren' }] },
  { names: 'hecke', jobs: [{ verbs: 'schneiden, stutzen' }] },

  {
    names: 'einkauf, wocheneinkauf, großeinkauf, lebensmittel',
    jobs: [{ verbs: 'einkaufen, besorgen' }, { verbs: 'einräumen, wegräumen, auspacken' }],
  },
  { names: 'post, briefe, briefkasten', jobs: [{ verbs: 'holen, reinholen, hochholen, leeren' }] },
  { names: 'abendessen, abendbrot', jobs: [cooking], guesses: 'essen' },
  { names: 'mittagessen', jobs: [cooking], guesses: 'essen' },
  { names: 'frühstück', jobs: [cooking] },
  { names: 'brotdose, brotbox, pausenbrot, schulbrot', jobs: [{ verbs: 'packen, einpacken, schmieren, vorbereiten' }] },
  { names: 'ranzen, schulranzen, schultasche, rucksack, tornister, tasche', jobs: [{ verbs: 'packen, einpacken' }] },
  { names: 'miete', jobs: [{ verbs: 'zahlen, bezahlen, überweisen' }] },
  { names: 'rechnungen', jobs: [{ verbs: 'zahlen, bezahlen, überweisen' }] },

  {
    names: 'hausaufgaben, schulaufgaben, schularbeiten',
    jobs: [{ verbs: 'schreiben' }],
    extras: 'mathe, deutsch, englisch',
  },
  { names: 'vokabeln', jobs: [{ verbs: 'lernen, üben, wiederholen' }] },
  { names: 'zähne', jobs: [{ verbs: 'putzen', states: 'sauber' }] },
  { names: 'haare', jobs: [{ verbs: 'kämmen, bürsten' }] },
  { names: 'medizin, medikamente, tabletten', jobs: [{ verbs: 'nehmen, einnehmen, geben' }] },
  { names: 'vitamine', jobs: [{ verbs: 'nehmen, einnehmen' }] },
  ...['klavier, keyboard', 'gitarre', 'geige, violine', 'cello', 'flöte, blockflöte', 'trompete', 'schlagzeug'].map(
    instrument,
  ),
];
