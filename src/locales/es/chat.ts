import type * as english from '../en/chat.ts';
import type { Translation } from '../translation.ts';
import { chatHome } from './chat-home.ts';
import { chatPoints } from './chat-points.ts';

const CHORE = '«{chore}»';
const OF_MEMBER = '{whose, select, own {} other { de {member}}}';
const THEIR_CHORE = `${CHORE}${OF_MEMBER}`;
const FOR_MEMBER = '{whose, select, own {} other { por {member}}}';
const THEIR_CHORES = '{whose, select, own {Tus tareas} other {Las tareas de {member}}}';
const UNTIL = '{ends, select, yes {hasta {until}} other {hasta nuevo aviso}}';
const FINE_AFTER_ALL = `Si al final estaba bien, di «marca {chore}${OF_MEMBER} como hecha».`;

/** Words that it tells people to say must be ones that `vocabulary/` understands. `to_do` is in the infinitive. */
export const chat: Translation<typeof english.chat> = {
  to_do: {
    claim: `marcar ${CHORE}${FOR_MEMBER}`,
    complete: `dar por hecha y aprobada la tarea ${THEIR_CHORE}`,
    undo: `desmarcar ${CHORE}`,
    approve: `aprobar ${THEIR_CHORE}{priced, select, yes { por {amount}} other {}}`,
    disapprove: `decir «todavía no» a ${THEIR_CHORE}`,
    revoke: `anular la aprobación de ${THEIR_CHORE}`,
    take_back: `dejar ${CHORE} como estaba`,
    takeover: `relevar a {owner} en ${CHORE}`,
    exchange: `devolverle el favor a {owner} con ${CHORE}`,
    hand_back: `devolverle ${CHORE} a {owner}`,
    skip: `saltar esta vez ${THEIR_CHORE}`,
    pause: `pausar {whose, select, own {tus tareas} other {las tareas de {member}}} ${UNTIL}`,
    resume: 'terminar {whose, select, own {tu ausencia} other {la ausencia de {member}}}',
    request_pause: `pedir a un responsable que pause tus tareas ${UNTIL}`,
    grant_pause: 'aceptar la ausencia de {member}',
    decline_pause: '{whose, select, own {retirar tu petición de ausencia} other {rechazar la ausencia de {member}}}',
    focus: '{ends, select, yes {retener tus mensajes hasta {until}} other {desactivar «No molestar»}}',
  },
  done: {
    claim: `He marcado ${CHORE}${FOR_MEMBER}.`,
    complete: `He dado por hecha la tarea ${THEIR_CHORE}.`,
    undo: `He desmarcado ${CHORE}.`,
    approve: `He aprobado ${THEIR_CHORE}{priced, select, yes { por {amount}} other {}}.`,
    disapprove: `He devuelto ${THEIR_CHORE} con un «todavía no».`,
    revoke: `He anulado la aprobación de ${THEIR_CHORE}, así que ya no cuenta como hecha.`,
    take_back: `Deshecho: ${THEIR_CHORE} queda como estaba.`,
    takeover: `Relevas a {owner} en ${CHORE}.`,
    exchange: `Le devuelves el favor a {owner} con ${CHORE}.`,
    hand_back: `${CHORE} le toca otra vez a {owner}.`,
    skip: `Esta vez se salta ${THEIR_CHORE}.`,
    pause: `${THEIR_CHORES} quedan en pausa ${UNTIL}.`,
    resume: `${THEIR_CHORES} vuelven a estar en marcha.`,
    request_pause: `He pedido a los responsables que pausen tus tareas ${UNTIL}. Siguen en marcha hasta que alguien acepte.`,
    grant_pause: 'Has aceptado la ausencia de {member}.',
    decline_pause:
      '{whose, select, own {He retirado tu petición de ausencia} other {He rechazado la ausencia de {member}}}.',
    focus:
      '{ends, select, yes {No molestar hasta {until}: solo llegan los recordatorios.} other {«No molestar» está desactivado.}}',
  },
  waits: 'Queda por revisar.',
  paid: '{whose, select, own {Ganas} other {{member} gana}} {amount}.',
  reason: 'Tu nota: «{note}»',
  next_due: 'La próxima es para {due}.',
  refused: `${CHORE}: {why}`,
  outdated: 'Tu mensaje me llegó tarde y las cosas han cambiado, así que no llegué a {what}. Repítelo si sigue en pie.',
  gone: 'una tarea eliminada',

  undo: 'Di «deshacer» si no era eso.',
  undo_approval: 'Di «deshacer» si no era eso; contará como no hecha.',
  remedy: {
    claim: 'No necesitaba revisión, así que solo un responsable puede deshacerlo.',
    undo: 'Si al final está hecha, di «hecho: {chore}».',
    disapprove: FINE_AFTER_ALL,
    revoke: FINE_AFTER_ALL,
    hand_back:
      '{whose, select, own {Para retomarla antes de que venza, di «relevo a {owner} en {chore}».} other {Solo {member} puede retomarla.}}',
    skip: 'Un salto no se puede deshacer, pero puedes cambiar la fecha en la app.',
    decline_pause:
      '{whose, select, own {Para pedirla otra vez, di «ausente hasta el viernes».} other {Si al final aceptas, di «pausa a {member}» y hasta cuándo.}}',
    lasting: 'Eso no se puede deshacer desde aquí.',
    say_again: 'Para dejarlo como estaba, vuelve a enviar tu mensaje anterior.',
  },

  ask: {
    confirm: '¿Quieres {what}?',
    again: 'Eso se marcó hace muy poco. ¿Se ha vuelto a hacer y quieres {what} otra vez?',
    yes_or_no: 'Di sí o no.',
    choose: '¿A cuál te refieres? Responde con su número o su nombre.',
    choice: '{number}. Quiero {what}. {terms}',
  },
  buttons: {
    yes: 'Sí',
    no: 'No',
    neither: 'Ninguna',
    undo: 'Deshacer',
    choice: '{number}. {label}',
    chore: 'La tarea',
    reward: 'El premio',
    extra: 'Como extra',
    old: 'Un botón antiguo',
  },

  notes: {
    untouched: 'No cambió nada.',
    not_yours: `No te corresponde marcar ${CHORE}, así que no cambió nada.`,
    nothing_waiting: `En ${CHORE} no hay nada por revisar que encaje, así que no cambió nada.`,
    not_claimed: `No tienes ${CHORE} por revisar.`,
    not_taken: `No participas en ningún relevo de ${CHORE}.`,
    approved_since: `${CHORE} ya se aprobó. Un responsable puede deshacerlo diciendo «revocar {chore}».`,
    not_away: `${THEIR_CHORES} no están en pausa, así que no cambió nada.`,
    not_expected: '{whose, select, own {No tienes} other {{member} no tiene}} hora de llegada, así que no cambió nada.',
    name_time: 'No cambió nada. Para avisar a la casa de cuándo vuelves, di «llego en 20 minutos» o «llego a las 6».',
    no_call: 'No hay nada así esperando un sí, así que no cambió nada.',
    not_in_use: 'Eso no se usa aquí, así que no cambió nada.',
    no_request: 'Ninguna petición en espera encaja con eso, así que no cambió nada.',
    no_presets: 'Ninguna bonificación ni penalización encaja con eso, así que no cambió nada.',
    bad_amount: 'No puedo usar esa cantidad, así que no cambió nada.',
    name_member: 'Repítelo con el nombre de la persona, por favor.',
    not_saving: 'No estás ahorrando para eso, así que no cambió nada.',
    nothing_to_pay: '{whose, select, own {No tienes} other {{member} no tiene}} nada que cobrar.',
    not_understood: 'No vi nada que hacer en ese mensaje, así que no cambió nada. Di «ayuda» para ver lo que entiendo.',
    unclear: 'No lo entendí del todo, así que no cambió nada.',
    acknowledged: 'No cambió nada. Di «¿qué queda?» para ver tus tareas, o «ayuda».',
    dropped: 'De acuerdo, lo dejo como está.',
    lapsed: 'Eso ya no está pendiente, así que no cambió nada. Dime otra vez qué quieres.',
    too_late: 'Tu mensaje me llegó demasiado tarde para eso, así que no cambió nada.',
    too_many: 'Eso encaja con demasiadas cosas. Dime a cuál te refieres y de quién es.',
    name_chore: 'Repítelo con el nombre de la tarea, por favor.',
    nothing_open: 'No tienes nada pendiente que marcar.',
    none_waiting: 'No hay nada por revisar.',
    none_taken: 'Ahora mismo no participas en ningún relevo.',
    not_focusing: 'No tienes activado «No molestar».',
    nothing_to_undo: 'No hay nada que deshacer.',
    cannot_undo: 'Desde aquí no puedo deshacer nada. En el historial de la app se ve lo que se hizo.',
  },

  item: '• {item}',
  more: '… y {count, number} más en la app.',
  left: 'Hoy {whose, select, own {te queda} other {a {member} le queda}}:',
  nothing_left: 'Hoy {whose, select, own {no te} other {a {member} no le}} queda nada.',
  next: 'Lo siguiente: {item}.',
  open: `{chore}${FOR_MEMBER}{when, select, overdue {, con retraso desde {due}} due {, para {due}} other {}}`,
  waiting: 'Por revisar:',
  claim: '{chore}{whose, select, own {} other { ({member})}}',
  standing: `La tarea ${THEIR_CHORE} {state, select, approved {está hecha} claimed {está por revisar} paused {está en pausa} overdue {va con retraso} due {es para {due}} other {está por hacer}}.`,
  nobodys_turn: `Ahora mismo ${CHORE} no le toca a nadie.`,
  how_to_claim: 'Cuando esté hecha, di «hecho: {chore}».',
  points: chatPoints,
  home: chatHome,
  split: {
    off: 'Este hogar no muestra el reparto del trabajo. Se puede activar en la app.',
    heading: 'Minutos al día:',
    member:
      '{member}: {planned, number} previstos, y lo justo sería {fair, number}{known, select, yes {; últimamente, {done, number}} other {}}',
  },
  allowance:
    '{count, plural, =0 {No te quedan relevos} one {Te queda # relevo} other {Te quedan # relevos}} esta semana.',
  help: {
    heading: 'Escribe con tus palabras. Por ejemplo:',
    claim: '«Hecho: {chore}»',
    due: '«¿Qué queda hoy?»',
    takeover: '«Relevo a {member} en {chore}», «se la devuelvo»',
    review: '«Aprobar todo», «rechazar {chore}», y por qué',
    skip: '«Saltar {chore} esta semana»',
    pause: '«Ausente hasta el viernes»',
    focus: '«No molestar 2 horas»',
    home: '«Llego a las 6»',
    points: '«Mi saldo», «mis metas»',
    shop: '«¿Para qué me alcanza?», «canjear {name}», «ahorrar para {name}»',
    adjust: '«Dale {amount} a {member} por ayudar»',
    week: '«¿Cómo fue mi semana?»',
    split: '«¿Cómo fue mi semana?», «¿cómo se reparte el trabajo?»',
    undo: '«Deshacer»',
  },
};
