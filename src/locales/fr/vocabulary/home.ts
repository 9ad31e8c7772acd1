// Coming home, and answering a held call.
import type { Grammar } from '../../../engines/chat/vocabulary.ts';

export const homeMacros = {
  at_home: 'à la maison | là | de retour | rentré | rentrée | rentrés',
  coming: `(je | on | <member>) (rentre | rentrerai | rentrera | (vais | va | pense | devrais | devrait) rentrer) [à la maison]
    | (je (suis | serai) | on (est | sera) | <member> (est | sera)) à la maison | retour à la maison | à la maison`,
  arriving:
    '[,] ([à | vers | pour | avant] <arrival> | (dans | de ici) [environ] <length> <soon>) [environ | au plus tard | pile]',
  gadget: `[le | la | les] (<device> | (chauffage | thermostat | température | clim | climatisation) =climate | (lumière | lumières) =lights)`,
  moved: '((allume | allumer) =on | (éteins | éteindre | coupe | couper) =off | (baisse | baisser) =down) $gadget',
  agreed: '(oui | ok | vas y) [stp] [, | .]',
};

/** Before those of a pause, which also take "de retour à 18h". */
export const arrivalFrames: Grammar['frames'][number] = [
  'expect',
  '$coming $arriving',
  // Someone who is back on another day is away until then.
  '((je | on | <member>) (arrive | reviens | revient) | [je (suis | serai) | on sera | <member> sera] $at_home | retour) $arriving <soon>',
  '[je suis] (en route | sur le chemin du retour) [[,] [je arrive] $arriving]',
  'je [ne] (rentre | rentrerai | serai) pas [$at_home] avant <arrival> <soon>',
  '(je [ne] (rentre | rentrerai) pas (à | pour) <arrival> [finalement] | $kindly $undo mon (retour | heure de retour)) =minus',
];

/** After all other requests, so that a chore or a reward of the same name comes first. */
export const callFrames: Grammar['frames'] = [
  [
    'confirm_call',
    '$kindly [$agreed] [je] (confirme | $approve | autorise) $gadget',
    '(oui | ok | poucehaut | vas y) pour $gadget',
    '$gadget [, | :] oui',
    '$agreed [tu peux] $moved',
    '$kindly $moved =unsure',
  ],
  [
    'decline_call',
    '[non [,]] $kindly [je] ($reject | $undo) $gadget',
    '(non | poucebas) pour $gadget | $gadget (, | :) non',
    '[non [,]] $kindly laisse $gadget [allumé | allumée | allumées | comme ça | tranquille]',
    '[non [,]] [ne] (éteins | coupe | baisse | allume | touche) pas [à | au | aux] $gadget',
  ],
];
