import type * as english from '../en/history.ts';
import type { Translation } from '../translation.ts';
import { goalHistory } from './goals.ts';
import { homeHistory } from './home.ts';
import { pointHistory } from './points.ts';

export const history: Translation<typeof english.history> = {
  household_created: 'Se creó el hogar.',
  household_configured: '{by} cambió los ajustes del hogar.',
  time_zone_changed: 'La zona horaria pasó de {from} a {to}.',
  backup_restored: 'El hogar se restauró desde una copia, tal como estaba {from}.',
  clock_rewound: 'El hogar volvió a la hora real desde {from}.',
  member_added: '{member} se unió al hogar.',
  balance_opened: '{member} empezó {gain, select, true {con} other {debiendo}} {amount}.',
  posting_imported: '{member} {gain, select, true {recibió} other {entregó}} {amount}: {what}.',
  totals_imported: 'Se importaron los totales de {member}.',
  chore_totals_imported: 'Se importaron los totales de {member} en «{chore}».',
  member_edited: '{by} cambió los datos de {member}.',
  member_removed: '{member} dejó el hogar.',
  member_erased: 'Se borraron los datos personales de un miembro.',
  member_paused: '{dated, select, true {{member} está ausente hasta {until}.} other {{member} está ausente.}}',
  member_resumed: '{member} volvió.',
  occurrence_changed:
    '{whose}, prevista para {occurrence}, {skip, select, true {se salta} other {{moved, select, true {queda para {due}} other {sigue a su hora}}{given, select, true { y le toca a {to}} other {}}}}.',
  swap_offered: '{member} propuso a {asked} cambiar «{chore}» ({day}) por «{for_chore_name}» ({for_day}).',
  swap_answered:
    '{answer, select, agreed {{member} y {asked} cambiaron} declined {{asked} no aceptó cambiar} other {{member} ya no propone cambiar}} «{chore}» ({day}) por «{for_chore_name}» ({for_day}).',
  pause_booked:
    '{member} {some, select, true {no tendrá que hacer {chores}} other {estará ausente}} desde {from}{dated, select, true { hasta {until}} other {}}.',
  pause_cancelled: '{by} canceló la ausencia de {member} prevista desde {from}.',
  pause_backdated: '{member} estuvo ausente desde {from} hasta {until}.',
  chores_paused: '{member} no tiene que hacer {chores}.',
  chores_resumed: '{member} vuelve a hacer {chores}.',
  season_changed: '«{chore}» {in_season, select, true {vuelve a estar en temporada} other {está fuera de temporada}}.',
  share_covered: '{member} {ended, select, true {ya no suple} other {suple}} a {absent} en «{chore}».',
  pause_requested:
    '{member} pidió una ausencia{later, select, true { desde {from}} other {}}{dated, select, true { hasta {until}} other {}}.',
  pause_answered:
    '{granted, select, true {{by} aceptó la ausencia de {member}.} other {{self, select, true {{member} ya no pide una ausencia.} other {{by} dijo que no a la ausencia de {member}.}}}}',
  focus_set:
    '{dated, select, true {{member} activó «No molestar» hasta {until}.} other {{member} desactivó «No molestar».}}',
  messages_configured: '{by} cambió cómo recibe {member} los mensajes.',
  share_taken_over:
    '{exchange, select, true {{member} devolvió el favor a {owner} con «{chore}».} other {{member} relevó a {owner} en «{chore}».}}',
  share_handed_back: '«{chore}» volvió de {member} a {owner}.',
  hand_back_undone: '«{chore}» vuelve a estar en manos de {member}.',
  takeover_limit_hit: '{member} no pudo relevar a {owner} en «{chore}»: se alcanzó el límite semanal.',
  member_invited: '{by} creó un enlace de acceso para {member}.',
  sign_on_connected: '{member} conectó una cuenta externa para iniciar sesión.',
  sign_on_disconnected: '{member} desconectó una cuenta externa.',
  sign_ins_ended: '{by} cerró {count, plural, one {una sesión} other {# sesiones}} de {member}.',
  password_set: '{member} eligió una contraseña.',
  webhook_changed:
    '{how, select, added {{by} añadió el webhook «{name}».} paused {{by} pausó el webhook «{name}».} resumed {{by} reanudó el webhook «{name}».} rotated {{by} creó un secreto nuevo para el webhook «{name}».} skipped {{by} descartó lo que esperaba para el webhook «{name}».} stopped {El webhook «{name}» se detuvo porque no se le podía entregar nada.} removed {{by} quitó el webhook «{name}».} other {{by} cambió el webhook «{name}».}}',
  calendar_link_changed:
    '{by} {how, select, made {creó} other {revocó}} un enlace al calendario {personal, select, true {de {member}} other {del hogar}}.',
  token_created: '{by} creó el token de API «{name}» para {member}.',
  token_revoked: '{by} revocó el token de API «{name}» de {member}.',
  tablet_paired: 'Se vinculó la tableta de pared «{name}».',
  tablet_revoked: '{by} desvinculó la tableta de pared «{name}».',
  pin_changed: '{by} {removed, select, true {quitó} other {puso}} el PIN de {member}.',
  channel_set_up:
    '{by} configuró {channel, select, whatsapp {WhatsApp} telegram {Telegram} companion {la app de Home Assistant} other {las notificaciones}}.',
  channel_removed:
    '{by} quitó {channel, select, whatsapp {WhatsApp} telegram {Telegram} companion {la app de Home Assistant} other {las notificaciones}}.',
  channel_linked:
    '{member} conectó {channel, select, whatsapp {WhatsApp} telegram {Telegram} companion {un teléfono con la app de Home Assistant} other {un dispositivo para las notificaciones}}.',
  channel_unlinked:
    'Se desconectó el {channel, select, whatsapp {WhatsApp} telegram {Telegram} companion {teléfono} other {dispositivo}} de {member}.',
  chore_added: '{acted, select, true {{by} añadió «{chore}».} other {Se añadió «{chore}».}}',
  chore_edited: '{by} cambió «{chore}».',
  chore_removed: '{by} eliminó «{chore}».',
  chore_archived: '{by} archivó «{chore}».',
  chore_brought_back: '{by} recuperó «{chore}» del archivo.',
  step_ticked:
    '{by} {done, select, true {marcó} other {desmarcó}} «{step}» en {self, select, true {«{chore}»} other {{whose}}}.',
  due_set: '{dated, select, true {{by} dejó {whose} para {due}.} other {{by} le quitó la fecha a {whose}.}}',
  turn_set: '{by} le dio a {member} el turno de «{chore}».',
  turn_passed: 'El turno de «{chore}» pasó a {member}.',
  past_imported:
    '{member} {what, select, done {hizo} skipped {se saltó} missed {dejó sin hacer} other {recibió un «todavía no» en}} «{chore}»{paid, select, true { (+{amount})} other {}}{noted, select, true {: {note}} other {.}}',
  claim_made: '{member} marcó «{chore}».',
  claim_approved:
    '{how, select, approve {{by} aprobó {whose}} complete {{self, select, true {{member} hizo «{chore}»} other {{by} dio por hecha la tarea «{chore}» de {member}}}} stand_in {{self, select, true {{member} hizo «{chore}»} other {{by} anotó que {member} hizo «{chore}»}}} at_once {{member} hizo «{chore}»} other {{whose} se aprobó automáticamente}}{paid, select, true { (+{amount}{payee})} other {}}.',
  claim_disapproved: '{by} dijo «todavía no» a {whose}{noted, select, true {: {note}} other {.}}',
  claim_withdrawn: '{member} desmarcó «{chore}».',
  claim_carried: '{whose} seguía por revisar cuando empezó la siguiente.',
  claim_cleared: '{whose} no se revisó a tiempo y se descartó.',
  claim_revoked: '{by} deshizo {whose}{paid, select, true { (−{amount})} other {}}.',
  claim_restored: '{whose} vuelve a estar por revisar.',
  command_taken_back:
    '{by} deshizo {command, select, disapprove {el «todavía no» a} skip {el salto de} reset {el reinicio de} set_due {el cambio de fecha de} set_turn {el cambio de turno de} approve {la aprobación de} other {la marca de}} {whose}.',
  days_forgiven:
    '{by} perdonó {everyone, select, true {a todos} other {a {member}}} lo que quedó sin hacer {one_day, select, true {{first}} other {desde {first} hasta {last}}}.',
  lateness_undone: 'Al final, {member} no se retrasó con «{chore}».',
  streak_restored: 'Al final, {member} conserva su racha de {streak, number} en «{chore}».',
  round_closed:
    '{cause, select, skip {{by} saltó {whose}.} reset {{by} reinició {whose}.} other {{whose} empezó de nuevo.}}',
  round_reopened: '{whose} volvió al turno anterior.',
  share_fell_overdue: '{member} se retrasó con «{chore}».',
  share_excused: '{member} estaba ausente y no tuvo que hacer «{chore}».',
  share_spared: '«{chore}» pasó a {member} fuera de plazo, y no contará en su contra.',
  streaks_changed: '{member} en «{chore}»: racha de {streak, number} y, sin hacer, {missed_streak, number} seguidas.',
  streak_lost: 'Terminó la racha de {streak, number} de {member} en «{chore}».',
  chore_missed:
    '{member} dejó sin hacer «{chore}»{missed_streak, plural, one {} other {, # veces seguidas}}{paid, select, true { (−{amount})} other {}}.',
  miss_undone: '«{chore}» de {member} ya no cuenta como no hecha{paid, select, true { (+{amount})} other {}}.',
  ...homeHistory,
  ...pointHistory,
  ...goalHistory,
};

export const historyWords: Translation<typeof english.historyWords> = {
  whose: '«{chore}» de {member}',
  on_behalf: '{chore} (por {owner})',
  payee: ' para {member}',
  logged_later: '{sentence} Se hizo antes: {when}.',
  nobody: 'Pitchin',
  hidden: 'Algo cambió.',
};

export const ledger: Translation<typeof english.ledger> = {
  opening: 'Saldo inicial',
  manual: '{noted, select, true {{cause}} other {Cambio a mano}}',
  bonus: '{cause}',
  penalty: '{cause}',
  reward: '{cause}',
  payout: 'Paga de {money}{noted, select, true {: {cause}} other {}}',
  prize: 'Recompensa por {cause}',
  chore: '{cause}',
  missed_penalty: '{cause}: demasiadas veces sin hacer',
  reversal: '{source, select, missed_penalty {Penalización anulada: {cause}} other {Se anuló: {what}}}',
};
