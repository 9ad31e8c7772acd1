// Points, rewards and the figures.
import type { Grammar, Trade } from '../../../engines/chat/vocabulary.ts';

const ONES = 'ein zwei drei vier fünf sechs sieben acht neun'.split(' ');
const TEENS = 'zehn elf zwölf dreizehn vierzehn fünfzehn sechzehn siebzehn achtzehn neunzehn'.split(' ');
const TENS = 'zwanzig dreißig vierzig fünfzig sechzig siebzig achtzig neunzig'.split(' ');

export const trade: Trade = {
  numbers: Object.fromEntries([
    ...['null', ...ONES, ...TEENS].map((word, value) => [word, value]),
    ...TENS.flatMap((ten, index) =>
      [ten, ...ONES.map((one) => `${one}und${ten}`)].map((word, ones) => [word, 20 + 10 * index + ones]),
    ),
    ['einen', 1],
    ['eine', 1],
    ['hundert', 100],
  ]),
  points: 'punkte, punkt, punkten',
  money: [
    { codes: 'EUR', whole: '€, euro, euros', hundredth: 'cent, ct' },
    { codes: 'CHF', whole: 'franken', hundredth: 'rappen' },
    { codes: 'GBP', whole: '£, pfund' },
    { codes: 'USD, CAD, AUD, NZD', whole: '$, dollar', hundredth: 'cent' },
    { codes: 'SEK, NOK, DKK', whole: 'kr, kronen' },
  ],
  synonyms: [
    'fernsehen, tv, fernseher',
    'süßigkeiten, süßes, naschen',
    'minuten, min',
    'stunde, std',
    'fahrrad, rad',
    'eis, eiscreme',
    'zocken, spielen',
    'kino, kinobesuch',
    'film, filmabend',
  ],
  vague: `zeit, abend, tag, woche, wochenende, minuten, min, stunde, halbe, extra, neu, neues, mehr, groß, klein, gut, gutes, länger, spät,
    früh, auf, aus, frei, essen, aussuchen, wählen, gehen, ausflug, geld, bonus, abzug, belohnung`,
  courtesies: 'danke',
  rates: 'jede, jeden, jedes, pro, je, nächste, nächstes, bald, oder, statt',
};

export const pointMacros = {
  amount: '<figure> [<unit>]',
  sum: '[noch] <figure> [[extra | bonus] <unit> [extra | mehr] | extrapunkte | bonuspunkte]',
  earner:
    '<member> {(, | und) <member>} | (ihm | ihr) =theirs | (mir | mich) =self =unsure | (allen | alle) =all =unsure',
  why: '[[,] (für | wegen) <note>]',
  each: '[(je | jeweils) =each]',
  worth: '[,] [aber] [nur] (für | mit) [nur] $amount | [,] [aber] nur $amount | [,] [aber] ohne <unit> =zero',
  prize: '[ein | eine | einen | der | die | das | den | dem | mein | meine | meinen] [belohnung] <reward>',
  asked: `[<member> s] $prize [(für | von) <member>] | [den | meinen | <member> s] wunsch [von <member>] [nach | auf] $prize
    | [die | den | meine | meinen | <member> s] (belohnung | wunsch) [(von | für) <member>] =rewards | alle (belohnungen | wünsche) =rewards =all`,
  savings: '[meine | meinen] (<unit> | $amount) | mein (guthaben | erspartes)',
  buyer: '[ich] (möchte | will | würde) =own | (kann | darf | könnte) ich =own =polite',
  // Nothing comes first, so that the "30 Minuten" of a reward's name is not taken for a time.
  occasion: '( | $this_time | <time>)',
  preset: '[ein | eine | einen | den | die] (<preset> [$preset_kind] | $preset_kind [[für | wegen | :] <preset>])',
  preset_kind: 'bonus =bonus | (abzug | strafe) =penalty',
  standing: 'ziele | ziel | rang | ränge | abzeichen | erfolge | serie | level | fortschritt',
  aim: '[dem | das | den | mein | meinem | unser] (nächsten (rang | level | ziel) | <goal>)',
  show: '[(zeig | zeige | sag) [mir] | (was | wie [hoch]) $is]',
  wondering: '{denn | eigentlich | noch | so | alles | aktuell | insgesamt}',
  which_week: '(diese | letzte =last) woche',
};

