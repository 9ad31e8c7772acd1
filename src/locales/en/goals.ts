export const goalHistory = {
  goal_added: '{by} added the goal “{goal_name}”.',
  goal_edited: '{by} changed the goal “{goal_name}”.',
  goal_removed: '{by} deleted the goal “{goal_name}”.',
  goal_won:
    '{member} {imported, select, true {had already reached} other {{renewal, select, true {kept up} other {reached}}}} “{goal_name}”.',
  goal_progress_imported: '{member}’s progress towards “{goal_name}” was brought in.',
  goal_taken_back:
    '{by_hand, select, true {{by} took away {member}’s “{goal_name}”.} other {{member}’s “{goal_name}” was taken back.}}',
  goal_allowed: '{by} let {member} have “{goal_name}” again.',
  goal_upkeep_changed:
    '{status, select, grace {{member} has a few more days to keep “{goal_name}”.} demoted {{member} did not keep up “{goal_name}”.} other {{member} holds “{goal_name}” again.}}',
  goal_day_ended: 'The day was noted for goals.',
} as const;

export const goalOperationSummaries = {
  add_goal: 'Add a goal',
  add_goals: 'Add several goals, such as a ladder of ranks',
  edit_goal: 'Change a goal',
  remove_goal: 'Delete a goal',
  take_award: 'Take an award away, with its prize',
  allow_award: 'Undo taking an award away',
  list_goals: 'List the goals, with everyone’s progress, rank and awards',
  list_goal_choices: 'List ready-made goals',
  preview_goal: 'Check a goal and put it into words, without saving it',
} as const;

export const goals = {
  sentence: '{task}{together, select, true { together} other {}}{window}.',
  tasks: {
    points: 'Earn {amount}',
    chore_points: 'Earn {amount} from {chosen, select, true {{chores}} other {chores}}',
    completions:
      '{chosen, select, true {Do {chores} {count, plural, one {once} other {# times}}} other {Do {count, plural, one {a chore} other {# chores}}}}',
    good_days: 'Do {rule}, on {count, plural, one {one day} other {# days}}',
    good_day_run: 'Do {rule}, {count, plural, one {on one day} other {# days in a row}}',
    perfect: 'Do {rule}, every day',
    chore_streak:
      'Do {chosen, select, true {{chores}} other {the same chore}} {count, plural, one {once} other {# times in a row}}',
    awards: 'Win “{other}” {count, plural, one {once} other {# times}}',
  },
  rules: {
    all: '{chosen, select, true {{chores}{due_only, select, true { whenever due} other {}}} other {every chore{due_only, select, true { that is due} other {}}}}',
    percent:
      'at least {percent}% of {chosen, select, true {{chores}} other {the chores{due_only, select, true { that are due} other {}}}}',
    at_least:
      'at least {chosen, select, true {{at_least} of {chores}} other {{at_least, plural, one {one chore} other {# different chores}}}}',
    none_late: '{what} with nothing late',
  },
  quoted: '“{name}”',
  numbered: '{name} {number}',
  deleted_chores: 'a deleted chore',
  periods: {
    day: 'one day',
    week: 'a week',
    fortnight: 'a fortnight',
    month: 'a month',
    quarter: 'a quarter',
    year: 'a year',
    d: '{count, plural, one {one day} other {# days}}',
    w: '{count, plural, one {a week} other {# weeks}}',
    mo: '{count, plural, one {a month} other {# months}}',
  },
  windows: {
    within: ' in {period}',
    throughout: ' for {period}',
    first_day: ' on the first day of {period}',
    again: ' on {from}, and again each time {period} has passed',
    yearly: ' on {at, date, ::dMMMM}, every year',
    on: ' on {from}',
    between: ' from {from} to {until}',
    from: ', starting on {from}',
    through: ' until {until}',
    until: ' by {until}',
  },
  prize: '{together, select, true {Everyone gets} other {Wins}} {things}.',
  cost: 'Costs {amount}.',
  multiplier: 'Chores pay ×{multiplier, number}.',
  upkeep: 'To keep it, earn {amount} in {period}.',
  progress: {
    amount: '{progress, number} of {amount}',
    completions: '{progress} of {threshold, plural, one {# chore} other {# chores}}',
    good_days: '{progress} of {threshold, plural, one {# day} other {# days}}',
    good_day_run: '{progress} of {threshold, plural, one {# day} other {# days in a row}}',
    perfect:
      '{progress, plural, =0 {No day missed so far} one {# good day, none missed} other {# good days, none missed}}',
    chore_streak: '{progress} of {threshold} in a row',
    awards: '{progress} of {threshold, plural, one {# time} other {# times}}',
    won: 'Won',
    spoilt: 'Not this time',
    taken_away: 'Taken away',
    not_begun: 'Starts on {day}',
    over: 'Ended on {day}',
  },
  ranks: {
    next: '{amount} to {name}',
    top: 'At the top',
    barred: 'No rank left to reach',
    active: '{progress, number} of {amount} by {day} to keep {name}',
    grace: 'Last chance: {progress, number} of {amount} by {day} to keep {name}',
    demoted: '{progress, number} of {amount} by {day} to win back {name}',
  },
  choices: {
    ladder: { title: 'Rank ladder', hint: 'Bronze, Silver, Gold and Diamond. Each rank makes chores pay more.' },
    perfect_week: {
      title: 'Perfect week',
      hint: 'Everything done, Monday to Sunday. Free days do not count against it.',
    },
    streak: { title: 'Ten-day streak', hint: 'Everything done, ten days in a row. Holidays do not break it.' },
    birthday: { title: 'Birthday', hint: 'A treat for doing just one chore on the day, every year.' },
    family: { title: 'Family goal', hint: 'Everyone’s chores add up to one target each month.' },
    quest: { title: 'Weekly quest', hint: 'So much earned from chores between Monday and Sunday.' },
    challenge: { title: 'Challenge', hint: 'So many chores between two dates, just once.' },
    habit: { title: 'Good habit', hint: 'The same chore twenty times in a row, however often it is due.' },
    busy_day: { title: 'Busy day', hint: 'A little extra for so many chores in one day.' },
    hundred: { title: 'The first hundred', hint: 'Once, for the hundredth chore.' },
  },
  ladder: { bronze: 'Bronze', silver: 'Silver', gold: 'Gold', diamond: 'Diamond' },
} as const;
