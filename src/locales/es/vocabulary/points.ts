// Points, rewards and the figures. The flags are those of the English vocabulary.
import type { Grammar, Trade } from '../../../engines/chat/vocabulary.ts';
import { numbers } from './numbers.ts';

export const trade: Trade = {
  numbers: Object.fromEntries(numbers),
  points: 'puntos, punto',
  money: [
    { codes: 'EUR', whole: '€, euro, euros', hundredth: 'céntimo, céntimos, cent, cts' },
    { codes: 'USD', whole: '$, dólar, dólares', hundredth: 'centavo, centavos' },
    { codes: 'MXN, ARS, COP, CLP, UYU, DOP, CUP', whole: '$, peso, pesos', hundredth: 'centavo, centavos' },
    { codes: 'PEN', whole: 'sol, soles', hundredth: 'céntimo, céntimos' },
    { codes: 'GTQ', whole: 'quetzal, quetzales' },
    { codes: 'CRC', whole: '₡, colón, colones' },
    { codes: 'BOB', whole: 'boliviano, bolivianos' },
    { codes: 'GBP', whole: '£, libra, libras' },
  ],
  synonyms: [
    'película, peli',
    'tele, televisión, tv',
    'chuches, dulces, golosinas, caramelos',
    'minutos, min',
    'bici, bicicleta',
    'videojuegos, consola',
  ],
  vague: `tiempo, noche, día, semana, minutos, min, hora, media, extra, más, nuevo, grande, pequeño, bueno, tarde, no, sin, gratis,
    cena, comida, elegir, ser, dinero, bonificación, penalización, premio`,
  courtesies: 'porfa, gracias',
  rates: 'cada, próxima, próximo, siempre, pronto, o',
};

export const pointMacros = {
  amount: '<figure> [<unit>]',
  sum: '[otros | otras] <figure> [<unit>] [más | extra | extras]',
  earner: '$someone | todos =all =unsure',
  why: '[a cada (uno | una) =each] [[,] por <note>]',
  worth: '[,] [pero] [solo] (con | por) [solo] $amount | [,] [pero] sin <unit> =zero',
  prize: '[el | la | los | las | un | una | unos | unas | otro | otra | mi | su] [premio [de]] <reward>',
  asked: `[lo de | (la | mi) petición de] $prize [(de | para | a) <member>]
    | (el | la | mi) (premio | petición) =rewards [de <member>]
    | (todos los premios | los premios | todas las peticiones) =rewards =all`,
  savings: '[mis] <unit> | [mis] $amount | mis ahorros',
  buyer: '$kindly | puedo =polite =own | voy a =wish =own',
  occasion: '[[para] $this_time]',
  give: 'dale | dales | dar | darle | da | le doy | (suma | sumar | añade | agrega | pon | regala) [le | les]',
  take: '(quita | quitar | resta | restar | descuenta | descontar) [le | les] | le (quito | resto)',
  preset_kind: '(bonificación | bono | bonus) =bonus | (penalización | multa | castigo) =penalty',
  preset: '[un | una | el | la] (<preset> | $preset_kind [[por | de | :] <preset>])',
  pocket_money: 'paga | mesada | propina | semanada',
  standing: 'metas | meta | rango | rangos | insignias | logros | racha | rachas | nivel | progreso | objetivos',
  aim: '[el | la | mi] ((siguiente | próximo | próxima) (rango | nivel | meta) | [meta] <goal>)',
  show: '[(cuál | cuáles) (es | son) | [quiero] ver | muestra | muéstrame | enséñame | dime]',
  which_week: 'esta semana | la semana pasada =last',
};

