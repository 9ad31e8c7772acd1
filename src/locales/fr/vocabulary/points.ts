// Points, rewards and the figures.
import type { Grammar, Trade } from '../../../engines/chat/vocabulary.ts';

const SMALL = 'zéro un deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize';
const TENS = ['vingt', 'trente', 'quarante', 'cinquante', 'soixante'];

export const trade: Trade = {
  numbers: {
    ...Object.fromEntries(SMALL.split(' ').map((word, value) => [word, value])),
    ...Object.fromEntries(
      TENS.flatMap((word, index) => [
        [word, 20 + 10 * index],
        [`${word} et un`, 21 + 10 * index],
      ]),
    ),
    une: 1,
    'dix sept': 17,
    'dix huit': 18,
    'dix neuf': 19,
    'soixante dix': 70,
    'soixante quinze': 75,
    'quatre vingt': 80,
    'quatre vingts': 80,
    'quatre vingt dix': 90,
    cent: 100,
  },
  points: 'points, point, pts, pt',
  money: [
    { codes: 'EUR', whole: '€, euro, euros, balles', hundredth: 'centime, centimes, cts' },
    { codes: 'CHF, XOF, XAF, XPF', whole: 'franc, francs' },
    { codes: 'CAD, USD', whole: '$, dollar, dollars, piastres', hundredth: 'sous, cents' },
  ],
  synonyms: ['film, ciné, cinéma', 'télé, tv, télévision', 'bonbons, friandises', 'vélo, bicyclette', 'heure, h'],
  vague: `temps, soir, soirée, jour, semaine, weekend, minutes, heure, plus, nouveau, nouvelle, grand, petit, bon, tard, tôt,
    demi, dîner, repas, choisir, sortie, argent, bonus, pénalité, récompense`,
  courtesies: 'stp, merci',
  rates: 'chaque, par, prochain, prochaine, ou',
};

export const pointMacros = {
  amount: '<figure> [<unit>]',
  sum: '<figure> [<unit> [de plus | en plus | [de] bonus]] | un (bonus | malus =minus) de <figure> <unit> | une pénalité =minus de <figure> <unit>',
  earner: '<member> {(, | et) [à] <member>} | moi =self =unsure | tout le monde =all =unsure',
  give: 'donne | donner | ajoute | ajouter | rajoute | rajouter | mets | accorde',
  take: 'enlève | enlever | retire | retirer | ôte',
  why: '[chacun =each] [[,] pour <note>]',
  worth: '[,] [mais] [seulement] (pour | avec | à) [seulement] $amount [seulement] | [,] [mais] sans <unit> =zero',
  prize: '[un | une | le | la | les | du | des | de la | mon | ma | mes | sa | son] [récompense] <reward>',
  asked: `$prize [(pour | de | à) <member>] | (la | ma) demande (de | pour) $prize
    | (la | ma) (récompense | demande) [de <member>] =rewards | [toutes] les (récompenses | demandes) =rewards =all`,
  savings: 'mes <unit> | $amount | mes économies',
  buyer:
    '[je (veux | voudrais | aimerais | peux =polite | vais =wish) | estceque je peux =polite | puis je =polite | je] =own',
  occasion: '[$this_time | [pour] <time>]',
  preset: '[un | une | le | la] (<preset> | $preset_kind [[pour | :] <preset>])',
  named_preset: '[un | une | le | la] $preset_kind [pour | :] <preset>',
  preset_kind: 'bonus =bonus | (pénalité | malus) =penalty',
  pay: 'verse | verser | paie | paye | payer',
  pocket_money: '[le | son | mon] argent de poche',
  standing: 'objectifs | objectif | rang | badges | séries | série | niveau | progression',
  show: '[montre [moi] | affiche | voir | liste | ce est quoi | (quel | quelle) est | (quels | quelles) sont | je peux voir]',
  week: '[de] (cette semaine | la semaine | ma semaine | la semaine (dernière | passée) =last)',
};

