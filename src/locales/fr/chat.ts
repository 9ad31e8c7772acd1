import type * as english from '../en/chat.ts';
import type { Translation } from '../translation.ts';
import { chatHome } from './chat-home.ts';
import { chatPoints } from './chat-points.ts';

const CHORE = '« {chore} »';
const FOR_MEMBER = '{whose, select, own {} other { pour {member}}}';
const THEIR_CHORE = `${CHORE}${FOR_MEMBER}`;
const THEIR_CHORES = '{whose, select, own {tes tâches} other {les tâches pour {member}}}';
const UNTIL = '{ends, select, yes {jusqu’à {until}} other {jusqu’à nouvel ordre}}';
const MARK_DONE = `Si c’était bon finalement, écris « marque {chore} comme fait${FOR_MEMBER} ».`;

/** Words that it tells people to write must be ones that `vocabulary/` understands. */
export const chat: Translation<typeof english.chat> = {
  to_do: {
    claim: `cocher ${THEIR_CHORE}`,
    complete: `noter ${CHORE} comme fait et validé${FOR_MEMBER}`,
    undo: `décocher ${CHORE}`,
    approve: `valider ${THEIR_CHORE}{priced, select, yes {, à {amount}} other {}}`,
    disapprove: `renvoyer ${CHORE}{whose, select, own {} other { à {member}}}`,
    revoke: `annuler la validation de ${THEIR_CHORE}`,
    take_back: `remettre ${CHORE} comme avant`,
    takeover: `noter que tu relaies {owner} pour ${CHORE}`,
    exchange: `noter que tu rends la pareille à {owner} avec ${CHORE}`,
    hand_back: `rendre ${CHORE} à {owner}`,
    skip: `sauter ce tour de ${THEIR_CHORE}`,
    pause: `mettre en pause ${THEIR_CHORES} ${UNTIL}`,
    resume: 'mettre fin à {whose, select, own {ta pause} other {la pause pour {member}}}',
    request_pause: `demander à un responsable de mettre tes tâches en pause ${UNTIL}`,
    grant_pause: 'accepter l’absence demandée par {member}',
    decline_pause:
      '{whose, select, own {retirer ta demande d’absence} other {refuser l’absence demandée par {member}}}',
    focus: '{ends, select, yes {retenir tes messages jusqu’à {until}} other {mettre fin à ton temps de concentration}}',
  },
  done: {
    claim: `J’ai coché ${THEIR_CHORE}.`,
    complete: `J’ai noté ${CHORE} comme fait${FOR_MEMBER}.`,
    undo: `J’ai décoché ${CHORE}.`,
    approve: `J’ai validé ${THEIR_CHORE}{priced, select, yes {, à {amount}} other {}}.`,
    disapprove: `J’ai renvoyé ${CHORE}{whose, select, own {} other { à {member}}}.`,
    revoke: `J’ai annulé la validation de ${THEIR_CHORE} : cela ne compte plus comme fait.`,
    take_back: `C’est annulé : ${THEIR_CHORE} est de nouveau comme avant.`,
    takeover: `Tu relaies {owner} pour ${CHORE}.`,
    exchange: `Tu rends la pareille à {owner} avec ${CHORE}.`,
    hand_back: `${CHORE} revient à {owner}.`,
    skip: `J’ai sauté ce tour de ${THEIR_CHORE}.`,
    pause: `J’ai mis en pause ${THEIR_CHORES} ${UNTIL}.`,
    resume: '{whose, select, own {Tes tâches reprennent} other {Les tâches reprennent pour {member}}}.',
    request_pause: `J’ai demandé aux responsables de mettre tes tâches en pause ${UNTIL}. Elles continuent tant que personne n’a accepté.`,
    grant_pause: 'Tu as accepté l’absence demandée par {member}.',
    decline_pause:
      '{whose, select, own {J’ai retiré ta demande d’absence} other {J’ai refusé l’absence demandée par {member}}}.',
    focus:
      '{ends, select, yes {Concentration jusqu’à {until} : seuls les rappels passent.} other {Ton temps de concentration est terminé.}}',
  },
  waits: 'Il reste à le vérifier.',
  paid: '{whose, select, own {Tu reçois} other {{member} reçoit}} {amount}.',
  reason: 'Ton mot : « {note} »',
  next_due: 'La prochaine fois, c’est pour {due}.',
  refused: `${CHORE} : {why}`,
  outdated:
    'Ton message m’est arrivé tard et les choses ont changé, j’ai donc renoncé à {what}. Renvoie-le s’il tient toujours.',
  gone: 'une tâche supprimée',
  undo: 'Écris « annule » pour revenir en arrière.',
  undo_approval: 'Écris « annule » pour revenir en arrière ; cela comptera alors comme pas fait.',
  remedy: {
    claim: 'Il n’y avait rien à vérifier, donc seul un responsable peut l’annuler.',
    undo: 'Si c’est fait finalement, écris « {chore} fait ».',
    disapprove: MARK_DONE,
    revoke: MARK_DONE,
    hand_back:
      '{whose, select, own {Pour reprendre le relais avant l’échéance, écris « je prends {chore} pour {owner} ».} other {C’est à {member} de reprendre le relais.}}',
    skip: 'Un tour sauté ne s’annule pas, mais tu peux changer l’échéance dans l’appli.',
    decline_pause:
      '{whose, select, own {Pour redemander, écris « absence jusqu’à vendredi ».} other {Pour accepter quand même, écris « pause pour {member} » et jusqu’à quand.}}',
    lasting: 'On ne peut pas l’annuler d’ici.',
    say_again: 'Pour remettre comme avant, renvoie ton message précédent.',
  },
  ask: {
    confirm: 'Dois-je {what} ?',
    again: 'Cela vient à peine d’être coché. Est-ce que c’est refait, et dois-je {what} encore une fois ?',
    yes_or_no: 'Réponds oui ou non.',
    choose: 'Tu parles de quoi ? Réponds par le numéro ou le nom.',
    choice: '{number}. Pour {what}. {terms}',
  },
  buttons: {
    yes: 'Oui',
    no: 'Non',
    neither: 'Aucun',
    undo: 'Annuler',
    choice: '{number}. {label}',
    chore: 'La tâche',
    reward: 'La récompense',
    extra: 'En plus',
    old: 'Un ancien bouton',
  },
  notes: {
    untouched: 'Rien n’a changé.',
    not_yours: `Ce n’est pas à toi de cocher ${CHORE}, donc rien n’a changé.`,
    nothing_waiting: `Rien de tel n’a été coché pour ${CHORE}, donc rien n’a changé.`,
    not_claimed: `Tu n’as rien en attente pour ${CHORE}.`,
    not_taken: `Tu ne participes à aucun relais pour ${CHORE}.`,
    approved_since: `${CHORE} a déjà été validé. Un responsable peut revenir dessus en écrivant « révoque {chore} ».`,
    not_away:
      '{whose, select, own {Tes tâches ne sont pas en pause} other {{member} n’est pas en pause}}, donc rien n’a changé.',
    not_expected:
      '{whose, select, own {Tu n’as} other {{member} n’a}} pas d’heure de retour prévue, donc rien n’a changé.',
    name_time:
      'Rien n’a changé. Pour dire à la maison quand tu rentres, écris « je rentre dans 20 minutes » ou « je rentre à 18h ».',
    no_call: 'Rien de tel n’attend de oui, donc rien n’a changé.',
    not_in_use: 'Cela ne sert pas ici, donc rien n’a changé.',
    no_request: 'Aucune demande en attente ne correspond, donc rien n’a changé.',
    no_presets: 'Aucun bonus ni aucune pénalité ne correspond, donc rien n’a changé.',
    bad_amount: 'Je ne peux pas utiliser ce montant, donc rien n’a changé.',
    name_member: 'Redis-le-moi avec le nom de la personne.',
    not_saving: 'Tu n’économises pas pour ça, donc rien n’a changé.',
    nothing_to_pay: 'Il n’y a rien à {whose, select, own {te verser} other {verser à {member}}}.',
    not_understood:
      'Je n’ai rien trouvé à faire dans ce message, donc rien n’a changé. Écris « aide » pour voir ce que je comprends.',
    unclear: 'Je n’ai pas bien compris, donc rien n’a changé.',
    acknowledged: 'Rien n’a changé. Écris « il reste quoi ? » pour voir tes tâches, ou « aide ».',
    dropped: 'D’accord, je n’y touche pas.',
    lapsed: 'Cette question n’est plus d’actualité, donc rien n’a changé. Redis-moi ce que tu veux.',
    too_late: 'Ton message m’est arrivé trop tard pour ça, donc rien n’a changé.',
    too_many: 'Trop de choses correspondent. Dis-moi laquelle, et à qui elle est.',
    name_chore: 'Redis-le-moi avec le nom de la tâche.',
    nothing_open: 'Tu n’as rien à cocher.',
    none_waiting: 'Il n’y a rien à vérifier.',
    none_taken: 'Tu ne participes à aucun relais en ce moment.',
    not_focusing: 'Tu n’as pas de temps de concentration en cours.',
    nothing_to_undo: 'Il n’y a rien à annuler.',
    cannot_undo: 'Je ne peux rien annuler d’ici. L’historique de l’appli montre ce qui a été fait.',
  },
  item: '• {item}',
  more: '… et {count, number} de plus dans l’appli.',
  left: '{whose, select, own {Il te reste} other {Il reste à {member}}} aujourd’hui :',
  nothing_left: '{whose, select, own {Il ne te reste rien} other {Il ne reste rien à {member}}} aujourd’hui.',
  next: 'Ensuite : {item}.',
  open: `{chore}${FOR_MEMBER}{when, select, overdue {, en retard depuis {due}} due {, d’ici {due}} other {}}`,
  waiting: 'À vérifier :',
  claim: '{chore}{whose, select, own {} other { ({member})}}',
  standing: `${THEIR_CHORE} : {state, select, approved {c’est fait} claimed {c’est à vérifier} paused {c’est en pause} overdue {c’est en retard} due {c’est à faire pour {due}} other {cela reste à faire}}.`,
  nobodys_turn: `Pour ${CHORE}, ce n’est le tour de personne en ce moment.`,
  how_to_claim: 'Quand c’est fait, écris « {chore} fait ».',
  points: chatPoints,
  home: chatHome,
  split: {
    off: 'Ce foyer ne montre pas la répartition du travail. On peut l’activer dans l’appli.',
    heading: 'Minutes par jour :',
    member:
      '{member} : {planned, number} au programme, pour une juste part de {fair, number}{known, select, yes { ; {done, number} en réalité ces temps-ci} other {}}',
  },
  allowance:
    '{count, plural, =0 {Il ne te reste aucun relais} one {Il te reste # relais} other {Il te reste # relais}} cette semaine.',
  help: {
    heading: 'Écris avec tes mots. Par exemple :',
    claim: '« {chore} fait »',
    due: '« Il reste quoi aujourd’hui ? »',
    takeover: '« Je prends {chore} pour {member} », « je rends la tâche »',
    review: '« Valide tout », « refuse {chore}, et pourquoi »',
    skip: '« Saute {chore} cette semaine »',
    pause: '« Absence jusqu’à vendredi »',
    focus: '« Concentration pendant 2h »',
    home: '« Je rentre à 18h »',
    points: '« Mon solde », « mes objectifs »',
    shop: '« Je peux acheter quoi ? », « acheter {name} », « économiser pour {name} »',
    adjust: '« Donne {amount} à {member} pour son aide »',
    week: '« Bilan de ma semaine »',
    split: '« Bilan de ma semaine », « répartition du travail »',
    undo: '« Annule »',
  },
};
