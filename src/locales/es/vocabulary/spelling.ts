import type { List, Spelling } from '../../../engines/chat/vocabulary.ts';
import { spelling as english } from '../../en/vocabulary/spelling.ts';
import { common } from './common.ts';
import { conjugated, forms, past, split, stem } from './verbs.ts';

/** By meaning. A word is written with its accent only where that tells it from another. */
const SAID_AS: Record<string, List> = {
  que: 'q, k, ke, qe',
  por: 'x',
  para: 'pa',
  de: 'd',
  hoy: 'oy',
  hice: 'ice, hize, ise, hise',
  'he hecho': 'he echo, e echo, e hecho',
  hasta: 'asta',
  estoy: 'toy',
  mañana: 'mñn, mñna',
  también: 'tb, tmb, tbn, tmbn, tambn',
  quiero: 'kiero, qiero',
  aspirar: 'aspiradora, aspirador',
  puntos: 'pts, ptos',
  // Its stem is that of "matas", which are plants.
  matemáticas: 'mates',
  cuántos: 'qntos',
  'fin de semana': 'finde',
  porfa: 'por favor, x favor, xfavor, porfavor, xfa, porfi, porfis, por fa, plis, pls, pliss',
  gracias: 'muchas gracias, mil gracias, grax, grcs, graciass',
  perdón: 'perdona, lo siento, disculpa, sorry',
  ups: 'uy, ay, oops, upss, uups',
  vale: 'ok, okay, okey, oki, okis, de acuerdo',
  // "Si" without its accent may open a condition.
  sip: 'sí, sii, siii, sep, sisi',
  no: 'nop, nope, nel, nah',
  ', porque': 'porque, xq, pq, porq, xk, ya que, es que',
  ', así': 'asi que',
  'y luego': 'y despues',
  // "Ya" is noise, except where it is all that says that something is done.
  yaestá: 'ya esta, ya estan, ya sta, ya stan, ya ta, yasta, ya quedo, ya quedaron, ya estuvo',
  // What someone else did differs only by its accent from what the speaker does: "rechazó" and "rechazo".
  hizo: 'acabó, terminó, completó, confirmó, aceptó, rechazó, retiró, revocó, quitó, restó, relevó, reemplazó, tomó, recuperó, encargó, ocupó, saltó, canjeó, gastó, usó, cambió, compró, ahorró, dejó',
  volvió: 'regresó, llegó',
  'y hice': 'e hice',
  bienhecho: 'bien hecho, buen trabajo, muy bien hecho',
  sarcasmo: 'si claro, sí claro, ya claro, ya quisiera, ya quisieras, en mis suenos, en tus suenos, ni de broma',
  broma: 'es broma, era broma, es coña, es cona, es joda, era joda, es chiste, mentira, es mentira, ntc, no te creas',
  '': 'ahora mismo, por fin, al fin, de hecho, por cierto, que conste que, te aviso que, te aviso de que, aviso que, para que sepas, de verdad, en serio, a ver',
};

/** Phrases that are one verb, as infinitive, "I did", participle and "I do". */
const PHRASES: [verb: string, said: string, ends: List][] = [
  ['alimentar alimenté alimentado alimento', 'dar di dado doy', 'de comer, comida, la comida, su comida, de cenar'],
  ['alimentar alimenté alimentado alimento', 'poner puse puesto pongo', 'de comer, comida, su comida, pienso'],
  ['alimentar alimenté alimentado alimento', 'echar eche echado echo', 'de comer, comida'],
  ['aspirar aspiré aspirado aspiro', 'pasar pase pasado paso', 'la aspiradora, el aspirador, aspiradora'],
  ['barrer barrí barrido barro', 'pasar pase pasado paso', 'la escoba'],
  ['trapear trapeé trapeado trapeo', 'pasar pase pasado paso', 'la fregona, la mopa, el trapeador, el trapo'],
  ['pasear paseé paseado paseo', 'sacar saque sacado saco', 'a pasear, de paseo, a caminar'],
  ['pasear paseé paseado paseo', 'llevar lleve llevado llevo', 'a pasear, de paseo'],
  ['regar regué regado riego', 'echar eche echado echo', 'agua a'],
];

const ONE_VERB = PHRASES.flatMap(([verb, said, ends]) =>
  said.split(' ').flatMap((form, index) => ends.split(', ').map((end) => [`${form} ${end}`, verb.split(' ')[index]])),
);

/** The emoji are those of English, under Spanish words. */
function renamed(emoji: Record<string, List>, names: Record<string, string>): Record<string, List> {
  return Object.fromEntries(Object.entries(names).map(([own, other]) => [own, emoji[other] ?? '']));
}

export const spelling: Spelling = {
  rewrites: Object.fromEntries([
    ...ONE_VERB,
    ['darle de comer', 'alimentar'],
    ...Object.entries(SAID_AS).flatMap(([meaning, list]) => list.split(', ').map((typed) => [typed, meaning])),
  ]),
  split,
  signs: renamed(english.signs, {
    y: 'and',
    palomita: 'tick',
    pulgararriba: 'thumbsup',
    pulgarabajo: 'thumbsdown',
    '?': '?',
    sarcasmo: 'sarcasm',
    quizá: 'maybe',
    porciento: 'percent',
    mitad: 'half',
  }),
  pictures: renamed(english.pictures, {
    gato: 'cat',
    perro: 'dog',
    peces: 'fish',
    conejo: 'rabbit',
    hámster: 'hamster',
    gallinas: 'chickens',
    platos: 'dishes',
    basura: 'bins',
    reciclaje: 'recycling',
    ropa: 'laundry',
    cama: 'bed',
    dientes: 'teeth',
    plantas: 'plants',
    piano: 'piano',
    guitarra: 'guitar',
    deberes: 'homework',
    compra: 'shopping',
    coche: 'car',
    baño: 'toilet',
    barrer: 'sweeping',
    mochila: 'bag',
    juguetes: 'toys',
    estrella: 'star',
  }),
  noise: `ya, yaa, ahora, ahorita, recién, justo, finalmente, oficialmente, pues, eh, ehh, em, mmm, jaja, jajaja, jajajaja,
    jeje, jejeje, jiji, xd, lol, uf, uff, buf, yupi, che, wey, güey, pitchin, nomás, rapidito`,
  common: [common, conjugated],
  belonging: 'de',
  irregular: { poner: 'puse, puesto, puesta, puestos, puestas', reponer: 'repuse, repuesto', dar: 'di, dado, dada' },
  past,
  stem,
  forms,
};
