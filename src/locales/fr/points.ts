import type * as english from '../en/points.ts';
import type { Translation } from '../translation.ts';

export const pointHistory: Translation<typeof english.pointHistory> = {
  points_adjusted:
    '{by} a {gain, select, true {donné} other {retiré}} {amount} à {member}{noted, select, true { : {note}} other {.}}',
  preset_applied:
    '{kind, select, bonus {{by} a donné un bonus à {member} : {preset_name} (+{amount}).} other {{by} a donné une pénalité à {member} : {preset_name} (−{amount}).}}',
  points_paid_out:
    '{by} a versé {money} à {member}{as_money, select, true {} other { pour {amount}}}{noted, select, true { : {note}} other {.}}',
  entry_reversed:
    '{by} a annulé « {what} » pour {member}{paid, select, true { ({gain, select, true {+} other {−}}{amount})} other {}}.',
  reward_requested: '{member} a demandé « {reward_name} »{paid, select, true { ({amount})} other {}}.',
  reward_approved:
    '{how, select, approve {{by} a accordé « {reward_name} » à {member}} grant {{by} a donné « {reward_name} » à {member}} prize {{member} a gagné « {reward_name} »} other {{member} a obtenu « {reward_name} »}}{paid, select, true { (−{amount})} other {}}.',
  reward_disapproved: '{by} a refusé « {reward_name} » à {member}{noted, select, true { : {note}} other {.}}',
  reward_withdrawn: '{member} ne demande plus « {reward_name} ».',
  reward_released:
    'La demande de « {reward_name} » faite par {member} est annulée{cause, select, removed { : cette récompense n’est plus proposée} out_of_stock { : il n’en reste plus} other {}}.',
  saving_started: '{member} économise pour « {reward_name} ».',
  saving_stopped: '{member} n’économise plus pour « {reward_name} ».',
  reward_added:
    '{acted, select, true {{by} a ajouté la récompense « {reward_name} ».} other {La récompense « {reward_name} » a été ajoutée.}}',
  reward_edited: '{by} a modifié la récompense « {reward_name} ».',
  reward_removed: '{by} a supprimé la récompense « {reward_name} ».',
  preset_added:
    '{acted, select, true {{by} a ajouté {kind, select, bonus {le bonus} other {la pénalité}} « {preset_name} ».} other {{kind, select, bonus {Le bonus « {preset_name} » a été ajouté.} other {La pénalité « {preset_name} » a été ajoutée.}}}}',
  preset_edited: '{by} a modifié {kind, select, bonus {le bonus} other {la pénalité}} « {preset_name} ».',
  preset_removed: '{by} a supprimé {kind, select, bonus {le bonus} other {la pénalité}} « {preset_name} ».',
};
