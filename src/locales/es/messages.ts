import type * as english from '../en/messages.ts';
import type { Translation } from '../translation.ts';

export const messages: Translation<typeof english.messages> = {
  title: {
    reminder: 'Recordatorio',
    due_window: 'Pronto',
    overdue: 'Pendiente',
    claim_waiting: 'Por revisar',
    approved: 'Aprobado',
    disapproved: 'Todavía no',
    missed: 'Sin hacer',
    needs_attention: 'Quizá necesite ayuda',
    takeover: 'Relevo',
    handed_back: 'Devuelta',
    lights_off: 'Luces apagadas',
    appliance_done: 'Terminado',
    confirm_call: 'La casa pregunta',
    call_failed: 'No ha funcionado',
    pause_request: 'Pide unos días',
    pause_answered: 'Ausencia',
    reward_request: 'Pide un premio',
    reward_answered: 'Premio',
    points_changed: 'Tu saldo',
    goal_won: 'Meta lograda',
    weekly_report: 'La semana pasada',
    morning_summary: 'Hoy',
  },
  amount: '{amount, plural, one {# punto} other {# puntos}}',
  named_amount: '{amount, plural, one {# {one}} other {# {many}}}',
  whose: '{chore} (por {owner})',
  due: '«{chore}» es para {due}.',
  overdue: '«{chore}» era para {due}.',
  others_overdue: '{member} va con retraso en «{chore}», que era para {due}.',
  claim_waiting: '{member} ha marcado «{chore}».',
  approved: '{by} ha aprobado «{chore}»{paid, select, true {: {amount} para {payee}} other {}}.',
  disapproved: '{by} dice «todavía no» a «{chore}»{noted, select, true {: {note}} other {.}}',
  missed:
    '«{chore}» se quedó sin hacer{run, plural, one {} other {, # veces seguidas}}.{paid, select, true { Cuesta {amount}.} other {}}',
  needs_attention: '{member} ha dejado «{chore}» sin hacer {run, number} veces seguidas.',
  taken_over:
    '{exchange, select, true {{member} le devuelve el favor a {owner} con «{chore}».} other {{member} releva a {owner} en «{chore}».}}',
  swap_offered:
    '{member} propone un intercambio: tú harías «{chore}» {day} y {member} haría «{for_chore_name}» {for_day}. Responde en la app, en Turnos.',
  swap_answered:
    '{asked} ha {answer, select, agreed {aceptado} other {rechazado}} tu intercambio de «{chore}» ({day}).',
  handed_back: '«{chore}» vuelve a ser de {owner}; {member} ya no la hace.',
  pause_request:
    '{dated, select, true {{member} pide ausentarse hasta {until}.} other {{member} pide ausentarse por ahora.}}',
  pause_request_from: '{member} pide ausentarse. Desde: {from}.{dated, select, true { Hasta: {until}.} other {}}',
  pause_answered: '{granted, select, true {{by} ha aceptado tu ausencia.} other {{by} ha rechazado tu ausencia.}}',
  reward_request: '{member} pide «{reward}»{paid, select, true { ({amount})} other {}}.',
  reward_approved:
    '{how, select, grant {{by} te ha dado «{reward}»} other {{by} dice que sí a «{reward}»}}{paid, select, true { (−{amount})} other {}}.',
  reward_disapproved: '{by} dice que no a «{reward}»{noted, select, true {: {note}} other {.}}',
  reward_released: '«{reward}» ya no está disponible, así que tu petición se ha anulado. No te ha costado nada.',
  adjusted: '{by} te ha {gain, select, true {dado} other {quitado}} {amount}{noted, select, true {: {note}} other {.}}',
  preset:
    '{gain, select, true {Una bonificación de {by}: {preset} (+{amount}).} other {Una penalización de {by}: {preset} (−{amount}).}}',
  paid_out:
    '{by} te ha pagado {money}{as_money, select, true {} other { por {amount}}}{noted, select, true {: {note}} other {.}}',
  reversed:
    '{by} ha anulado {source, select, payout {un pago} manual {un cambio en tu saldo} other {«{cause}»}}{paid, select, true { ({gain, select, true {+} other {−}}{amount})} other {}}.',
  goal_won: 'Has {renewal, select, true {mantenido} other {logrado}} «{goal}».',
  prize: 'Tu recompensa: {prizes}.',
  day_item: '{chore} (para {due})',
  day: 'Hoy: {chores}.',
  day_claims: '{count, plural, one {Hay # tarea} other {Hay # tareas}} por revisar.',
  more: 'Y {count, number} más en la app.',
  terms: {
    deadline:
      'Si se hace para {until}, {amount} {points, plural, one {es} other {son}} para {owner}; después, para {member}.',
    undated: 'Se haga cuando se haga, {amount} {points, plural, one {es} other {son}} para {owner}.',
    late: 'Ya va con retraso, así que {amount} {points, plural, one {es} other {son}} para {member}.',
    due: 'Es para {until}.',
    uncounted: 'Devolver el favor no gasta ningún relevo.',
    left: 'Relevos que quedan esta semana: {member} {taker_left, number}, {owner} {owner_left, number}.',
  },
  button: {
    confirm_call: 'Sí',
    decline_call: 'No',
    approve: 'Aprobar',
    disapprove: 'Todavía no',
    claim: 'Hecho',
    grant: 'Sí',
    decline: 'No',
  },
};

export const inbox: Translation<typeof english.inbox> = {
  quiet_hours: 'En espera: horas de silencio hasta {until}.',
  focus: 'En espera: no molestar hasta {until}.',
  home_focus: 'En espera: no molestar, según Home Assistant.',
  budget: 'En espera: se agotaron las interrupciones de hoy.',
  reserved: 'En espera: las interrupciones que quedan hoy se reservan para los recordatorios.',
  stale: 'No se envió: quedó desfasado antes de salir.',
  muted: 'No se envió: este tipo está desactivado.',
};
