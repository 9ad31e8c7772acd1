// The ways of saying that a chore is done. After "j’ai" a verb may be spelt in any way: "j’ai ranger", "j’ai fais".
import type { Grammar } from '../../../engines/chat/vocabulary.ts';

export const claimMacros = {
  well: '{bien | tout | aussi | même | entièrement | complètement | finalement}',
  i: '([moi] je =own ai | ce est moi qui =own (ai | a) | ai) $well',
  finished: 'fait | fais | (fini | finis | finit | terminé | terminer | bouclé) [de [faire]] =ended | géré | torché',
  done: `fait | faite | faits | faites | fais | fini | finie | finis | finies | finit | terminé | terminée | terminés | terminées
    | fait et refait | réglé | réglée | coché | cochée`,
  be: '[, | :] [($is | ce est | a été | ont été) =stated] [tout | toute | tous | toutes | bien | entièrement]',
  past: '<did> [et <did>]',
  any_form: '(<did> | <action>) [et (<did> | <action>)]',
  tool: '[le | la | un coup de] (aspirateur =verb:aspirer | balai =verb:balayer | serpillière =verb:serpiller | tondeuse =verb:tondre)',
  shop: 'leclerc | carrefour | auchan | lidl | aldi | intermarché | monoprix | franprix | super u | migros | delhaize | colruyt',
  in: 'dans | au | à | sur | en',
  food: 'à manger | [ses | des | les | sa | la | son | le] (croquettes | pâtée | repas | gamelle | nourriture | graines | foin)',
  how: `aujourdhui =timed | ce matin =hint:matin
    | il y a <length> | comme (de habitude | de hab | promis | prévu | demandé | tu (me | le) as demandé) | aussi | également
    | pour (aujourdhui | cette semaine) | (tout | toute) (seul | seule) | moi même | à fond | en entier | à la main
    | à temps | à le heure | de fond en comble | partout | coché | là | (pour | à la place de) <member> | à sa place =theirs | sous la pluie`,
  // Only after "j’ai": "chambre rangée ce soir" is an order or a promise.
  after: `{$how | tout à le heure | ce soir =hint:soir | (cet | cette) aprem =hint:aprem | ce midi | cette semaine | pour (ce soir | demain)
    | [pendant] <length> | (à | vers) <number> =timed | avec (<companion> | $elder) =timed
    | (avant | après) (le (école | dîner | repas | goûter | travail | petit déj) | les cours | manger | de partir) =timed
    | en (rentrant | partant | sortant) [de le école | du travail] | (au | dans le) (parc | bois) | dehors
    | (chez | à) $shop | au (supermarché | marché | magasin | drive)}`,
  object: '[(son | sa | ses) =theirs | <length> de | un | une] $things',
};

export const claimFrames: Grammar['frames'][number] = [
  'claim',
  '$i $finished $object $after',
  '$i $any_form $object $after',
  // An article shows that the word before it is a verb, even one that only a chore's name has.
  '$i <verb> (le | la | les | mon | ma | mes) $things $after',
  '$i ($past | aspire =verb:aspirer | balaye =verb:balayer | repasse =verb:repasser) $after',
  '$i $any_form $in $things $after',
  '(je =own viens de | viens de | $i réussi à) (faire | finir [de [faire]] | terminer [de [faire]] | <action>) $object $after',
  'je =own viens de (<action> | passer $tool [$in $things]) $after',
  'je =own (reviens | rentre) de (faire | <action>) $object $after',
  'je =own suis (allé | allée | aller) (faire | <action>) $object $after',
  'je =own me suis [bien] (occupé | occupée | occuper | chargé | chargée) $things $after',
  '(je =own me suis [bien] | je =own viens de me) $any_form $things $after',
  '$things [,] je =own (le | les) ai [bien] ($done | $any_form) $after',
  '$past $object {$how}',
  '(fini | terminé) [de [faire]] $object =ended {$how}',
  // As often as not, the order "fais" misspelt.
  'fait $object =unsure $after',

  '$things $be ($done | $any_form) =passive {$how | [pendant] <length>}',
  '$things $be <state> =passive {$how}',
  '$things (. | ?) [ce est] ($done | $past) =passive',
  '$things [, | :] (check | ok | ce est (bon | ok) | poucehaut =thumb) [coché] =passive',
  '(ce est (fait | bon | fini) =stated pour | (fait | fini | terminé) (: | ,)) $things =passive',
  '$things $be $done par moi =own',
  '(on a | nous avons) ($finished | $any_form) $things =unsure $after',

  '$i (passé | passer | mis | donné) $tool [$in $things] $after',
  '$tool $be (passé | passée | passer) [$in $things] =passive {$how}',
  '$i (donné | donner | mis) $food (à | au | aux) $things =verb:nourrir $after',
  'je =own viens de donner $food (à | au | aux) $things =verb:nourrir $after',
  '$i rempli la gamelle $things =verb:nourrir $after',
  '$things (a | ont) (mangé | eu $food) =verb:nourrir =passive {$how}',
  '$i (donné | mis) de le eau (à | aux) $things =verb:arroser $after',
  '$i (emmené | sorti) $things (en (balade | promenade) | se promener | faire (un tour | pipi)) =verb:promener $after',
  '$i mis $things (dehors | sur le trottoir | dans la rue) =state:dehors $after',
  '$i mis $things à sécher =verb:étendre $after',
  '$i fait le ménage (dans | de) $things =verb:nettoyer $after',

  '$kindly (marque | marquer | note | noter | mets | mettre) $things [comme | en] $done =mark {$how}',
  '$kindly [je] (coche | cocher) $things =mark {$how}',

  // With no chore named, the conversation or the board must leave only one.
  'je =own (le | les) ai (fait | faite | faits | faites | fais | fini | finie | terminé) {aussi | aujourdhui}',
  '[ce est] (fait | fini | terminé | coché) [coché]',
  'je =own ai (fini | terminé) =unsure',
  'je =own ai (tout (fait | fini | terminé) | (fait | fini | terminé) [toutes] mes tâches) =all =unsure {$how}',
  'tout est (fait | fini | terminé) =all =unsure {$how}',
];