export const pointRequestFrames: Grammar['frames'] = [
  [
    'approve_reward',
    '$kindly [ich] ($approve | erlaube) $asked [[,] [aber] [nur] für $amount]',
    '$kindly $asked [für $amount] ($to_approve | erlauben)',
    '$asked [, | :] [$is] ($approved | erlaubt) {haken}',
    '(ok [für] | ja (zu | zum | zur | für) | daumenhoch [für]) $asked <end>',
    '<member> (darf | kann) $occasion $prize [haben] =gift',
  ],
  [
    'refuse_reward',
    '$kindly ($asked $to_reject | [ich] $reject $asked ab)',
    '$asked [, | :] [$is] ($rejected | daumenrunter)',
    '(nein (zu | zum | zur) | daumenrunter [für]) $asked <end>',
    '(kein | keine | keinen) <reward> für <member>',
  ],
  [
    'withdraw',
    '$kindly ($asked ($to_undo | stornieren) | [ich] $take_back $asked zurück)',
    '[ich] (will | möchte) ($prize (doch nicht | nicht mehr) | doch (kein | keine | keinen) <reward> [mehr])',
  ],
  [
    'grant',
    '$kindly (spendiere | spendier) $earner $prize [(gratis | umsonst | kostenlos) =free | für $amount] =outright',
    '$kindly (schenk | schenke) $earner $prize =free =outright',
    '$kindly ($prize für <member> einlösen | (löse | lös) $prize für <member> ein) =outright',
    '$kindly $give $earner $prize ((gratis | umsonst | kostenlos) =free | für $amount) =outright',
    '$kindly $give <member> $prize =gift',
  ],
  [
    'redeem',
    '($kindly | $buyer) $occasion $prize $occasion einlösen =outright',
    '$kindly ([ich] (löse | lös) $prize ein | einlösen [:] $prize) =outright',
    '($kindly | $buyer) $savings (für | gegen) $prize (einlösen | ausgeben | eintauschen | tauschen) =outright',
    '[ich] (löse | tausche | gebe) $savings (für | gegen) $prize (ein | aus) =outright',
    '($buyer | [ich] kaufe) [mir] ((mit | von | für) $savings $prize | $prize (mit | von | für) $savings) [kaufen | haben | holen] =outright',
    '($kindly | $buyer) [mir] $prize (kaufen | bestellen | wünschen) =wish',
    '(kann | darf | könnte | können | dürfen) (ich | wir) $occasion $prize $occasion [haben | bekommen | kriegen | machen] =own =polite =wish',
    '(bekomme | kriege | krieg) ich $occasion $prize =own =polite =wish',
    '[ich] (wünsche mir | wünsch mir | hätte | möchte | nehme | kaufe [mir]) $occasion $prize [haben] =own =wish',
    'ich will $occasion $prize [haben] =own =wish =unsure',
  ],
  [
    'save',
    '[ich] (spare | spar) [$savings] (auf | für) $prize =outright',
    '($kindly | $buyer) [$savings] (auf | für) $prize sparen =outright',
    '[mein | neues] sparziel [ist | :] $prize =outright',
    '[ich] (spare | spar) nicht mehr [(auf | für) $prize] =minus =outright',
    '($kindly | $buyer) nicht mehr [(auf | für) $prize] sparen =minus =outright',
  ],
  [
    'apply',
    '$kindly $give $earner $preset',
    '$kindly $earner $preset geben',
    '$preset_kind [<preset>] (für | an) $earner [(: | , | für | wegen) <preset>]',
    '<preset> $preset_kind (für | an) $earner',
    '<member> (bekommt | kriegt) [einen | den] $preset_kind [für | wegen] <preset> =unsure',
  ],
  [
    'adjust',
    '$kindly [ich] ($give | schenk | schenke) $earner $each $sum $why',
    '$kindly (schreib | schreibe) $earner $each $sum gut $why',
    '$kindly $earner $each $sum (geben | gutschreiben) $why',
    '$kindly [ich] (zieh | ziehe) [bei] $earner $each $sum ab $why =minus',
    '$kindly (nimm | nehme) $earner $each $sum weg $why =minus',
    '$kindly ([bei] $earner $each $sum | $sum (bei | von) $earner) abziehen $why =minus',
    '[minus =minus] $each <figure> [extra] <unit> [extra] (für | an) <member> {(, | und) <member>} $why',
    '<figure> <unit> (abzug | weniger) für <member> $why =minus',
    '<member> [: | ,] $sum $why =signed',
    '$sum [für | an] <member> $why =signed',
    '<member> (bekommt | kriegt | (verliert | minus) =minus) <figure> [extra] <unit> $why =unsure',
  ],
  [
    'pay_out',
    '$kindly (<member> [s | sein | ihr | das] [taschengeld | <unit> | $amount] | [das] (taschengeld | $amount) (an | für | von) <member>) auszahlen',
    '$kindly (zahl | zahle) (<member> [s | sein | ihr | das] [taschengeld | <unit> | $amount [taschengeld]] | (taschengeld | $amount) an <member>) aus',
    '$kindly [taschengeld] auszahlen <end>',
    '[ich] habe <member> [s | sein | ihr | das | $amount] taschengeld (gegeben | ausgezahlt | gezahlt) =unsure',
  ],
];

