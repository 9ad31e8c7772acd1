import type { Grammar } from '../../../engines/chat/vocabulary.ts';
import { claimFrames, claimMacros } from './claims.ts';
import { arrivalFrames, callFrames, homeMacros } from './home.ts';
import { pointEnquiryFrames, pointMacros, pointRequestFrames } from './points.ts';
import { idioms, remarkFrames, remarkMacros } from './remarks.ts';
import { requestFrames, requestMacros } from './requests.ts';

export const grammar: Grammar = {
  macros: {
    is: 'est | sont',
    things: '<thing> {(, | et | , et) <thing>}',
    elder: 'maman | papa | mam | mman | <approver>',
    // A request put as a question is still a request.
    kindly:
      '[([estceque] tu (peux | pourrais) | (peux | pourrais) tu | pouvez vous) =polite [stp] | stp | merci de | je (veux | voudrais)]',
    ...claimMacros,
    ...requestMacros,
    ...pointMacros,
    ...homeMacros,
    ...remarkMacros,
  },
  frames: [
    idioms,
    claimFrames,
    arrivalFrames,
    ...requestFrames,
    ...pointRequestFrames,
    ...callFrames,
    ...pointEnquiryFrames,
    ...remarkFrames,
  ],
  and: 'et, puis',
  but: 'mais',
  self: 'je',
  asking: 'estceque, je, tu, on, quoi, que, quand, comment, combien, où',
  jokes: 'blague, ironie, mensonge, menti, mens, mytho, semblant, imagine, imaginons, rêve, rêves',
  conditions: 'si, sauf, quand, lorsque, seulement, supposons, après, jusque, tant',
  hedges: `si, sauf, peutêtre, probablement, sûrement, normalement, apparemment, paraît, crois, croit, pense, pensais, espère,
    dit, dis, disent, prétend, écrit, entendu, selon, demain, tard, bientôt, exemple, veut, voudrait, aurais, aurait,
    devrais, serait, rappelle, attends, condition`,
  doubts: `ne, pas, non, jamais, rien, aucun, aucune, plus, moitié, partie, presque, quasi, quasiment, peu, encore, toujours, reste,
    restent, manque, sauf, hier, dernier, dernière, lundi, mardi, mercredi, jeudi, vendredi, samedi, dimanche, semaine,
    prochain, prochaine, vais, va, faire, fait, fais, fera, finir, finis, commence, commencé, maman, papa, frère, sœur, mamie,
    papi, quelquun, qui, par, lui, autre, erreur, faux, trompé, trompée, dois, doit, faut, besoin, avant, après, quand,
    essaie, essayé, jeu, poucebas, pourcent, voisin, voisine, robot, règle, ordre, veux, ou, seulement, test, tour, cassé,
    cassée, panne, sale, sales, mal, oublié, aidé, raté, sauté, arrêté, bouché, fuit, habitude`,
  ordinals: [
    '1, premier, première, 1er, 1ère, un',
    '2, deuxième, second, seconde, 2e, 2ème, deux',
    '3, troisième, 3e, 3ème, trois',
    '4, quatrième, 4e, quatre',
    '5, cinquième, 5e, cinq',
    '6, sixième, 6e, six',
    '7, septième, 7e, sept',
    '8, huitième, 8e, huit',
  ],
  keywords: {
    points: 'points, score, solde',
    shop: 'récompenses, boutique',
    goals: 'objectifs, rang, badges',
    allowance: 'relais',
    due: 'tâches, corvées, retard',
    help: 'aide, commandes',
  },
};
