// The forms of German words. A prefix stays on its verb, since "ausräumen", "einräumen" and "aufräumen" are three jobs.

/** Prefixes that move to the end of a sentence: "ich räume auf". */
export const PARTICLES = 'zurück|zusammen|runter|durch|raus|rein|hoch|nach|weg|auf|aus|ein|vor|ab|an|um';
const PREFIX = `${PARTICLES}|zuruck|zurueck|sauber|fertig|staub|gassi`;
const SEPARABLE = new RegExp(`^(${PREFIX})(.{4,}n)$`);
const WITH_GE = new RegExp(`^(${PREFIX})?ge(.{3,}(?:t|en))$`);
const WITHOUT_GE = new RegExp(`^(?:${PREFIX})?(?:be|ent|er|ver|zer|wieder).{3,}t$|..iert$`);

export const PARTICIPLE = new RegExp(`${WITH_GE.source}|${WITHOUT_GE.source}`);

/** What follows the "ge" of a strong verb. */
const STRONG: Record<string, string> = {
  backen: 'backen',
  bringen: 'bracht',
  essen: 'gessen',
  fahren: 'fahren',
  geben: 'geben',
  gehen: 'gangen',
  giessen: 'gossen',
  laden: 'laden',
  lassen: 'lassen',
  lesen: 'lesen',
  nehmen: 'nommen',
  rufen: 'rufen',
  schliessen: 'schlossen',
  schmeissen: 'schmissen',
  schneiden: 'schnitten',
  schreiben: 'schrieben',
  tragen: 'tragen',
  waschen: 'waschen',
  werfen: 'worfen',
  ziehen: 'zogen',
};
const INFINITIVES = new Map(Object.entries(STRONG).map(([verb, past]) => [past, verb]));

/** Without their umlauts or endings these would be other words: waschen, Küche, spülen, morgen, Bad. */
const OWN_STEMS = new Set(['wasche', 'kuchen', 'spule', 'morgens', 'baden']);
const ENDINGS = [/(?<=...)en?$|(?<=..[aoy])s$/, /(?<=...)et$/, /(?<=...)t$/, /(?<=..e[lr])n$/];

export function stem(word: string): string {
  if (OWN_STEMS.has(word)) return word;
  const [, prefix = '', past] = WITH_GE.exec(word) ?? [];
  const whole = past ? prefix + (INFINITIVES.get(past) ?? past) : word;
  return ENDINGS.reduce((rest, ending) => rest.replace(ending, ''), whole);
}

/** The prefix of an infinitive, which may be empty, and the rest. */
export function partsOf(verb: string): [prefix: string, base: string] {
  const [, prefix = '', base = verb] = SEPARABLE.exec(verb) ?? [];
  return [prefix, base];
}

export function participleOf(verb: string): string {
  const [prefix, base] = partsOf(verb.replace('ß', 'ss'));
  const weak = `${base.replace(/e?n$/, '').replace(/(?:[dt]|ckn|chn|ffn)$/, '$&e')}t`;
  return prefix + (WITHOUT_GE.test(weak) ? weak : `ge${Object.hasOwn(STRONG, base) ? STRONG[base] : weak}`);
}