export const pointRequestFrames: Grammar['frames'] = [
  [
    'approve_reward',
    '$kindly $approve [le] $asked {también | palomita}',
    '$kindly $approve $asked [,] [pero] [solo] por [solo] $amount',
    '$asked [, | :] [$is] $approved | $approved [:] $asked',
    '((sip | si | vale | pulgararriba) (a | al)) $asked <end>',
    '<member> puede (tener | tomar | comer) $prize $occasion =gift',
  ],
  [
    'refuse_reward',
    '$kindly $reject [le] $asked',
    '$asked [, | :] [$is] ($rejected | pulgarabajo)',
    '(no (a | al) | nada de | pulgarabajo [a | al]) $asked $occasion <end>',
  ],
  ['withdraw', '$kindly ($undo | $cancel | olvida) $asked', '[al final] no quiero $prize'],
  [
    'grant',
    '$kindly (concede | conceder) [le] ($prize a $earner | a $earner $prize) [gratis =free | por $amount] =outright',
    '$kindly (canjea | canjear) $prize para <member> =outright',
    '$kindly $give ($prize a $earner | a $earner $prize) (gratis =free =outright | por $amount =outright | =gift)',
  ],
  [
    'redeem',
    '$buyer (canjear | canjea | canjeo) [:] $prize $occasion =outright',
    '$buyer (canjear | canjea | canjeo | gastar | gasta | gasto | usar | usa | uso | cambiar | cambia | cambio) $savings (en | por | para) $prize $occasion =outright',
    '$buyer [comprar | compro | pedir | pido] $prize (con | por) $savings =outright',
    '$buyer (comprar | pedir | [me] pido) $prize $occasion =wish',
    '([me] puedo [tener | tomar | comer | pedir] | me (das | puedes dar)) $prize $occasion =own =polite =wish',
    '(me gustaría | quisiera | elijo | dame) $prize $occasion =own =wish',
    '$prize porfa =wish',
    'quiero $prize $occasion =own =wish =unsure',
  ],
  [
    'save',
    '($buyer (ahorrar | ahorra | ahorro | juntar) | [estoy] (ahorrando | juntando)) [$savings] para $prize =outright',
    '($buyer (dejar | deja | dejo) de ahorrar | no (ahorro | quiero ahorrar | estoy ahorrando)) [más] [para ($prize | eso)] =minus =outright',
  ],
  [
    'apply',
    '$kindly ($give | aplica | aplicar | aplícale) ($preset a $earner | a $earner $preset)',
    '$preset_kind (para | a) $earner [(: | , | por) <preset>]',
    '$preset_kind [por | de | :] <preset> (para | a) $earner',
    '$kindly (penaliza | penalizar) a $earner por <preset> =penalty',
  ],
  [
    'adjust',
    '$kindly $give ($sum a $earner | a $earner $sum) $why',
    '$kindly (dale | dales) $sum $why =theirs',
    '$kindly dame $sum $why =self =unsure',
    '$kindly $take ($sum a $earner | a $earner $sum) $why =minus',
    '[menos =minus] <figure> <unit> [más | extra | menos =minus] (para | a) $someone $why',
    '<member> [: | ,] $sum $why =signed',
    '$sum [para | a] <member> $why =signed',
    '<member> (gana | [se] ganó | se lleva | pierde =minus) <figure> <unit> $why =unsure',
  ],
  [
    'pay_out',
    '$kindly (paga | pagar) [le] ((la | su) $pocket_money (a | de) <member> | a <member> (la | su) $pocket_money)',
    '$kindly (paga | pagar) [le] ($amount [de $pocket_money] a <member> | a <member> [$amount]) =unsure',
    '$kindly $give ((la | su) $pocket_money a <member> | a <member> (la | su) $pocket_money) =unsure',
    '[le] (pagué | di | he (pagado | dado)) (la | su) $pocket_money a <member> =unsure',
  ],
];

export const pointEnquiryFrames: Grammar['frames'] = [
  [
    'points',
    '$show ((mi | mis) (<unit> | saldo | ahorros | $pocket_money) | [el | los | las] (<unit> | saldo) (de <member> | =whole))',
    '((cuántos | cuántas) <unit> | cuánto [dinero | saldo]) ([yo] (tengo | llevo | me (queda | quedan)) | (tiene | lleva) <member>) [ahorrado | ahorrados]',
    '$show ([los] saldos | [los] <unit> de todos | [la] clasificación) =all | quién (tiene | lleva) más <unit> =all',
    'cuánto le (debo | debemos) a <member> | para qué (estoy ahorrando | $is ahorrando <member>)',
  ],
  [
    'shop',
    '$show [los | las | la | mis] (premios | recompensas | tienda)',
    'qué (hay en la tienda | (premios | recompensas) (hay | tenemos))',
    'qué [premios] [me] puedo (comprar | canjear | pedir | permitir) [con $savings]',
    'para qué me (alcanza | alcanzan | llega | da) [con $savings]',
    '(cuánto | (cuántos | cuántas) <unit>) (cuesta | vale | me (falta | faltan) para) $prize',
    '(me (alcanza | llega) | tengo (suficiente | bastante)) para $prize',
  ],
  [
    'goals',
    '$show ((mi | mis) $standing | [el | la | los | las] $standing (de <member> | de todos =all | =whole))',
    'qué $standing (tengo | soy | tiene <member>) | en qué (rango | nivel) (estoy | voy)',
    'cómo (voy | vamos | va | van) [con | en] ((mi | mis | la | las) $standing | $aim)',
    '(cuánto | qué | (cuántos | cuántas) <unit>) (me | nos) (falta | faltan | queda) para $aim',
  ],
  [
    'week',
    '$show [mi | mis | =whole] (estadísticas | (informe | resumen) [semanal | de la semana]) [de $which_week]',
    'cómo (fue | va | estuvo | ha ido) (mi semana | (nuestra | la) semana =all | la semana de <member> | $which_week)',
    'cómo (me | nos =all) (fue | ha ido) $which_week | qué tal (mi semana | $which_week)',
    '(cuántas tareas (hice | he hecho | hicimos =all | hizo <member>) | ((cuántos | cuántas) <unit> | cuánto) (gané | he ganado | ganó <member>)) $which_week',
    'cómo (voy | va <member>) [esta semana] | mi semana',
  ],
  [
    'split',
    'cómo (se (reparte | reparten) | $is (repartido | repartidas)) (el trabajo | las tareas)',
    'quién (hace | trabaja | ha hecho | hizo) (más | menos) [tareas | en casa]',
    '[es justo | es] el reparto [es] [justo] | $show [el] reparto [del trabajo | de [las] tareas]',
  ],
];
