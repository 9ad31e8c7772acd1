// What changes nothing by itself: enquiries, answers and talk. The flags are those of the English vocabulary.
import type { Grammar } from '../../../engines/chat/vocabulary.ts';

export const remarkMacros = {
  nice: `gracias [[a] ($elder | <companion> | todos) =credit] | bienhecho [<member> | a todos | equipo] | pulgararriba | palomita
    | te quiero | besos | un beso | nos vemos | hasta luego | adiós | chao | chau | buenas noches | de nada | sin problema
    | genial | [muy] bien | perfecto | estupendo | excelente | bravo | perdón`,
  feeling: `cansado | cansada | agotado | agotada | muerto | muerta | libre | feliz | contento | contenta | orgulloso | orgullosa
    | impecable | reluciente | brillante | genial | perfecto | perfecta | como (nuevo | nueva)`,
  left: 'pendiente | pendientes | (por | que) hacer',
  day: '{[para | por | de] (hoy | esta (tarde | noche | semana)) | a mí | a <member>}',
  duties: 'tareas | quehaceres | pendientes | cosas',
};

/** They come first, since each would otherwise be read as a request. */
export const idioms: Grammar['frames'][number] = [
  'idiom',
  // Without its accent, "lave" is also a polite order.
  'porfa [,] (<did> $things | (<worked> | termine | acabe | deje) [<rest>])',
  '(<did> | termine | acabe | deje) [de <word>] $things [$done | <word>] [,] porfa',
  '(lavado | planchado | fregado | barrido | vaciado | secado | aspirado | doblado | recogida) (de | del) <rest>',
  'me [he] (puse | puesto | quité | quitado | cambié | cambiado | saqué | tiré | eché | pasé | llevé | llevado | corté | bajé) <rest>',
  '[me] [he] (terminé | acabé | terminado | acabado) [con] [mi | la | el] (cena | comida | desayuno | almuerzo)',
  '(terminé | acabé) con (el (baño | coche | carro | auto | horno) | la (ducha | lavadora | secadora))',
  '(el lavavajillas | la (lavadora | secadora)) [$is] (terminado | terminada | acabado | acabada)',
  'yaestá la (lavadora | secadora)',
  '(fui | he ido) al baño',
];

