export const pointHistory = {
  points_adjusted:
    '{gain, select, true {{by} gave {member} {amount}} other {{by} took {amount} from {member}}}{noted, select, true {: {note}} other {.}}',
  preset_applied:
    '{kind, select, bonus {{by} gave {member} a bonus: {preset_name} (+{amount}).} other {{by} gave {member} a penalty: {preset_name} (−{amount}).}}',
  points_paid_out:
    '{by} paid {member} {money}{as_money, select, true {} other { for {amount}}}{noted, select, true {: {note}} other {.}}',
  entry_reversed:
    '{by} undid “{what}” for {member}{paid, select, true { ({gain, select, true {+} other {−}}{amount})} other {}}.',
  reward_requested: '{member} asked for {reward_name}{paid, select, true { ({amount})} other {}}.',
  reward_approved:
    '{how, select, approve {{by} approved {reward_name} for {member}} grant {{by} gave {reward_name} to {member}} prize {{member} got {reward_name} as a prize} other {{member} got {reward_name}}}{paid, select, true { (−{amount})} other {}}.',
  reward_disapproved: '{by} said no to {reward_name} for {member}{noted, select, true {: {note}} other {.}}',
  reward_withdrawn: '{member} no longer asks for {reward_name}.',
  reward_released:
    '{member}’s request for {reward_name} was dropped{cause, select, removed {: it is no longer offered} out_of_stock {: there is none left} other {}}.',
  saving_started: '{member} is saving for {reward_name}.',
  saving_stopped: '{member} stopped saving for {reward_name}.',
  reward_added:
    '{acted, select, true {{by} added the reward {reward_name}.} other {The reward {reward_name} was added.}}',
  reward_edited: '{by} changed the reward {reward_name}.',
  reward_removed: '{by} deleted the reward {reward_name}.',
  preset_added:
    '{acted, select, true {{by} added the {kind, select, bonus {bonus} other {penalty}} {preset_name}.} other {The {kind, select, bonus {bonus} other {penalty}} {preset_name} was added.}}',
  preset_edited: '{by} changed the {kind, select, bonus {bonus} other {penalty}} {preset_name}.',
  preset_removed: '{by} deleted the {kind, select, bonus {bonus} other {penalty}} {preset_name}.',
} as const;

export const pointOperationSummaries = {
  adjust: 'Add or remove points, even below zero',
  apply: 'Give a member one of the household’s bonuses or penalties',
  pay_out: 'Record that points were paid out as pocket money',
  save_for: 'Choose the reward that a member is saving for, or none',
  reverse: 'Undo a ledger entry with one that reverses it',
  redeem: 'Ask for a reward, which holds its cost and one of its stock',
  approve_reward: 'Spend what a member’s oldest request for a reward holds, or the one named',
  disapprove_reward: 'Say no to a request for a reward, or withdraw one’s own',
  grant_reward: 'Give a reward that was not asked for, at its cost or another',
  add_reward: 'Add a reward',
  edit_reward: 'Change a reward; waiting requests keep their price',
  remove_reward: 'Delete a reward, and release its requests',
  add_preset: 'Add a bonus or a penalty',
  edit_preset: 'Change a bonus or a penalty',
  remove_preset: 'Delete a bonus or a penalty',
  get_shop: 'Rewards with each member’s price, bonuses, penalties and waiting requests',
} as const;
