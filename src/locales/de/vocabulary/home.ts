// Coming home, and answering a held call.
import type { Grammar } from '../../../engines/chat/vocabulary.ts';

export const homeMacros = {
  comer: `[ich] [bin | komme | komm | werde] | wir (sind | kommen) | <member> {(, | und) <member>} [$is | kommt | kommen]
    | (er | sie) (ist | kommt) =theirs`,
  arriving:
    '[heute] [erst] [so | ca | etwa | ungefähr | spätestens] ([um | gegen | bis | ab] [ca | etwa] <arrival> | in <length> <soon>)',
  at_home: '[wieder] (zuhause | heim) [sein | kommen]',
  gadget: `[der | die | das | den | dem] (<device> | (heizung | thermostat | temperatur | klimaanlage | klima | absenkung) =climate
    | (licht | lichter | lampe | lampen) =lights)`,
  way: 'an =on | ein =on | aus =off | runter =down',
  moved: `(mach | schalte | schalt | dreh | stell) $gadget $way | $gadget $way
    | $gadget ((einschalten | anschalten | anmachen) =on | (ausschalten | ausmachen) =off | (runterdrehen | runterstellen | absenken) =down)`,
};

/** Before those of a pause, which also take "um 6 zurück". */
export const arrivalFrames: Grammar['frames'][number] = [
  'expect',
  '$comer ($arriving $at_home | $at_home [,] $arriving)',
  '$arriving (bin ich | sind wir | komme ich) $at_home',
  // Someone who is back on another day is away until then.
  '$comer ($arriving <soon> ([wieder] (zurück | da) | wieder) | zurück $arriving <soon>)',
  '$arriving <soon> (bin ich | sind wir) [wieder] (zurück | da)',
  '([ich] (komme | komm) | wir kommen) $arriving <soon>',
  '[[ich] bin] auf dem heimweg [[,] [bin] $arriving [da]]',
  '([ich] (bin | komme | komm) | wir (sind | kommen)) doch nicht um <arrival> ($at_home | zurück) =minus',
  '$kindly (erwarte | erwartet) (mich | uns) nicht =minus',
];

/** After all other requests, so that a chore or a reward of the same name comes first. */
export const callFrames: Grammar['frames'] = [
  [
    'confirm_call',
    '$kindly [ja [,]] ([ich] ($approve | erlaube) $gadget | $gadget ($to_approve | erlauben))',
    '(ja | ok | daumenhoch) (zu | zur | zum | für) $gadget',
    '$gadget [, | :] ([$is] $approved | ja)',
    '(ja | ok | klar) [, | .] $moved',
    '$kindly $moved =unsure',
  ],
  [
    'decline_call',
    '[nein [,]] $kindly ($gadget $to_reject | [ich] $reject $gadget ab)',
    '(nein | daumenrunter) (zu | zur | zum | für) $gadget',
    '$gadget ([, | :] [$is] $rejected | (, | :) nein)',
    '[nein [,]] $kindly (lass $gadget [an | aus | so | in ruhe] | $gadget ([so | an | aus] lassen | anlassen))',
    '[nein [,]] $gadget nicht (einschalten | anschalten | anmachen | ausschalten | ausmachen | runterdrehen | runterstellen | absenken | ändern)',
  ],
];
