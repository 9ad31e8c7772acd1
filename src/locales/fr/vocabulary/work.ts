import type { Job, Topic, Work } from '../../../engines/chat/vocabulary.ts';

const CLEAN = 'propre, propres, nickel, impeccable, impec';
const FLOORS = 'sol, tapis, moquette, parquet, carrelage';

const cleaning: Job = { verbs: 'nettoyer, laver, récurer, frotter, désinfecter, essuyer', states: CLEAN };
const tidying: Job = { verbs: 'ranger, nettoyer', states: CLEAN };
const floorWork: Job[] = [{ verbs: 'aspirer' }, { verbs: 'serpiller, laver' }, { verbs: 'balayer' }];
const takingOut: Job = { verbs: 'sortir, descendre, vider, jeter', states: 'dehors, vide, vides', extras: 'sac' };
const feeding: Job = { verbs: 'nourrir', extras: 'croquettes, gamelle, pâtée, repas' };
const walking: Job = { verbs: 'promener, sortir, balader' };
const muckingOut: Job = { verbs: 'nettoyer, changer, vider, laver', states: CLEAN };
const cooking: Job = { verbs: 'préparer, cuisiner', states: 'prêt' };
const practising: Job = {
  verbs: 'travailler, répéter, jouer, pratiquer, réviser, bosser',
  extras: 'exercices, gammes',
};

function room(names: string): Topic {
  return { names, jobs: [tidying, cleaning, ...floorWork], any_job: true, extras: 'ménage' };
}

function pet(names: string): Topic {
  return { names, jobs: [feeding], guesses: 'animal' };
}

const topics: Topic[] = [
  { names: 'vaisselle, plonge, assiettes', jobs: [{ verbs: 'laver, nettoyer', states: CLEAN }] },
  {
    names: 'lavevaisselle',
    jobs: [{ verbs: 'vider', states: 'vide' }, { verbs: 'remplir, charger' }, { verbs: 'lancer' }],
  },
  { names: 'poubelles, ordures, déchets', jobs: [takingOut, { verbs: 'rentrer' }] },
  { names: 'recyclage, tri, tri sélectif, poubelle jaune, bac jaune', jobs: [takingOut] },
  { names: 'verre, bouteilles', jobs: [takingOut] },
  { names: 'compost', jobs: [takingOut] },
  { names: 'linge, lessive, vêtements, habits, fringues', jobs: [{ verbs: 'laver, lancer' }], guesses: 'machine' },
  { names: 'lavelinge', jobs: [{ verbs: 'vider', states: 'vide' }], guesses: 'machine' },
  { names: 'draps', jobs: [{ verbs: 'changer', states: CLEAN }] },
  { names: 'lit', jobs: [{ verbs: 'ranger' }] },
  { names: 'dents', jobs: [{ verbs: 'brosser, laver', states: CLEAN }] },
  { names: 'table, couvert', jobs: [{ verbs: 'mettre, dresser', states: 'prête' }, { verbs: 'débarrasser' }] },
  { names: 'courses, commissions', jobs: [{ verbs: 'acheter' }] },
  { names: 'devoirs, leçons', jobs: [{ verbs: 'apprendre, réviser, bosser' }] },
  { names: 'cartable, sac', jobs: [{ verbs: 'préparer', states: 'prêt' }] },
  { names: 'jouets', jobs: [{ verbs: 'ranger, ramasser' }] },
  { names: 'plantes, fleurs', jobs: [{ verbs: 'arroser' }] },
  { names: 'pelouse, gazon, herbe', jobs: [{ verbs: 'tondre' }] },
  { names: 'jardin, potager', jobs: [{ verbs: 'arroser' }, { verbs: 'désherber' }], any_job: true },
  { names: 'courrier', jobs: [{ verbs: 'relever, chercher, prendre, récupérer' }] },
  { names: 'dîner, repas, souper', jobs: [cooking] },
  { names: 'sol', jobs: floorWork, any_job: true },
  { names: 'poussière', jobs: [{ verbs: 'épousseter, dépoussiérer' }] },
  { names: 'ménage', jobs: [cleaning] },
  { names: 'litière, caisse', jobs: [muckingOut], extras: 'chat' },
  { names: 'cage, clapier', jobs: [muckingOut] },
  { names: 'aquarium, bocal', jobs: [muckingOut] },
  { names: 'chien, chienne, toutou, chiot', jobs: [walking, feeding], any_job: true, guesses: 'animal' },
  { names: 'animal, animaux', jobs: [feeding], guesses: 'chat, chien, poisson, lapin, hamster' },
  ...[
    'chat, chaton, minou, minette, matou',
    'poisson, poisson rouge',
    'lapin, lapine',
    'hamster',
    'poules',
    'cochon de inde',
  ].map(pet),
  ...[
    'chambre, piaule',
    'salon, séjour',
    'cuisine',
    'salle de bain, salle de eau',
    'salle à manger',
    'entrée',
    'couloir',
    'escalier',
    'bureau',
    'garage',
    'terrasse',
  ].map(room),
  ...[
    'toilettes',
    'douche',
    'baignoire',
    'lavabo',
    'évier',
    'frigo, réfrigérateur',
    'four',
    'micro ondes',
    'vitres, fenêtres, carreaux',
    'voiture, bagnole',
    'plan de travail',
  ].map((names) => ({ names, jobs: [cleaning] })),
  ...['piano', 'guitare', 'violon', 'flûte', 'batterie', 'solfège'].map((names) => ({ names, jobs: [practising] })),
];

