import type { Job, Topic } from '../../../engines/chat/vocabulary.ts';

/** An adjective agrees with its thing: "limpi" gives "limpio, limpia, limpios, limpias". */
function agreeing(...roots: string[]): string {
  return roots.flatMap((root) => ['o', 'a', 'os', 'as'].map((ending) => root + ending)).join(', ');
}

export const CLEAN = `${agreeing('limpi', 'limpit', 'limpiecit')}, impecable, impecables, reluciente, relucientes`;
export const EMPTY = agreeing('vací');

const cleaning: Job = { verbs: 'limpiar, lavar, desinfectar, tallar', states: CLEAN };
const tidying: Job = { verbs: 'ordenar, recoger, arreglar, organizar, acomodar, limpiar, alzar', states: CLEAN };
const mopping: Job = { verbs: 'fregar, trapear' };
const floorWork: Job[] = [{ verbs: 'aspirar' }, mopping, { verbs: 'barrer' }];
const takingOut: Job = {
  verbs: 'sacar, tirar, botar, bajar, vaciar, llevar',
  states: `fuera, afuera, ${EMPTY}`,
  extras: 'bolsa, cubo, bote, tacho, cocina',
};
const bringingIn: Job = { verbs: 'entrar, meter', states: 'dentro, adentro' };
const feeding: Job = { verbs: 'alimentar', extras: 'comida, pienso, croquetas' };
const petWater: Job = { verbs: 'poner, dar, cambiar, llenar, rellenar', extras: 'agua' };
const muckingOut: Job = { verbs: 'limpiar, cambiar, vaciar, lavar', states: CLEAN };
const cooking: Job = { verbs: 'cocinar, preparar' };
const emptying: Job = { verbs: 'vaciar, descargar, sacar', states: EMPTY };

function room(names: string, more: Partial<Topic> = {}): Topic {
  return { names, jobs: [tidying, ...floorWork], any_job: true, ...more };
}

function pet(names: string): Topic {
  return { names, jobs: [feeding, petWater], guesses: 'mascota' };
}

function instrument(names: string): Topic {
  return { names, jobs: [{ verbs: 'practicar, tocar, ensayar, estudiar' }], extras: 'escalas, práctica' };
}

