import type * as english from '../en/chat-points.ts';
import type { Translation } from '../translation.ts';

const NAME = '« {name} »';
const FOR_THEM = '{whose, select, own {} other { pour {member}}}';
const THEY_HAVE = '{whose, select, own {Tu as} other {{member} a}}';
const THEY_HAVE_NOT = '{whose, select, own {Tu n’as} other {{member} n’a}}';
const THEY_SAVE = '{whose, select, own {Tu économises} other {{member} économise}}';
const CASH = '{changed, select, yes {{money} pour {amount}} other {{amount}}}';
const GIVE =
  '{whose, select, own {te {way, select, give {donner} other {retirer}} {amount}} other {{way, select, give {donner} other {retirer}} {amount} à {member}}}';
const GAVE =
  '{whose, select, own {Tu {way, select, give {reçois} other {perds}}} other {{member} {way, select, give {reçoit} other {perd}}}} {amount}';

export const chatPoints: Translation<typeof english.chatPoints> = {
  to_do: {
    redeem: `{waits, select, yes {demander la récompense ${NAME}, pour {amount}} other {dépenser {amount} pour la récompense ${NAME}}}`,
    approve_reward: `{whose, select, own {t’accorder ${NAME}} other {accorder ${NAME} à {member}}}, pour {amount}`,
    disapprove_reward: `{whose, select, own {retirer ta demande de ${NAME}} other {refuser ${NAME} à {member}}}`,
    grant_reward: `{whose, select, own {te donner ${NAME} contre {amount} de ton solde} other {donner ${NAME} à {member} contre {amount} de son solde}}`,
    save_for: `{named, select, yes {noter que tu économises pour ${NAME}} other {noter que tu n’économises plus}}`,
    adjust: GIVE,
    apply: `${GIVE} pour ${NAME}`,
    pay_out: `{whose, select, own {noter que tu as reçu ${CASH}} other {noter un versement à {member} : ${CASH}}}`,
    reverse: 'annuler ça',
  },
  done: {
    redeem: `{waits, select, yes {Tu as demandé ${NAME}. Je mets {amount} de côté en attendant la réponse d’un responsable.} other {C’est à toi : ${NAME}, pour {amount}.}}`,
    approve_reward: `C’est accordé. ${THEY_HAVE} ${NAME}, pour {amount}.`,
    disapprove_reward: `{whose, select, own {J’ai retiré ta demande de ${NAME}} other {J’ai refusé ${NAME} à {member}}}. Rien n’a été dépensé.`,
    grant_reward: `${THEY_HAVE} reçu ${NAME}, pour {amount}.`,
    save_for: `{named, select, yes {${THEY_SAVE} pour ${NAME}, qui coûte {amount}.} other {{whose, select, own {Tu n’économises} other {{member} n’économise}} plus pour rien de précis.}}`,
    adjust: `${GAVE}.`,
    apply: `${GAVE} pour ${NAME}.`,
    pay_out: `C’est noté. ${THEY_HAVE} reçu ${CASH}.`,
    reverse: 'C’est annulé.',
  },
  remedy: {
    redeem: 'Il n’y avait rien à valider, donc seul un responsable peut l’annuler.',
    reverse: 'Le relevé garde les deux lignes.',
    disapprove_reward:
      '{whose, select, own {Pour redemander, écris « acheter {name} ».} other {Pour l’accorder quand même, écris « offre {name} à {member} ».}}',
  },
  gone: 'quelque chose de supprimé',
  now: `${THEY_HAVE} maintenant {amount}.`,
  balance: `${THEY_HAVE} {amount}.`,
  balances: 'Soldes :',
  member_balance: '{member} : {amount}',
  held: 'Avec {held} de côté pour les demandes, il reste {amount}.',
  worth: 'Cela vaut {money} en argent de poche.',
  saving: `${THEY_SAVE} pour ${NAME} : {short, select, yes {encore {missing}} other {le compte y est}}.`,
  offer: '{name} : {amount}{state, select, gone { (épuisé)} short { (encore {missing})} other {}}',
  request: 'Récompense : {name}, pour {amount}{whose, select, own {} other { ({member})}}',
  empty_shop: `Il n’y a pas encore de récompense${FOR_THEM}.`,
  not_offered: 'Cette récompense {whose, select, own {ne t’est pas proposée} other {n’est pas proposée à {member}}}.',
  how_to_redeem: 'Pour en demander une, écris « acheter {name} ».',
  how_to_save: 'Pour en viser une, écris « économiser pour {name} ».',
  goal_won: `🎉 ${THEY_HAVE} atteint ${NAME}{pays, select, yes { et gagné {prizes}} other {}} !`,
  goal_taken_back: `Cela annule ${NAME}${FOR_THEM}.`,
  several: {
    goal_won: `🎉 {names} ont atteint ${NAME}{pays, select, yes { et gagné {prizes} par personne} other {}} !`,
    goal_taken_back: `Cela annule ${NAME} pour {names}.`,
  },
  rank: `{held, select, yes {${THEY_HAVE} le rang {name}} other {${THEY_HAVE_NOT} pas encore de rang}}. {sentence}.`,
  upkeep: '{sentence}.',
  goals: '{whose, select, own {Tes objectifs} other {Objectifs pour {member}}} :',
  goal: '{name} : {sentence}',
  goal_in_full: '{name} : {sentence}. {task} {prize}',
  no_goals: `${THEY_HAVE_NOT} pas d’objectif en ce moment.`,
};
