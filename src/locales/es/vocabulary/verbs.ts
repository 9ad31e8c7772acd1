// A Spanish verb says who did it and when. Only "I did" and the participle report work, and people leave out the accent
// that marks "lavé", so the verbs that are known are conjugated here.

export function wordsIn(text: string): string[] {
  return text.trim().split(/\s+/);
}

/** Without accents, as the engine gives words. */
const WORK =
  wordsIn(`lavar limpiar fregar secar guardar vaciar llenar cargar descargar sacar tirar botar bajar entrar meter
  ordenar recoger arreglar organizar acomodar alzar juntar levantar despejar quitar barrer aspirar trapear sacudir
  desinfectar tallar planchar doblar tender colgar descolgar destender cambiar reponer rellenar alimentar pasear banar
  duchar cepillar peinar regar cortar podar rastrillar cocinar preparar servir comprar pagar tomar practicar tocar ensayar
  estudiar repasar reciclar separar revisar cerrar descongelar armar empacar vestir entrenar meditar llevar echar pasar`);
/** Their other forms must not be mended into the ones that frames use. */
const COMMANDS =
  wordsIn(`terminar acabar completar aprobar rechazar aceptar marcar desmarcar saltar omitir pausar anular
  cancelar revocar canjear ahorrar sumar restar conceder relevar cubrir dejar confirmar llegar apagar encargar`);
const KNOWN = new Set(WORK);

const ENDINGS: Record<string, string[]> = {
  ar: wordsIn('o as a amos ais an aste asteis aron aba abas abamos aban ara aran ando ad'),
  er: wordsIn('o es e emos eis en a as an iste io imos isteis ieron ia ias ian iera iendo ed'),
  ir: wordsIn('o es e imos is en a as an iste io isteis ieron ia ias ian iera iendo id'),
};
const FUTURE = wordsIn('e as a emos eis an ia ias iamos ian');

/** "Saque", "regue", "organice", "barri". */
function iDid(verb: string): string {
  const root = verb.slice(0, -2);
  return verb.endsWith('ar') ? `${root.replace(/c$/, 'qu').replace(/g$/, 'gu').replace(/z$/, 'c')}e` : `${root}i`;
}

/** Real words, each a slip away from a report: "lavaba" and "lavada". */
export const conjugated: string[] = [...WORK, ...COMMANDS].flatMap((verb) => [
  ...(ENDINGS[verb.slice(-2)] ?? []).map((ending) => verb.slice(0, -2) + ending),
  ...FUTURE.map((ending) => verb + ending),
  ...(verb.endsWith('ar') ? ['s', 'n', 'mos'].map((ending) => iDid(verb) + ending) : []),
]);

/** A plain "e" is past only in a verb that is known to end in -ar: "barre" is an order, and "lavaré" a promise. */
export const past = new RegExp(
  `(?:[aií]d[oa]s?|[ií]|(?<![aei]r)é)$|^(?:${WORK.filter((verb) => verb.endsWith('ar'))
    .map((verb) => iDid(verb).replace(/e$/, '[eé]').replace('ban', 'ba[nñ]'))
    .join('|')})$`,
);

export function forms(word: string): string[] {
  if (!KNOWN.has(word)) return [];
  const participle = word.replace(/ar$/, 'ad').replace(/[ei]r$/, 'id');
  return [iDid(word), ...['o', 'a', 'os', 'as'].map((ending) => participle + ending)];
}

/** Stems that the rule would get wrong: nouns that look like a verb, and verbs that change their root. */
const STEMS = new Map(
  Object.entries({
    cocina: 'cocina cocinas',
    bano: 'bano banos',
    comida: 'comida comidas',
    entrada: 'entrada',
    mesa: 'mesa mesas',
    mes: 'meses',
    plata: 'plata',
    tareas: 'tareas',
    hamster: 'hamster hamsters',
    dia: 'dia dias',
    leer: 'leer lei leido leida leyendo',
    freg: 'friego friega',
    reg: 'riego riega',
    tend: 'tiendo tiende',
    colg: 'cuelgo cuelga',
    recog: 'recojo',
    pon: 'pongo',
  }).flatMap(([stem, words]) => wordsIn(words).map((word) => [word, stem] as const)),
);

/** The future, the imperfect and the plural persons keep a stem of their own, so that they name no work. */
export function stem(word: string): string {
  const root = word.replace(/^(.{3,}?)(?:ando|iendo|[ai]d[oa]s?|[aei]r|[aeo]s|[aeio])$/, '$1');
  return STEMS.get(word) ?? root.replace(/(?:qu|z)$/, 'c').replace(/gu$/, 'g');
}

const TAKES_PRONOUN = new Set([
  ...WORK,
  ...COMMANDS,
  ...wordsIn(`hacer deshacer rehacer devolver poner repetir aprueba rechaza acepta marca desmarca salta deshaz devuelve anula
    cancela revoca pausa quita suma resta pon paga concede apaga baja deja descuenta anade agrega regala repite rehaz haz`),
]);

/** "Apruébalo" is "aprueba lo", and "lavarse" is "lavar se". */
export function split(word: string): string[] | undefined {
  const [, verb = '', ...pronouns] = /^(.{3,}?)(me|te|se|nos)?(l[oae]s?)?$/.exec(word) ?? [];
  const isVerb = TAKES_PRONOUN.has(verb) || /^.{3,}[aei]rse$/.test(word);
  return isVerb && verb !== word ? [verb, ...pronouns.filter(Boolean)] : undefined;
}
