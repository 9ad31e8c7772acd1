import type * as english from '../en/points.ts';
import type { Translation } from '../translation.ts';

export const pointHistory: Translation<typeof english.pointHistory> = {
  points_adjusted:
    '{gain, select, true {{by} le dio {amount} a {member}} other {{by} le quitó {amount} a {member}}}{noted, select, true {: {note}} other {.}}',
  preset_applied:
    '{kind, select, bonus {{by} le dio una bonificación a {member}: {preset_name} (+{amount}).} other {{by} le puso una penalización a {member}: {preset_name} (−{amount}).}}',
  points_paid_out:
    '{by} le pagó {money} a {member}{as_money, select, true {} other { por {amount}}}{noted, select, true {: {note}} other {.}}',
  entry_reversed:
    '{by} le anuló «{what}» a {member}{paid, select, true { ({gain, select, true {+} other {−}}{amount})} other {}}.',
  reward_requested: '{member} pidió «{reward_name}»{paid, select, true { ({amount})} other {}}.',
  reward_approved:
    '{how, select, approve {{by} aprobó «{reward_name}» para {member}} grant {{by} le dio «{reward_name}» a {member}} prize {{member} recibió «{reward_name}» como recompensa} other {{member} canjeó «{reward_name}»}}{paid, select, true { (−{amount})} other {}}.',
  reward_disapproved: '{by} dijo que no a «{reward_name}» para {member}{noted, select, true {: {note}} other {.}}',
  reward_withdrawn: '{member} ya no pide «{reward_name}».',
  reward_released:
    'Se anuló la petición de «{reward_name}» de {member}{cause, select, removed {: ya no se ofrece} out_of_stock {: se agotó} other {}}.',
  saving_started: '{member} está ahorrando para «{reward_name}».',
  saving_stopped: '{member} dejó de ahorrar para «{reward_name}».',
  reward_added:
    '{acted, select, true {{by} añadió el premio «{reward_name}».} other {Se añadió el premio «{reward_name}».}}',
  reward_edited: '{by} cambió el premio «{reward_name}».',
  reward_removed: '{by} eliminó el premio «{reward_name}».',
  preset_added:
    '{acted, select, true {{by} añadió} other {Se añadió}} la {kind, select, bonus {bonificación} other {penalización}} «{preset_name}».',
  preset_edited: '{by} cambió la {kind, select, bonus {bonificación} other {penalización}} «{preset_name}».',
  preset_removed: '{by} eliminó la {kind, select, bonus {bonificación} other {penalización}} «{preset_name}».',
};
