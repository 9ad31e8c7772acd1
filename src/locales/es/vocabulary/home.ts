// Coming home, and answering a held call. The flags are those of the English vocabulary.
import type { Grammar } from '../../../engines/chat/vocabulary.ts';

export const homeMacros = {
  comes: `[yo] (llego | llegaré | voy a llegar | vuelvo | volveré | regreso) | llegamos | llegaremos | volvemos | regresamos
    | $someone (llega | llegan | llegará | vuelve | vuelven | regresa)`,
  at_home: '[estoy | estaré | estamos | estaremos | $someone ($is | estará)] (en [la] casa | de vuelta)',
  arriving:
    '[,] (<arrival> | [como] (en | dentro de) <length> <soon>) [más o menos | aprox | como muy tarde | a más tardar]',
  gadget: `[el | la | los | las | lo de] (<device> | (calefacción | termostato | termostatos | temperatura | aire [acondicionado] | clima) =climate
    | (luz | luces) =lights)`,
  moved: '((apaga | apagar) =off | (enciende | encender | prende | prender) =on | (baja | bajar) =down) $gadget',
  agreed: '(sip | si , | vale | dale | adelante | claro) [porfa] [, | .] [porfa]',
};

/** Before those of a pause, which also take "vuelvo a las 6". */
export const arrivalFrames: Grammar['frames'][number] = [
  'expect',
  '[hoy] ($comes a [la] casa | $at_home) $arriving',
  // Someone who is back on another day is away until then.
  '[hoy] $comes $arriving <soon> [a [la] casa]',
  '(voy | vamos | estoy) (para [la] casa | (de | en) camino [a casa]) [,] [llego | llegamos] $arriving',
  'no (llego | vuelvo | llegamos | volvemos | (estoy | estaré) en casa) [a casa] hasta <arrival> <soon>',
  '[al final] no (llego | vuelvo) [a casa] <arrival> =minus',
  '$kindly (no me esperes | ($cancel | olvida) mi hora de llegada) =minus',
];

/** After all other requests, so that a chore or a reward of the same name comes first. */
export const callFrames: Grammar['frames'] = [
  [
    'confirm_call',
    '$kindly [$agreed] $approve $gadget',
    '(sip | si | vale | adelante) (a | al | con) $gadget',
    '$gadget (, | :) (sip | si | $approved)',
    '$agreed $moved',
    '$kindly $moved =unsure',
  ],
  [
    'decline_call',
    '[no ,] $kindly ($reject | $cancel) $gadget',
    '(no | pulgarabajo) (a | al) $gadget',
    '$gadget (, | :) no',
    '[no ,] $kindly (deja | dejar) $gadget [como $is | encendida | encendido | encendidas | así | en paz]',
    '[no ,] [porfa] no (toques | cambies | apagues =off | bajes =down | (enciendas | prendas) =on) $gadget',
  ],
];
