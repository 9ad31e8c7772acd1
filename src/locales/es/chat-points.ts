import type * as english from '../en/chat-points.ts';
import type { Translation } from '../translation.ts';

const NAME = '«{name}»';
const OF_THEM = '{whose, select, own {} other { de {member}}}';
const TO_THEM = '{whose, select, own {ti} other {{member}}}';
const THEY_HAVE = '{whose, select, own {Tienes} other {{member} tiene}}';
const THEY_ARE = '{whose, select, own {Estás} other {{member} está}}';
const THEY_GOT = '{whose, select, own {recibiste} other {{member} recibió}}';
const CASH = '{changed, select, yes {{money} por {amount}} other {{amount}}}';
const TO_CHANGE =
  '{way, select, give {{whose, select, own {darte {amount}} other {darle {amount} a {member}}}} other {{whose, select, own {quitarte {amount}} other {quitarle {amount} a {member}}}}}';
const CHANGED =
  '{whose, select, own {Te} other {A {member} le}} he {way, select, give {dado} other {quitado}} {amount}';

export const chatPoints: Translation<typeof english.chatPoints> = {
  to_do: {
    redeem: `{waits, select, yes {pedir el premio ${NAME}, por {amount}} other {gastar {amount} en el premio ${NAME}}}`,
    approve_reward: `aprobar el premio ${NAME}${OF_THEM}, por {amount}`,
    disapprove_reward: `{whose, select, own {retirar tu} other {rechazar la}} petición de ${NAME}${OF_THEM}`,
    grant_reward: `gastar {amount} {whose, select, own {de tu saldo} other {del saldo de {member}}} en ${NAME}`,
    save_for: `{named, select, yes {ahorrar para ${NAME}} other {dejar de ahorrar}}`,
    adjust: TO_CHANGE,
    apply: `${TO_CHANGE} por ${NAME}`,
    pay_out: `anotar que ${THEY_GOT} ${CASH}`,
    reverse: 'anular eso',
  },
  done: {
    redeem: `{waits, select, yes {Has pedido ${NAME}. Te reservo {amount} hasta que conteste un responsable.} other {Ya tienes ${NAME}, por {amount}.}}`,
    approve_reward: `He aprobado ${NAME}${OF_THEM}, por {amount}.`,
    disapprove_reward: `{whose, select, own {He retirado tu} other {He rechazado la}} petición de ${NAME}${OF_THEM}. No se gastó nada.`,
    grant_reward: `{whose, select, own {Ya tienes} other {{member} ya tiene}} ${NAME}, por {amount}.`,
    save_for: `{named, select, yes {${THEY_ARE} ahorrando para ${NAME}, que cuesta {amount}.} other {{whose, select, own {Ya no estás} other {{member} ya no está}} ahorrando para nada.}}`,
    adjust: `${CHANGED}.`,
    apply: `${CHANGED} por ${NAME}.`,
    pay_out: `Anotado: ${THEY_GOT} ${CASH}.`,
    reverse: 'Anulado.',
  },
  remedy: {
    redeem: 'No necesitaba aprobación, así que solo un responsable puede anularlo.',
    reverse: 'Los dos movimientos quedan en la lista.',
    disapprove_reward:
      '{whose, select, own {Para pedirlo otra vez, di «canjear {name}».} other {Si al final quieres dárselo, di «concede {name} a {member}».}}',
  },
  gone: 'algo que se eliminó',

  now: '{whose, select, own {Ahora tienes} other {{member} tiene ahora}} {amount}.',
  balance: `${THEY_HAVE} {amount}.`,
  balances: 'Saldos:',
  member_balance: '{member}: {amount}',
  held: 'Hay {held} en reserva por peticiones, y {amount} para gastar.',
  worth: 'Equivale a {money} de paga.',
  saving: `${THEY_ARE} ahorrando para ${NAME}: {short, select, yes {a solo {missing}} other {ya alcanza}}.`,
  offer: '{name}: {amount}{state, select, gone { (agotado)} short { (a solo {missing})} other {}}',
  request: 'Premio: {name}, por {amount}{whose, select, own {} other { ({member})}}',
  empty_shop: `Aún no hay premios para ${TO_THEM}.`,
  not_offered: `Ese premio no es para ${TO_THEM}.`,
  how_to_redeem: 'Para pedir uno, di «canjear {name}».',
  how_to_save: 'Para proponerte uno, di «ahorrar para {name}».',

  goal_won: `🎉 ¡{whose, select, own {Has} other {{member} ha}} logrado ${NAME}{pays, select, yes { y ganado {prizes}} other {}}!`,
  goal_taken_back: `Con eso, {whose, select, own {te quedas} other {{member} se queda}} sin ${NAME}.`,
  several: {
    goal_won: `🎉 ¡{names} han logrado ${NAME}{pays, select, yes { y cada cual gana {prizes}} other {}}!`,
    goal_taken_back: `Con eso, {names} se quedan sin ${NAME}.`,
  },
  rank: '{held, select, yes {{whose, select, own {Tu rango} other {El rango de {member}}} es {name}} other {{whose, select, own {Aún no tienes} other {{member} aún no tiene}} rango}}. {sentence}.',
  upkeep: '{sentence}.',
  goals: '{whose, select, own {Tus metas} other {Metas de {member}}}:',
  goal: '{name}: {sentence}',
  goal_in_full: '{name}: {sentence}. {task} {prize}',
  no_goals: '{whose, select, own {No tienes} other {{member} no tiene}} metas ahora mismo.',
};
