import type { MessageCatalogue } from '../message-catalogue.ts';
import { homeMessages } from './home-messages.ts';
import { report } from './report.ts';

/** Spanish, model-translated. */
export const es: MessageCatalogue = {
  report,
  home_messages: homeMessages,
  times: {
    time: '{at, time, short}',
    day: '{day, select, today {hoy} tomorrow {mañana} yesterday {ayer} weekday {{at, date, ::EEEE}} date {{at, date, ::dMMMM}} other {{at, date, ::dMMMMy}}}',
    end_of: '{day}, al acabar el día',
    day_and_time: '{day}, {time}',
  },
  messages: {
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
      reward_request: 'Pide una recompensa',
      reward_answered: 'Recompensa',
      points_changed: 'Tu saldo',
      goal_won: 'Meta alcanzada',
      weekly_report: 'La semana pasada',
      morning_summary: 'Hoy',
    },
    amount: '{amount, plural, one {# punto} other {# puntos}}',
    named_amount: '{amount, plural, one {# {one}} other {# {many}}}',
    whose: '{chore} por {owner}',
    due: '{chore} vence: {due}.',
    overdue: '{chore} venció: {due}.',
    others_overdue: '{member} va con retraso en {chore}, que venció: {due}.',
    claim_waiting: '{member} ha marcado {chore}.',
    approved: '{by} ha aprobado {chore}{paid, select, true {: {amount} para {payee}} other {}}.',
    disapproved: '{by} dice «todavía no» a {chore}{noted, select, true {: {note}} other {.}}',
    missed:
      '{chore} se quedó sin hacer{run, plural, one {} other {, # veces seguidas}}.{paid, select, true { Cuesta {amount}.} other {}}',
    needs_attention: '{member} ha dejado {chore} sin hacer {run, number} veces seguidas.',
    taken_over:
      '{exchange, select, true {{member} hace {chore} por {owner} a cambio.} other {{member} releva a {owner} en {chore}.}}',
    swap_offered:
      '{member} propone un cambio: tú harías {chore} el {day} y {member} haría {for_chore_name} el {for_day}. Responde en la app, en «Rota».',
    swap_answered: '{asked} ha {answer, select, agreed {aceptado} other {rechazado}} tu cambio de {chore} del {day}.',
    handed_back: '{chore} vuelve a ser de {owner}; {member} ya no lo hace.',
    pause_request:
      '{dated, select, true {{member} pide ausentarse. Hasta: {until}.} other {{member} pide ausentarse por ahora.}}',
    pause_answered: '{granted, select, true {{by} ha aceptado tu ausencia.} other {{by} ha rechazado tu ausencia.}}',
    reward_request: '{member} pide {reward}{paid, select, true { ({amount})} other {}}.',
    reward_approved:
      '{how, select, grant {{by} te ha dado {reward}} other {{by} dice que sí a {reward}}}{paid, select, true { (−{amount})} other {}}.',
    reward_disapproved: '{by} dice que no a {reward}{noted, select, true {: {note}} other {.}}',
    reward_released: '{reward} ya no está disponible, así que tu petición se ha anulado. No te ha costado nada.',
    adjusted:
      '{by} te ha {gain, select, true {dado} other {quitado}} {amount}{noted, select, true {: {note}} other {.}}',
    preset:
      '{gain, select, true {Una bonificación de {by}: {preset} (+{amount}).} other {Una penalización de {by}: {preset} (−{amount}).}}',
    paid_out:
      '{by} te ha pagado {money}{as_money, select, true {} other { por {amount}}}{noted, select, true {: {note}} other {.}}',
    reversed:
      '{by} ha deshecho {source, select, payout {un pago} manual {un cambio en tu saldo} other {«{cause}»}}{paid, select, true { ({gain, select, true {+} other {−}}{amount})} other {}}.',
    goal_won: 'Has {renewal, select, true {mantenido} other {alcanzado}} «{goal}».',
    prize: 'Tu premio: {prizes}.',
    day_item: '{chore} ({due})',
    day: 'Hoy: {chores}.',
    day_claims: '{count, plural, one {Hay # tarea} other {Hay # tareas}} por revisar.',
    more: 'Y {count, number} más en la app.',
    terms: {
      deadline: '{owner} se lleva {amount} si se hace a tiempo ({until}); después, {member}.',
      undated: '{owner} se lleva {amount}, se haga cuando se haga.',
      late: 'Ya va con retraso, así que {member} se lleva {amount}.',
      due: 'Vence: {until}.',
      uncounted: 'Un favor a cambio no cuenta.',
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
  },
};
