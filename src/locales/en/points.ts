export const pointHistory = {
  points_adjusted: '{by} changed {member}’s balance.',
  preset_applied: '{by} gave {member} “{preset_name}”.',
  reward_requested: '{member} asked for {reward_name}.',
  reward_approved: '{member} got {reward_name}.',
  reward_disapproved: '{by} said no to {member}’s {reward_name}.',
  reward_withdrawn: '{member} no longer asks for {reward_name}.',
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

export const points = {} as const;
