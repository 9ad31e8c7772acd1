import type * as english from '../en/points.ts';
import type { Translation } from '../translation.ts';

export const pointHistory: Translation<typeof english.pointHistory> = {
  points_adjusted:
    '{by} hat {member} {amount} {gain, select, true {gegeben} other {abgezogen}}{noted, select, true {: {note}} other {.}}',
  preset_applied:
    '{kind, select, bonus {{by} hat {member} einen Bonus gegeben: {preset_name} (+{amount}).} other {{by} hat {member} etwas abgezogen: {preset_name} (−{amount}).}}',
  points_paid_out:
    '{by} hat {member} {money}{as_money, select, true {} other { für {amount}}} ausgezahlt{noted, select, true {: {note}} other {.}}',
  entry_reversed:
    '{by} hat „{what}“ bei {member} storniert{paid, select, true { ({gain, select, true {+} other {−}}{amount})} other {}}.',
  reward_requested: '{member} hat sich „{reward_name}“ gewünscht{paid, select, true { ({amount})} other {}}.',
  reward_approved:
    '{how, select, approve {{by} hat „{reward_name}“ für {member} bestätigt} grant {{by} hat {member} „{reward_name}“ gegeben} prize {{member} hat „{reward_name}“ gewonnen} other {{member} hat „{reward_name}“ eingelöst}}{paid, select, true { (−{amount})} other {}}.',
  reward_disapproved: '{by} hat „{reward_name}“ für {member} abgelehnt{noted, select, true {: {note}} other {.}}',
  reward_withdrawn: '{member} wünscht sich „{reward_name}“ nicht mehr.',
  reward_released:
    'Der Wunsch von {member} nach „{reward_name}“ entfällt{cause, select, removed {: Das gibt es nicht mehr} out_of_stock {: Es ist nichts mehr da} other {}}.',
  saving_started: '{member} spart auf „{reward_name}“.',
  saving_stopped: '{member} spart nicht mehr auf „{reward_name}“.',
  reward_added:
    '{acted, select, true {{by} hat die Belohnung „{reward_name}“ angelegt.} other {Die Belohnung „{reward_name}“ wurde angelegt.}}',
  reward_edited: '{by} hat die Belohnung „{reward_name}“ geändert.',
  reward_removed: '{by} hat die Belohnung „{reward_name}“ gelöscht.',
  preset_added:
    '{acted, select, true {{by} hat den {kind, select, bonus {Bonus} other {Abzug}} „{preset_name}“ angelegt.} other {Der {kind, select, bonus {Bonus} other {Abzug}} „{preset_name}“ wurde angelegt.}}',
  preset_edited: '{by} hat den {kind, select, bonus {Bonus} other {Abzug}} „{preset_name}“ geändert.',
  preset_removed: '{by} hat den {kind, select, bonus {Bonus} other {Abzug}} „{preset_name}“ gelöscht.',
};