/** Verbs that mean nothing but themselves. */
const PLAIN_VERBS = `plier, repasser, désherber, ramasser, payer, vérifier, fermer, trier, rentrer, détartrer, dégivrer,
  couper, tailler, donner, prendre, écrire, recharger, apprendre, appeler, éplucher, cirer`;

export const work: Work = {
  head_first: true,
  jobs: [
    { verbs: 'aspirer', extras: FLOORS },
    { verbs: 'serpiller', also: 'laver', extras: FLOORS },
    { verbs: 'balayer', extras: FLOORS },
    { verbs: 'nettoyer, laver, récurer, frotter', also: 'essuyer', states: CLEAN },
    { verbs: 'essuyer', also: 'nettoyer' },
    { verbs: 'ranger', also: 'nettoyer', states: CLEAN },
    { verbs: 'vider', states: 'vide, vides' },
    { verbs: 'remplir, charger' },
    { verbs: 'lancer, démarrer' },
    { verbs: 'changer, remplacer' },
    { verbs: 'sortir' },
    { verbs: 'descendre' },
    { verbs: 'jeter' },
    { verbs: 'mettre, dresser' },
    { verbs: 'débarrasser, desservir' },
    { verbs: 'étendre, accrocher' },
    { verbs: 'nourrir', extras: 'croquettes, pâtée', guesses: 'chat, chien, poisson, lapin, hamster' },
    { verbs: 'promener, balader', also: 'sortir', objects: 'chien, chienne, toutou' },
    { verbs: 'arroser', extras: 'plantes' },
    { verbs: 'tondre', extras: 'pelouse, gazon' },
    { verbs: 'brosser' },
    { verbs: 'préparer, cuisiner' },
    { verbs: 'travailler, répéter, pratiquer, bosser', also: 'jouer, réviser' },
    { verbs: 'acheter', also: 'prendre, chercher' },
    { verbs: 'lire', extras: 'livre, chapitre' },
    { verbs: 'réviser, étudier' },
    { verbs: 'épousseter, dépoussiérer' },
    ...PLAIN_VERBS.split(',').map((verbs) => ({ verbs })),
  ],
  topics,
  details: [
    'matin',
    'soir, coucher',
    'aprem',
    'midi',
    'haut, étage',
    'bas',
    'devant',
    'derrière',
    'intérieur',
    'extérieur',
    'grand',
    'petit',
    'minutes',
    'heure',
    'école',
  ],
  detail_markers: 'après, avant, chaque',
  determiners: 'le, la, les, mon, ma, mes, notre, nos, tout, toute, tous, toutes, de, du, des',
  small:
    'un, une, à, au, aux, pour, avec, dans, sur, en, son, sa, ses, ton, ta, tes, se, faire, passer, aller, après, avant, chaque, ou',
  extras: 'fichu, foutu, satané, corvée, tâche, jour',
  places:
    'maison, appart, appartement, chambre, salon, cuisine, couloir, entrée, escalier, sol, partout, étage, jardin',
  particles: '',
  idle_particles: '',
  portable:
    'voiture, vélo, guitare, violon, flûte, chien, chat, lapin, sac, repas, dîner, jouets, douche, aspirateur, balai',
  light: '',
  causing: 'vérifier, donner, prendre',
  standalone:
    'aspirer, serpiller, balayer, repasser, tondre, désherber, cuisiner, lire, réviser, arroser, épousseter, débarrasser',
  nouns: 'promener, balader, ranger',
  vague: 'nettoyer',
  usual:
    'nettoyer, laver, ranger, nourrir, promener, arroser, vider, sortir, travailler, changer, balayer, aspirer, payer, réviser',
  deeds: {},
};
