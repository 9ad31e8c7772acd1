// The ways of saying that a chore is done. The flags are those of the English vocabulary.
// `<did>` is "lavé" or "lavado", never "lavó" or "lavo". It is `own` only after "yo" or "he": in "Ana ha barrido y sacado
// la basura" the start of the sentence governs it.
import type { Grammar } from '../../../engines/chat/vocabulary.ts';

export const claimMacros = {
  i: '[$elder =own] [hoy] [yo =own] [también | además | luego | después] [me | le | les] [(he | e) =own]',
  finished:
    'hice | hecho | (terminé | acabé | terminado | acabado) [con =fetching] =ended | completé | completado | (encargué | ocupé | encargado | ocupado) de',
  done: `hecho | hecha | hechos | hechas | echo | echa | echos | echas | listo | lista | listos | listas | terminado | terminada
    | terminados | terminadas | acabado | acabada | acabados | acabadas | completado | completada | completados | completadas | palomita`,
  be: '[, | :] [[también] ($is | quedó | quedaron) =stated] [todo | toda | todos | todas | bien | súper | completamente]',
  verb: '<did> [y <did>]',
  how: `hoy =timed | [por | de] hoy | esta mañana =hint:mañana | esta (tarde =hint:tarde | noche =hint:noche) =timed | (por | en) la <hint> =timed
    | hace [como] (un (rato | ratito | momento | minuto) | nada | poco | <number> (minutos | min) | (cinco | diez) minutos | media hora | una hora)
    | esta semana | otra vez =timed | de nuevo =timed | también | [muy | súper] bien | a fondo | a mano | a tiempo | temprano | palomita
    | por completo | completo | completa | de arriba abajo | como (siempre | [me] (pediste | dijiste) | prometí)
    | a la calle | al (contenedor | parque | patio) | (por | en) el (parque | barrio | patio | jardín | balcón | tendedero)
    | en la (terraza | azotea) | (por | en) (toda la casa | todo el piso | todas partes) | en su (sitio | lugar)`,
  // Only after an active verb: "hechos por Ben" says that Ben did them.
  after: `{$how | yo =own [solo | sola | solito | solita | mismo | misma] | (por | en lugar de | en vez de) <member> | por (él | ella) =theirs
    | [durante | por] <length> | a (pasear | caminar | dar una vuelta) | de paseo | con (<companion> | $elder)
    | (antes | después) (de (cenar | comer | desayunar | almorzar | clase | salir | irme | dormir | la (cena | comida | escuela)) | del (cole | colegio | trabajo | desayuno | almuerzo))
    | al (llegar | volver | salir | levantarme) [a casa] | (cuando | en cuanto | apenas) (volví | salí | me levanté) | para (cenar | comer | la cena)}`,
  object: '[(su | sus) =theirs | lo de | una | <length> [de]] $things',
  tick: 'marca | marcar | anota | anotar | apunta | apuntar | tacha | tachar | registra | registrar',
};

export const claimFrames: Grammar['frames'][number] = [
  'claim',
  '$i $finished [yo =own] $object $after',
  '$i $verb [yo =own | bien | hoy | también] $object $after',
  '$i $verb [todo] $after',
  '$i (acabo de =own | (terminé | acabé | terminado | acabado) de | logré | conseguí | acordé de) (hacer $object | (terminar | acabar) $object | <do> [me | le] [$object]) $after',
  '$things [,] [yo] [me | se] $lo [he] ($finished | $verb) =own $after',
  '$i (dejé | dejado) ($object ($done | $verb | <state>) | ($done | $verb | <state>) $object) $after',
  '[yo] tengo =own ($things ($done | $verb) | $done $things) {$how}',
  '$i (fui | ido) $things =verb:ir $after',
  '$i (fui | ido | salí | salido) a (hacer $things | <do> [$things]) $after',
  '$i (volví | regresé | vengo) (de hacer $things | $things =outing)',
  '$i estuve <do> [$things] $after =unsure',
  '$i (di | dado) un paseo [con] $things =verb:pasear $after',
  '$i (di | dado) <thing> [a] <thing> =verb:dar =joined $after',
  '$i (di | dado) [a] <thing> su <thing> =verb:dar =joined $after',
  '$i (di | dado) una $things =verb:duchar $after',
  '$i (di | dado) [a] <thing> (de comer | su comida) =verb:alimentar $after',

  '$things [de hoy] $be ($done | $verb) =passive {$how | <length>}',
  '$things [de hoy] $be <state> =passive {$how}',
  '$things [, | :] yaestá =passive =stated {$how}',
  '$things $be (listo | lista | listos | listas | preparada | preparado) para (mañana | el cole | la escuela) =passive',
  '$things (paseó | salió a pasear) =verb:pasear =passive {$how}',
  '$things (. | ?) ($done | $verb) =passive',
  '$things [, | :] (check | (pulgararriba | vale) =thumb) =passive',
  '$things $be ($done | $verb) por mí =own',
  '$things (comió | comieron | cenó | (ha | han) comido | tiene comida) =verb:alimentar =passive {$how}',
  'yaestá [$done | $verb | <state>] $things =passive =stated {$how}',
  'yaestá $things ($done | $verb | <state>) =passive =stated {$how}',
  // With no "ya", this is the order of a question.
  '(está | están) ($done | $verb | <state>) $things =passive =unsure',
  '$done (: | ,) [lo de] $things',
  // "Lista de la compra" is a list.
  '(hecho | hecha | hechos | hechas | listo | listos | listas | terminada | terminados | terminadas | palomita) [con | lo de] $things {$how}',
  'lista (la | mi) $things {$how}',
  '(hicimos | terminamos | acabamos | hemos (hecho | terminado | $verb)) $things =unsure $after',

  '$kindly $tick [me] [la tarea] $things [como] $done =mark {$how}',
  '$kindly $tick [me] como $done $things =mark {$how}',
  '$kindly $tick [me] $things =mark {$how}',
  '$kindly (da | dar) por $done $things =mark',
  '$kindly (pon | poner) $things como $done =mark',

  // With no chore named, the conversation or the board must leave only one.
  '[yo =own] $lo (hice | terminé | acabé | he (hecho | terminado)) {yo | también | hoy}',
  '[eso] [$is] (hecho | hecha | terminado | terminada | completado | palomita) [palomita]',
  // These also mean "all right", or "that will do".
  '([$is] (listo | lista =faint) | [eso] yaestá) =unsure',
  '[yo] (terminé | acabé | he (terminado | acabado)) =own =unsure',
  '$i $finished (todo | [todas] (mis | las) tareas | [todos] (mis | los) quehaceres) =all =unsure {$how}',
  '(todo | [todas] [mis | las] tareas) [$is] $done =all =unsure {$how}',
  'yaestá todo [$done] =all =unsure',
];