export const topics: Topic[] = [
  {
    names: 'platos, trastes, cacharros, loza, vajilla, trastos',
    jobs: [{ verbs: 'lavar, fregar, limpiar', states: CLEAN }, { verbs: 'secar' }, { verbs: 'guardar' }],
    extras: 'cena, comida, desayuno, almuerzo',
    guesses: 'ollas, sartenes, lavavajillas',
  },
  {
    names: 'lavavajillas, lavaplatos, friegaplatos, lavatrastes',
    jobs: [
      { ...emptying, verbs: `${emptying.verbs}, recoger, quitar` },
      { verbs: 'cargar, llenar' },
      { verbs: 'poner' },
    ],
    any_job: true,
    guesses: 'platos',
  },
  { names: 'basura', jobs: [takingOut, bringingIn], guesses: 'cubos, contenedores' },
  {
    names: 'reciclaje, reciclables',
    jobs: [{ ...takingOut, verbs: `${takingOut.verbs}, separar, reciclar` }, bringingIn],
    guesses: 'vidrio, cartón, plástico, envases',
  },
  { names: 'compost, composta, orgánico', jobs: [takingOut] },
  {
    names: 'ropa, colada',
    jobs: [
      { verbs: 'lavar, poner' },
      { verbs: 'doblar' },
      { verbs: 'tender, colgar' },
      { verbs: 'recoger, descolgar, destender' },
      { verbs: 'guardar' },
    ],
    any_job: true,
    guesses: 'lavadora',
  },
  {
    names: 'lavadora, lavarropas',
    jobs: [{ verbs: 'poner, cargar, echar, lavar' }, emptying, { verbs: 'tender, colgar' }],
    guesses: 'ropa, colada',
  },
  { names: 'secadora', jobs: [emptying] },
  { names: 'sábanas, ropa de cama', jobs: [{ verbs: 'cambiar' }], guesses: 'cama' },
  { names: 'toallas', jobs: [{ verbs: 'cambiar' }] },
  { names: 'cama', jobs: [{ verbs: 'tender, arreglar, armar' }] },
  { names: 'juguetes, legos', jobs: [{ verbs: 'recoger, guardar, ordenar, juntar, levantar, alzar' }] },
  { names: 'escritorio', jobs: [tidying] },
  { names: 'polvo', jobs: [{ verbs: 'quitar, limpiar, sacudir, pasar' }] },

  room('cuarto, habitación, dormitorio, recámara, pieza, alcoba'),
  room('salón, sala, living, sala de estar'),
  room('comedor'),
  room('pasillo, entrada, recibidor'),
  room('escaleras'),
  room('garaje, cochera'),
  room('terraza, patio, balcón'),
  room('casa, departamento, depa, apartamento'),
  room('cocina', { jobs: [cleaning, tidying, ...floorWork] }),
  room('suelo, piso', { jobs: [{ verbs: 'limpiar, fregar, trapear, lavar', states: CLEAN }, ...floorWork] }),
  room('alfombra, tapete', { jobs: [{ verbs: 'aspirar, limpiar, sacudir' }] }),
  { names: 'baño, cuarto de baño, aseo', jobs: [cleaning], guesses: 'váter, inodoro' },
  { names: 'váter, inodoro, wc, retrete, excusado', jobs: [cleaning] },
  { names: 'papel higiénico, papel de baño', jobs: [{ verbs: 'comprar, reponer, cambiar' }] },
  { names: 'ducha, regadera', jobs: [{ verbs: 'duchar', everyday: true }, cleaning] },
  { names: 'bañera, tina', jobs: [cleaning] },
  { names: 'fregadero, lavabo, pileta', jobs: [cleaning] },
  { names: 'ventanas, cristales, vidrios', jobs: [cleaning] },
  { names: 'nevera, frigorífico, frigo, refrigerador, refri, heladera', jobs: [cleaning] },
  { names: 'horno, estufa, vitro, vitrocerámica', jobs: [cleaning] },
  { names: 'encimera, mesada', jobs: [cleaning], extras: 'cocina' },
  {
    names: 'mesa',
    jobs: [
      { verbs: 'poner, preparar' },
      { verbs: 'quitar, recoger, levantar, despejar, alzar' },
      { verbs: 'limpiar', states: CLEAN },
    ],
    any_job: true,
    extras: 'comedor, cocina',
  },
  { names: 'coche, carro, auto', jobs: [cleaning] },

  {
    names: 'perro, perrito, cachorro, perrete',
    jobs: [{ verbs: 'pasear, sacar, bajar' }, feeding, petWater],
    any_job: true,
    guesses: 'mascota',
  },
  pet('gato, gatito, michi, minino'),
  pet('peces, pececito'),
  pet('conejo, conejito'),
  pet('hámster'),
  pet('cobaya, cuyo'),
  pet('tortuga'),
  pet('gallinas'),
  pet('pájaro, periquito, canario, loro'),
  { ...pet('mascota, animales'), guesses: 'gato, perro, peces, conejo, hámster' },
  { names: 'arenero, arena, caja de arena', jobs: [muckingOut], extras: 'gato' },
  { names: 'jaula, gallinero', jobs: [muckingOut] },
  { names: 'pecera, acuario', jobs: [muckingOut] },
  { names: 'cacas, popó', jobs: [{ verbs: 'recoger, limpiar, levantar, juntar' }], extras: 'perro' },

  { names: 'plantas, plantitas, macetas, flores, matas', jobs: [{ verbs: 'regar' }] },
  { names: 'césped, pasto, hierba, grama, zacate', jobs: [{ verbs: 'cortar, podar' }], guesses: 'jardín' },
  { names: 'jardín, huerto', jobs: [{ verbs: 'regar' }, tidying], any_job: true },
  { names: 'hojas', jobs: [{ verbs: 'rastrillar, barrer, recoger, juntar', extras: 'jardín, patio' }] },

  {
    names: 'compra, súper, supermercado, mandado, mercado',
    jobs: [{ verbs: 'comprar, ir' }, { verbs: 'guardar, acomodar' }],
  },
  { names: 'correo, cartas, buzón', jobs: [{ verbs: 'recoger, revisar, vaciar' }] },
  { names: 'cena', jobs: [cooking] },
  { names: 'desayuno', jobs: [cooking] },
  { names: 'almuerzo, comida', jobs: [cooking] },
  { names: 'lonchera, fiambrera, táper, vianda', jobs: [{ verbs: 'preparar, armar, empacar' }] },
  { names: 'mochila', jobs: [{ verbs: 'preparar, armar, empacar, arreglar' }], extras: 'cole, escuela' },
  { names: 'alquiler, renta, arriendo', jobs: [{ verbs: 'pagar' }] },
  { names: 'facturas, recibos', jobs: [{ verbs: 'pagar' }] },

  {
    names: 'deberes, tarea',
    extras: 'cole, escuela, matemáticas, inglés, lengua, ciencias',
    jobs: [{ verbs: 'resolver' }],
  },
  { names: 'dientes', jobs: [{ verbs: 'lavar, cepillar, limpiar', states: CLEAN }] },
  { names: 'pelo, cabello', jobs: [{ verbs: 'peinar, cepillar' }] },
  { names: 'medicina, medicamento, medicación, pastillas, remedio', jobs: [{ verbs: 'tomar, dar' }] },
  { names: 'vitaminas', jobs: [{ verbs: 'tomar' }] },
  ...['piano, teclado', 'guitarra', 'violín', 'chelo', 'flauta', 'clarinete', 'trompeta', 'batería'].map(instrument),
];
