// What changes nothing by itself: enquiries, answers and talk.
import type { Grammar } from '../../../engines/chat/vocabulary.ts';

export const remarkMacros = {
  nice: `merci [[à] ($elder | <companion> | tous) =credit] | bravo [<member> | à tous] | poucehaut | coché | je te aime | à (plus | toute | tout à le heure | ce soir)
    | bonne (nuit | journée | soirée) | de rien | pas de (souci | problème) | super | génial | parfait | cool | top | nickel | facile | pardon`,
  feeling: `fatigué | fatiguée | crevé | crevée | épuisé | épuisée | content | contente | fier | fière | libre | propre | nickel
    | impeccable | beau | belle | dégoûtant | dégueu | lourd | lourde | lourdes | long | dur | affamé | affamée`,
  consumable: 'repas | dîner | déjeuner | goûter | café | thé | pain | lait | assiette | courses | douche | bain',
  todo: 'à faire | de prévu',
  day: '{aujourdhui | ce soir | cette semaine | pour (aujourdhui | moi | <member>)}',
};

/** They come first, since each would otherwise be read as a request. */
export const idioms: Grammar['frames'][number] = [
  'idiom',
  'je ai fait faire <rest>',
  '[je ai] (fini | terminé) (mon | ma) $consumable',
  '[je ai] (fini | terminé) le (pain | lait | café | repas | dîner)',
  '[le | la] (lavevaisselle | lavelinge | sèchelinge | machine | lessive) [est | a] (fini | finie | terminé | terminée)',
  'je ai (fini | terminé) [avec | dans] (la (salle de bain | douche) | les toilettes)',
  'je ai sorti (le aspirateur | le balai | la serpillière | la tondeuse | la voiture)',
  // A note of what is to be done, or what the thing is doing.
  '$things [, | :] (sortir | sort | sors | nourrir | remplir | mettre | étendre | descendre | tondre | lire | prendre)',
];

export const remarkFrames: Grammar['frames'] = [
  [
    'due',
    '[il] [me | nous] reste quoi [$todo] $day | il reste quoi à <member> [$todo] $day',
    '(quoi [il] | que) [me] reste [t il | il] [à <member>] [$todo] $day',
    '(je ai | il y a | <member> a) quoi [$todo] $day | quoi (je ai | il y a | <member> a) [$todo] $day',
    '(je (dois | peux) faire quoi | je fais quoi | quoi je dois faire | que dois je faire | quoi faire | <member> doit faire quoi) $day',
    '$show [mes | les | ma | la] (tâches | corvées | liste | programme) [du jour | de <member>] $day',
    '(il [me] reste | je ai | il y a) (quelque chose | des (tâches | trucs | choses)) [$todo] $day',
    '(ce est à qui le tour | à qui le tour | ce est le tour de qui | ce est à qui | qui fait quoi) $day',
    'à faire | aujourdhui | quoi de autre',
  ],
  [
    'turn',
    '(ce est à qui [le tour] | à qui le tour | ce est le tour de qui) (pour | de) [faire | <action>] $things $day',
    'qui (fait | doit (faire | <action>) | se occupe) $things $day',
  ],
  [
    'waiting',
    '[il y a quoi | quoi il y a | quoi [est] | [il y a] (quelque chose | des (tâches | choses | trucs))] (à (valider | vérifier) | en attente)',
    'quoi je dois (valider | vérifier) | je dois (valider | vérifier) quoi | [les] (validations | demandes)',
  ],
  ['allowance', '[il me reste] [combien de | mes] relais [il me reste | me reste [t] il | restants] [cette semaine]'],
  [
    'help',
    'aide [moi] | commandes | menu | comment (ok | ça fonctionne) | tu (sais | peux) faire quoi | quoi tu sais faire',
  ],
  [
    'yes',
    '(oui | si) [,] (je le ai fait | ce est fait) =report',
    'oui [vas y | ce est ça | bien sûr] =preface',
    'si <end> | exact | exactement | [je] confirme | vas y | fais le | ce est ça | bien sûr | tout à fait | carrément',
    '(ça me va | volontiers | ce est bon) =soft =preface',
    '(ok | poucehaut) =soft =preface',
  ],
  [
    'no',
    '(non | aucun | aucune | (aucun | aucune) des deux | ni le un ni le autre | pas encore | pas du tout) [merci | pardon]',
  ],
  [
    'retraction',
    '[non | ah non] (attends | attend | laisse tomber | oublie [ça] | stop | arrête) [non] =preface',
    '[non | ah] (pas (vraiment | tout à fait | aujourdhui | question) | ce [ne] est pas vrai | surtout pas | jamais [de la vie]) | (ah | finalement | mais) non',
    'je ai changé de avis',
  ],
  [
    'pick',
    '[le | la | numéro | le numéro] <choice> {(, | et) [le | la] <choice>}',
    '[le | la] (dernier | dernière) =last',
    '[tous | toutes] les (deux | trois) =all',
  ],
  [
    'aside',
    '((alors | bon | allez | finalement) <more> | oh | ah | eh | salut [tout le monde | à tous] | voilà | oups | pardon | regarde | aujourdhui | ce matin) =preface',
    'stp =plea =preface',
    '$elder =address',
    '$nice {$nice}',
    'mon (chéri | cœur | grand) | ma (chérie | puce | grande)',
    '(je suis | ce (est | était) | (il | elle) (est | était) | (ils | elles) (sont | étaient) | tout est) [tout | toute | trop | très | super] $feeling',
    'je ai oublié de (le | te le) dire | (je ai oublié de | pour) te prévenir | pardon pour le retard | merci pour le rappel',
    'ça [me] a pris (<length> | des heures | une éternité | du temps)',
    '(il | elle) avait [trop | très | super] faim',
    '(tu peux | viens | va) (voir | vérifier | regarder) | à toi de valider',
    '(je | =subjectless) ai <worked> [<rest>] =loose =own',
    '([estceque] (je peux | on peut) | puis je) <rest> =loose',
    'je (sors | pars | file | vais (jouer | dormir | me coucher | au lit)) [dehors | jouer]',
    'il [ne] y avait (plus | pas) de (lait | pain | beurre | œufs | café) | il y avait du monde',
    'on mange quoi [ce soir] | à table | bon appétit',
  ],
  ['ditto', '$things aussi', 'pareil pour $things'],
  [
    'name',
    '[je (parle | parlais) de | je voulais dire] ($things | [(celle | celui) de] <member> | (la mienne | le mien) =mine)',
    '$prize | [le | la] <preset> | [la] (récompense =rewards | tâche =chores)',
  ],
  [
    'denial',
    '[je] [ne] [le | les] (ai | suis | peux) [toujours | encore] (pas | rien | jamais) [<rest>] =loose',
    'je ai oublié <rest> =loose',
    '$things [,] [ce] [ne] [$is | a | ont] [toujours] pas [<rest>] =loose',
    'pas [encore] [$done] $things [encore] =loose',
    '(il [me] reste | pas eu le temps) <rest> =loose',
    '$things [$is | reste] [encore] à faire =loose',
  ],
  [
    'promise',
    '(je (vais | dois | compte | suis en train de) | [il] faut [que]) <rest> =loose',
    '[je (fais | finis)] $things (après [<rest>] | plus tard | demain | ensuite) =loose',
  ],
  [
    'aside',
    '((il | elle | ils | elles | ça) | ce (est | était)) <rest> =loose =comment',
    'car <rest> =loose =comment =explains',
    '(le | la | les) <word> ($is | était | étaient) <rest> =loose =comment =explains =apart',
  ],
];
