/** What Pitchin says unprompted. `{points}` is 0 where the household hides points. */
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
  approved: '{by} approved {chore}{points, plural, =0 {} one {: # point for {payee}} other {: # points for {payee}}}.',
  disapproved: '{by} said “not yet” to {chore}{noted, select, true {: {note}} other {.}}',
  missed:
    '{chore} was missed{run, plural, one {} other {, # times in a row}}.{points, plural, =0 {} one { That costs # point.} other { That costs # points.}}',
  needs_attention: '{member} has missed {chore} {run, number} times in a row.',
  taken_over:
    '{exchange, select, true {{member} is doing {chore} for {owner} in return.} other {{member} has taken over {chore} from {owner}.}}',
  handed_back: '{chore} is {owner}’s again; {member} is no longer doing it.',
  pause_request:
    '{dated, select, true {{member} asks to be away until {until}.} other {{member} asks to be away for now.}}',
  pause_answered: '{granted, select, true {{by} agreed to your time away.} other {{by} said no to your time away.}}',
  day_item: '{chore} by {due}',
  day: 'Today: {chores}.',
  day_claims: '{count, plural, one {# thing is} other {# things are}} waiting to be checked.',
  more: 'And {count, number} more in the app.',
  terms: {
    deadline:
      '{owner} gets {points, plural, one {the point} other {the # points}} if it is done before {until}; after that, {member} does.',
    undated: '{owner} gets {points, plural, one {the point} other {the # points}}, whenever it is done.',
    late: 'It is already late, so {member} gets {points, plural, one {the point} other {the # points}}.',
    due: 'It is due by {until}.',
    uncounted: 'A favour in return is not counted.',
    left: 'Takeovers left this week: {member} {taker_left, number}, {owner} {owner_left, number}.',
  },
  button: { approve: 'Approve', disapprove: 'Not yet', claim: 'Done', grant: 'Yes', decline: 'No' },
} as const;

export const inbox = {
  quiet_hours: 'Waiting: quiet hours until {until}.',
  focus: 'Waiting: focusing until {until}.',
  budget: 'Waiting: today’s interruptions are used up.',
  reserved: 'Waiting: what is left of today’s interruptions is set aside for reminders.',
  stale: 'Not sent: it was out of date before it could go.',
  muted: 'Not sent: this kind is switched off.',
} as const;