export const pointEnquiryFrames: Grammar['frames'] = [
  [
    'points',
    '$show [mein | meine | meinen | <member> s | =whole] (<unit> | guthaben | punktestand | kontostand | stand | taschengeld) [von <member>]',
    'wieviel [<unit> | geld | guthaben | taschengeld] (habe ich | hat <member>) $wondering [gespart | verdient | gesammelt]',
    '($show (alle (guthaben | punktestände) | [die] (rangliste | <unit> von allen)) | wer hat die meisten <unit>) =all',
    'worauf (spare ich | spart <member>)',
  ],
  [
    'shop',
    '$show [die | den | meine] (belohnungen | shop | preise)',
    'was kann (ich [mir] | sich <member> | <member>) $wondering [(mit | für | von) $savings] (leisten | kaufen | einlösen | holen)',
    '(welche belohnungen gibt es | was gibt es im shop | was gibt es für belohnungen) $wondering',
    '(was | wieviel [<unit>]) kostet $prize',
    'kann ich mir $prize leisten | habe ich genug [<unit>] für $prize',
    'wieviel [<unit>] (fehlt | fehlen | brauche ich) [mir] $wondering (für | bis [zum | zur]) $prize',
  ],
  [
    'goals',
    '$show (mein | meine | meinen | <member> s) $standing | $show [unsere | die] $standing =whole | $show [die] $standing von <member>',
    '(welchen rang | welches level | welche ziele) (habe ich | hat <member>) $wondering',
    'wie weit (bin ich | sind wir | ist <member> | ist es) $wondering (mit | bei | bis [zu | zum]) $aim',
    'wieviel [<unit>] (fehlt | fehlen) [mir | uns] $wondering (für | bis [zu | zum]) $aim',
  ],
  [
    'week',
    '$show [meine | mein | (unsere | die | den) =all | <member> s | =whole] (statistik | wochenbericht | bericht) [[für] $which_week]',
    'wie (war | lief | läuft | ist) (meine | (unsere | die) =all | diese | <member> s | [meine | (unsere | die) =all] letzte =last) woche [von <member>] [gelaufen]',
    '(was | wieviel [<unit> | aufgaben]) (habe ich | haben wir =all | hat <member>) $which_week $wondering (geschafft | erledigt | gemacht | verdient)',
    'meine woche',
  ],
  [
    'split',
    'wie $is [die] (arbeit | aufgaben | hausarbeit) $wondering (verteilt | aufgeteilt)',
    'wer macht $wondering (am meisten | am wenigsten | das meiste | mehr | wieviel)',
    '$is (es | das | die (arbeit | aufgaben | verteilung)) (fair | gerecht) [verteilt | aufgeteilt]',
    '$show [die] (verteilung | aufteilung)',
  ],
];
