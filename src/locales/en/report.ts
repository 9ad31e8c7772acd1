/** The weekly report, as a message. */
export const report = {
  lead: '{from, date, ::dMMM} to {to, date, ::dMMM}: {whose, select, household {together you} own {you} other {{member}}} did {count, plural, =0 {no chores} one {# chore} other {# chores}}.',
  effort: 'That is about {time} of work.',
  minutes: '{minutes, plural, one {# minute} other {# minutes}}',
  hours: '{hours, plural, one {# hour} other {# hours}}',
  before: 'The week before, it was {count, plural, one {# chore} other {# chores}}.',
  line: '{member}: {figures}.',
  done: '{count, number} done',
  late: '{count, number} of them late',
  missed: '{count, number} missed',
  earned: '{amount} earned',
  spent: '{amount} spent',
  rewards: '{count, plural, one {# reward} other {# rewards}}',
  goals: '{count, plural, one {# goal} other {# goals}} reached',
  trouble: '{chore} was late or missed {count, number} times.',
} as const;