export const pointRequestFrames: Grammar['frames'] = [
  [
    'approve_reward',
    '$kindly [je] ($approve | accorde | accorder | autorise) $asked [(pour | à) $amount] {aussi | coché}',
    '$asked [, | :] [$is] ($approved | accordé | accordée)',
    '(ok | oui | poucehaut) pour $asked <end>',
    '<member> peut (avoir $prize | <reward>) $occasion =gift',
  ],
  [
    'refuse_reward',
    '$kindly [je] $reject $asked',
    '$asked [, | :] [$is] ($rejected | poucebas)',
    '((non | poucebas) pour | pas de) $asked $occasion <end>',
  ],
  ['withdraw', '$kindly [je] ($undo | retire | oublie) $asked', 'je [ne] veux plus [de] $prize [finalement]'],
  [
    'grant',
    '$kindly (offre | offrir) $prize à $earner [gratuitement =free | pour $amount] =outright',
    '$kindly (donne | donner) $prize à $earner (gratuitement =free | pour $amount) =outright',
    '$kindly (donne | donner) $prize à <member> =gift',
  ],
  [
    'redeem',
    '($kindly | $buyer) acheter [:] $prize $occasion =outright',
    '($kindly | $buyer) (dépense | dépenser | utilise | utiliser | échange | échanger) $savings (pour | contre | en) [avoir | acheter] $prize $occasion =outright',
    '($kindly | $buyer) [achète | acheter | prends | prendre | avoir] $prize (avec | contre | pour) $savings =outright',
    '($kindly | $buyer) (achète | demande | demander | réclame | commande) $prize $occasion =wish',
    '([estceque] je peux | puis je | on peut) [avoir | prendre] $prize $occasion =own =polite =wish',
    'je (voudrais | aimerais [bien] | choisis | prends) [avoir] $prize $occasion =own =wish',
    '$prize stp =wish',
    'je veux [avoir] $prize $occasion =own =wish =unsure',
  ],
  [
    'save',
    '($kindly | $buyer) (économise | économiser | épargne | épargner | (garde | garder) $savings | (mets | mettre) [$savings] de côté) [$savings] pour $prize =outright',
    '(je arrête de économiser | je [ne] économise plus) [pour $prize] =minus =outright',
  ],
  [
    'apply',
    '$kindly ($give | applique | appliquer) $preset à $earner',
    '$named_preset (pour | à) $earner',
    '$preset_kind (pour | à) $earner [(: | , | pour) <preset>]',
  ],
  [
    'adjust',
    '$kindly [je] $give ($sum à $earner | à $earner $sum | (lui =theirs | moi =self =unsure) $sum) $why',
    '$kindly [je] $take ($sum à $earner | à $earner $sum | lui =theirs $sum) $why =minus',
    '[moins =minus] <figure> <unit> [de plus | en plus | [de] bonus | (de | en) moins =minus] (pour | à) <member> {(, | et) <member>} $why',
    '<member> [: | ,] $sum $why =signed',
    '$sum [pour | à] <member> $why =signed',
    '<member> (gagne | a gagné | (perd | a perdu) =minus) <figure> <unit> $why =unsure',
  ],
  [
    'pay_out',
    '$kindly $pay ($pocket_money [(à | de) <member>] | à <member> $pocket_money | les <unit> de <member>)',
    '$kindly (verse | verser) $amount à <member>',
    '$kindly (paie | paye | payer) $amount à <member> =unsure',
    'je ai (versé | payé | donné) ($pocket_money (à | de) | $amount de argent de poche à) <member> =unsure',
  ],
];

export const pointEnquiryFrames: Grammar['frames'] = [
  [
    'points',
    '$show ((mon | mes) | [le | les] =whole) (<unit> | solde | score | total | argent de poche) [de <member>]',
    '(je ai | <member> a | il me reste) combien [de (<unit> | argent [de poche])] | je en suis à combien [de <unit>]',
    'combien [de (<unit> | argent [de poche])] [estceque] (je ai | ai je | a <member> | <member> a | il me reste | me reste [t] il)',
    '$show [les | le] (soldes | scores | classement) =all | qui a le plus de <unit> =all',
  ],
  [
    'shop',
    '$show [la | les | mes] (boutique | récompenses)',
    'je peux (acheter | avoir | me (offrir | payer)) quoi [avec $savings] | (quoi je peux | que puis je) (acheter | avoir | me offrir) [avec $savings]',
    '(combien (coûte | pour) | ce est combien | [quel est le] prix [de]) $prize | $prize (ça coûte | coûte | ce est) combien',
    '[estceque] je ai assez [de <unit>] pour $prize | (il me manque combien | combien il me manque) [de <unit>] pour $prize',
  ],
  [
    'goals',
    '$show (mon | ma | mes) $standing | $show [le | les | nos | notre] $standing (de <member> | =whole)',
    'je (suis | ai) [à] quel (rang | niveau)',
    '(où je en suis | je en suis où | où en suis je | où en est) [pour | de | dans | avec] ((mes | mon) $standing | [le | la] <goal>)',
  ],
  [
    'week',
    '$show [le | mon | mes | les] (bilan | résumé | stats | statistiques) [$week] [de <member>]',
    'comment (se est passée | était | a été) (ma | la =all) semaine | ma semaine',
    '(je ai (fait | gagné) combien [de (tâches | <unit>)] | combien [de (tâches | <unit>)] (je ai | ai je) (fait | faites | gagné)) $week',
  ],
  [
    'split',
    '$show [la] répartition [du travail | des tâches]',
    'qui [en] (fait | a fait) le (plus | moins) [de (tâches | choses)]',
    '[estceque] ce est (équitable | bien réparti) | comment (est réparti le travail | sont réparties les tâches)',
  ],
];
