/** What Pitchin says unprompted. `{amount}` is worded in the household's currency, and only if `{paid}` is true. */
export const messages = {
  title: {
    reminder: 'Reminder',
    due_window: 'Coming up',
    overdue: 'Still to do',
    claim_waiting: 'Waiting to be checked',
    approved: 'Approved',
    disapproved: 'Not yet',
    missed: 'Missed',
    needs_attention: 'Might need a hand',
    takeover: 'Taken over',
    handed_back: 'Handed back',
    lights_off: 'Lights off',
    appliance_done: 'Finished',
    confirm_call: 'The house asks',
    call_failed: 'That did not work',
    pause_request: 'Asking for time off',
    pause_answered: 'Time off',
    reward_request: 'Asking for a reward',
    reward_answered: 'Reward',
    points_changed: 'Your balance',
    goal_won: 'Goal reached',
    weekly_report: 'Last week',
    morning_summary: 'Today',
  },
  amount: '{amount, plural, one {# point} other {# points}}',
  named_amount: '{amount, plural, one {# {one}} other {# {many}}}',
  whose: '{chore} for {owner}',
  due: '{chore} is due by {due}.',
  overdue: '{chore} was due by {due}.',
  others_overdue: '{member} is late with {chore}, which was due by {due}.',
  claim_waiting: '{member} ticked off {chore}.',
  approved: '{by} approved {chore}{paid, select, true {: {amount} for {payee}} other {}}.',
  disapproved: '{by} said “not yet” to {chore}{noted, select, true {: {note}} other {.}}',
  missed:
    '{chore} was missed{run, plural, one {} other {, # times in a row}}.{paid, select, true { That costs {amount}.} other {}}',
  needs_attention: '{member} has missed {chore} {run, number} times in a row.',
  taken_over:
    '{exchange, select, true {{member} is doing {chore} for {owner} in return.} other {{member} has taken over {chore} from {owner}.}}',
  swap_offered:
    '{member} asks to swap: you would do {chore} on {day}, and they your {for_chore_name} on {for_day}. Answer in the app, under Rota.',
  swap_answered: '{answer, select, agreed {{asked} agreed} other {{asked} said no}} to your swap of {chore} on {day}.',
  handed_back: '{chore} is {owner}’s again; {member} is no longer doing it.',
  pause_request:
    '{dated, select, true {{member} asks to be away until {until}.} other {{member} asks to be away for now.}}',
  pause_request_from: '{member} asks to be away from {from}{dated, select, true { until {until}} other {}}.',
  pause_answered: '{granted, select, true {{by} agreed to your time away.} other {{by} said no to your time away.}}',
  reward_request: '{member} asks for {reward}{paid, select, true { ({amount})} other {}}.',
  reward_approved:
    '{how, select, grant {{by} gave you {reward}} other {{by} said yes to {reward}}}{paid, select, true { (−{amount})} other {}}.',
  reward_disapproved: '{by} said no to {reward}{noted, select, true {: {note}} other {.}}',
  reward_released: '{reward} is no longer available, so your request was dropped. It cost you nothing.',
  adjusted:
    '{gain, select, true {{by} gave you {amount}} other {{by} took {amount} from you}}{noted, select, true {: {note}} other {.}}',
  preset:
    '{gain, select, true {A bonus from {by}: {preset} (+{amount}).} other {A penalty from {by}: {preset} (−{amount}).}}',
  paid_out:
    '{by} paid you {money}{as_money, select, true {} other { for {amount}}}{noted, select, true {: {note}} other {.}}',
  reversed:
    '{by} undid {source, select, payout {a payout} manual {a change to your balance} other {“{cause}”}}{paid, select, true { ({gain, select, true {+} other {−}}{amount})} other {}}.',
  goal_won: 'You {renewal, select, true {kept up} other {reached}} “{goal}”.',
  prize: 'Your prize: {prizes}.',
  day_item: '{chore} by {due}',
  day: 'Today: {chores}.',
  day_claims: '{count, plural, one {# thing is} other {# things are}} waiting to be checked.',
  more: 'And {count, number} more in the app.',
  terms: {
    deadline:
      '{owner} gets {points, plural, one {{amount}} other {the {amount}}} if it is done before {until}; after that, {member} does.',
    undated: '{owner} gets {points, plural, one {{amount}} other {the {amount}}}, whenever it is done.',
    late: 'It is already late, so {member} gets {points, plural, one {{amount}} other {the {amount}}}.',
    due: 'It is due by {until}.',
    uncounted: 'A favour in return is not counted.',
    left: 'Takeovers left this week: {member} {taker_left, number}, {owner} {owner_left, number}.',
  },
  button: {
    confirm_call: 'Yes',
    decline_call: 'No',
    approve: 'Approve',
    disapprove: 'Not yet',
    claim: 'Done',
    grant: 'Yes',
    decline: 'No',
  },
} as const;

export const inbox = {
  quiet_hours: 'Waiting: quiet hours until {until}.',
  focus: 'Waiting: focusing until {until}.',
  home_focus: 'Waiting: focusing, says Home Assistant.',
  budget: 'Waiting: today’s interruptions are used up.',
  reserved: 'Waiting: what is left of today’s interruptions is set aside for reminders.',
  stale: 'Not sent: it was out of date before it could go.',
  muted: 'Not sent: this kind is switched off.',
} as const;