export const remarkFrames: Grammar['frames'] = [
  [
    'due',
    '[hoy] [y] qué [más | $duties] [me | nos | le] (toca | tocan | queda | quedan | falta | faltan) [hacer | $left] $day',
    '[hoy] qué [más | $duties] (tengo | tiene <member> | hay) [$left] $day',
    'qué (debo hacer | hago | sigue | más) $day',
    '$show [mis | las | mi] (tareas | quehaceres | pendientes | lista de tareas | agenda) [pendientes] [de <member>] $day | mi lista',
    '([me] (queda | falta | toca) | tengo | hay) (algo [más] | alguna tarea | tareas) [$left] $day',
  ],
  [
    'turn',
    '[hoy] [a] quién [le] (toca | tocan) $day [hacer | <do>] $things $day',
    'de quién es el turno de [hacer | <do>] $things $day',
  ],
  [
    'waiting',
    '(qué (hay | tengo | queda | falta | $is) | (hay | tengo) algo | algo) [pendiente] (por | para | que | de) (revisar | aprobar)',
    'por (revisar | aprobar) | aprobaciones | revisiones | peticiones',
  ],
  ['allowance', '[cuántos | mis] relevos [me quedan | tengo] [esta semana]'],
  [
    'help',
    'ayuda | ayúdame | comandos | menú | qué (puedes hacer | sabes hacer | puedo (decir | escribir)) | cómo funciona [esto]',
  ],
  [
    'yes',
    '(sip | si) [,] (lo hice | así es) =report',
    'sip [haz lo | adelante | eso | esa | claro] =preface',
    'si [porfa | gracias | haz lo | adelante] <end>',
    'correcto | exacto | confirmo | confirmar | confirmado | adelante | haz lo | eso es | por supuesto | claro [que (sip | si)]',
    '(dale | va | venga | sale | bueno | está bien | me parece bien) =soft',
    '(vale | pulgararriba) =soft =preface',
  ],
  ['no', '(no | ninguna [de las dos] | ninguno | (todavía | aún) no | esa no | para nada) [gracias | perdón]'],
  [
    'retraction',
    '[no] (espera | esperá | un momento | olvídalo | deja lo | cancela | cancelar | da igual | no importa | pensándolo bien) [no] =preface',
    '(bueno | mejor | o | al final | en realidad | creo que | claro que | ah) no | no (del todo | todavía | aún | es (cierto | verdad) | lo (hagas | hice))',
    'nunca | jamás | ni (hablar | loco | loca) | (cambié | he cambiado) de (idea | opinión)',
  ],
  [
    'pick',
    '[la | el] [número | opción] <choice> {(, | y) [la | el] <choice>}',
    '(la última | el último) =last',
    '(ambas | ambos | las dos | los dos | todas | todos | las tres) =all',
  ],
  [
    'aside',
    '((bueno | así | entonces) <more> | oh | ah | hola | holi | buenas | buenos días | buen día | buenas tardes | oye | ey | hey | mira | ups | perdón | genial) =preface',
    '(hola | buenas) (a todos | familia | gente) =preface',
    '((confirmo | te (cuento | digo)) que | (olvidé | se me olvidó) (decir | decirte | avisar) [que]) =preface',
    'cariño | amor | mi amor | cielo | familia',
    'qué (asco | pereza | flojera | cansancio | trabajo | frío | calor) | a (comer | cenar) | buen provecho',
    'porfa =plea =preface',
    '$elder =address',
    '$nice {$nice}',
    '[estoy | $is | quedó | quedaron | todo] [muy | súper | todo] $feeling',
    'gracias por (recordármelo | avisar | el recordatorio) | perdón por (el retraso | la demora | tardar)',
    'eso es todo [por hoy] | (era | fue) fácil',
    '[ven a | puedes] (revisar [$lo] | revísalo | revísala | ver | verlo | mirar) [porfa]',
    '[me] (costó | llevó | tomó | tardé) (mucho | un montón | siglos | una eternidad | <length>)',
    '(estaba | estaban | había | olía | olían | apestaba | tenía | tenían) <rest> =loose',
    '<worked> [<rest>] =loose =own',
    '(puedo | podemos | me (dejas | das)) <rest> =loose',
    'me voy [(a | al) <rest>] =loose',
    '(llegué | he llegado) [a casa | del (cole | colegio | trabajo) | de la escuela]',
    'no (pises | pisen | piséis | entres | entren | entréis) | cuidado',
    'me debes [<rest>] =loose',
    'qué hay (de | para) (cenar | comer)',
  ],
  ['ditto', '$things también | también $things', 'lo mismo (con | para) $things'],
  [
    'name',
    '[me refiero a | quería decir | era] ($things | [(la | el | lo) de] <member> | (la mía | el mío | lo mío) =mine)',
    '[me refiero a | quería decir] ($prize | <preset> | el premio =rewards | la tarea =chores)',
  ],
  [
    'denial',
    '[yo] [hoy] [todavía | aún] (no | nunca | tampoco | ni) <rest> =loose',
    '(olvidé | (se me | me) (olvidó | olvidé | ha olvidado | pasó)) <rest> =loose',
    '$things [todavía | aún] no [<rest>] =loose',
    '[todavía | aún | solo] [me] (falta | faltan | queda | quedan) <rest> =loose',
    '$things [$is | sigue | siguen] (pendiente | pendientes | sin <rest> | a medias) =loose',
  ],
  [
    'promise',
    '[yo] (voy a | iba a | tengo que | debo | haré | hago | estoy (en | por | haciendo) | luego | después | mañana | más tarde | en un (rato | momento)) <rest> =loose',
    '$things [$lo (hago | haré | <do>)] (luego | después | mañana | más tarde) [<rest>] =loose',
  ],
  [
    'aside',
    '(porque | así | $is | hace | le (encantó | gustó)) <rest> =loose =comment =explains',
    '(el | la | los | las) <word> ($is | estaba | estaban | era | quedó | quedaron) <rest> =loose =comment =explains =apart',
  ],
];
