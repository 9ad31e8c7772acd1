const where = {
  line: 'Line {line}: {cause}',
  chore: 'Chore “{chore}”: {cause}',
  line_and_chore: 'Line {line}, chore “{chore}”: {cause}',
} as const;

const problems = {
  empty: 'The file is empty.',
  too_large: 'The file is larger than {limit, number} MB, which is the most that Pitchin reads.',
  yaml_too_large: 'The file is larger than {limit, number} MB, which is the most that Pitchin reads as YAML.',
  yaml_too_long: 'The file has more keys and values than Pitchin reads as YAML: save it as JSON.',
  json_too_long: 'The file has more than {limit, number} values, which is the most that Pitchin reads.',
  json_too_many_keys: 'The file has more than {limit, number} different keys, which is the most that Pitchin reads.',
  large_and_no_export:
    'The file is larger than {limit, number} MB and does not begin as a Pitchin export does. No other text file may be so large.',
  not_text: 'This is not a text file: Pitchin reads YAML, JSON and CSV.',
  damaged_text: 'The text is damaged, or mixes two encodings: save the file again as UTF-8.',
  cut_short: 'The JSON stops before it is complete, so the file was probably cut short.',
  bad_json: 'This is not valid JSON at “{near}”: look for a missing or extra comma, quote or bracket.',
  bad_yaml:
    'This is not valid YAML at “{near}”{cause, select, tab {: indent with spaces, not tabs} indent {: check the indentation, and that every bracket is closed} colon {: check the indentation, and put text that contains a colon in quotes} missing {: a quote, bracket, comma, dash or colon is missing} quote {: put text that starts with a symbol in quotes} fence {: remove the lines of backticks} comment {: remove this comment} no_break_space {: the line has a no-break space where a plain one belongs} other {}}.',
  duplicate_key: '“{name}” is given twice in the same place.',
  bad_key: 'A key must be plain text, not a list or a set of keys and values.',
  too_deep: 'The file is nested more than {limit, number} levels deep.',
  alias_bomb: 'The file’s aliases (*name) repeat too much, or refer to themselves.',
  unknown_alias: '“*{name}” refers to an anchor that is not defined above it: if it is text, put it in quotes.',
  not_keys: 'The file must hold a set of keys and values, such as “members” and “chores”.',
  not_a_number: '“{setting}” must be a plain number such as 12.5, with no quotes or commas, not “{value}”.',
  wrong_entry:
    'Each entry of “{setting}” must be {expected, select, string {text} number {a number} array {a list} other {a set of keys and values}}.',

  unrecognised:
    'This is not a household file, a Pitchin export, a spreadsheet of chores, or a file from KidsChores, ChoreOps, Donetick or Grocy.',
  several_documents: 'The file holds {count, number} documents, separated by “---”, and an import takes exactly one.',
  no_time_zone: 'The file does not say which time zone the household is in: pass one, as in --time-zone Europe/Berlin.',
  newer_export:
    'This export is in format {version, number}, and this Pitchin reads up to format {known, number}: update Pitchin first.',
  edited_export:
    '“{setting}” was edited and no longer agrees with the export’s “state”: undo the edit, or delete the “state” key to import the file as a fresh household, without its history.',
  dangling_id: 'The export is damaged: “{setting}” refers to “{id}”, which is not in it.',
  repeated_id: 'The export is damaged: “{setting}” has “{id}” twice.',
  out_of_sequence:
    'The export is damaged: “{setting}” has an entry numbered {sequence, number}, which is out of order.',
  wrong_balance:
    'The export is damaged: {name} has {balance, number} points, but their ledger adds up to {sum, number}.',
  wrong_holds: 'The export is damaged: more of “{name}” is asked for than is in stock.',
  no_admin: 'The export is damaged: its household has no admin.',
  device_diagnostics:
    'These are the diagnostics of one person’s device: use “Download diagnostics” on the integration itself, which covers the whole household.',
  fragment:
    'This holds only badges and achievements, with no people or chores: import the integration’s backup, storage file or diagnostics instead.',
  unknown_database:
    'This SQLite database is neither Donetick’s nor Grocy’s. If its program is running, stop it and copy the file again.',
  damaged_database: 'The database is damaged or cut short: stop its program, and copy the file again.',
  database_too_large:
    'The database has more than {rows, number} rows or {megabytes, number} MB to import, which is the most that Pitchin reads.',
  which_circle: 'Choose one of the database’s circles, as in --part 1: {choices}.',
  too_many_others:
    'The file has {count, number} {what, select, rewards {rewards} presets {bonuses and penalties} other {badges, achievements and challenges}}, and a household can have {limit, number}.',
  no_people: 'The file has no people in it, so there is no household to import.',
  too_many_members: 'The file has {count, number} people, and a household can have at most {limit, number}.',
  too_many_chores: 'The file has {count, number} chores, and a household can have at most {limit, number}.',
} as const;

const notes = {
  encoding_guessed: 'The file is not UTF-8, so it was read as Windows-1252: check any names with accents.',
  zone_replaced: 'The file’s time zone is {file}; {given} was used instead, as asked.',
  zone_kept: 'An export keeps its own time zone, {file}, so {given} was not used. It can be changed after the import.',
  scenario: 'This is a scenario: its household was read, and its start and steps were left out.',
  admin_chosen: 'Every household needs an admin, so {name} is now one.',
  admin_added: 'Every household needs an admin and the file has no adult, so a member “{name}” was added.',
  kidschores_left_out:
    'Balances, totals, streaks and awards are kept, and nothing is paid again. Left out: figures by day, week, month and year, each member’s overall daily streak, and notification targets.',
  past_brought_in: 'History: {count, plural, one {# entry} other {# entries}}. None of it is paid again.',
  donetick_left_out:
    'Left out: passwords, timers, ticks on subtasks, label colours, single redemptions and notification targets.',
  grocy_left_out:
    'Left out: passwords, pictures, and all but chores and tasks. Points and approvals are off, as Grocy has none.',
  brought_in: 'Also: {things}.',
} as const;

/** What changed on the way in from another program. Each note ends with the members or chores that it is about. */
const moved = {
  merged: 'Entered twice, once to do chores and once to approve them, and now one member: {names}.',
  renamed: 'Numbered, because the name was already in use: {names}.',
  now_approves: 'Could manage but not approve; as an admin, can now do both: {names}.',
  multiplier_changed: 'The multiplier now follows the highest rank held, and so has changed for: {names}.',
  same_workflow:
    'Had claims switched off, and now {count, plural, one {ticks} other {tick}} chores off like everyone else: {names}.',
  assignee_gone: 'An assignee who is no longer in the file was taken off: {names}.',
  description_cut: 'The description was too long and was shortened: {names}.',
  list_cut: 'There were too many labels or subtasks, and the last were left out: {names}.',
  not_a_member: 'Disabled, or not yet accepted into the circle, and so left out: {names}.',
  now_shared: 'These were private, and everyone in the household can now see them: {names}.',
  turns_in_order: 'These went to someone at random, and now go round in order: {names}.',
  turns_by_done: 'These went to whoever was assigned least, and now go to whoever has done them least: {names}.',
  stock_dropped: 'These no longer use up a product: {names}.',

  on_demand: 'These were raised by a thing. They now wait for an appliance, an automation or an approver: {names}.',
  adaptive: 'These learnt their rhythm, and now come round after their usual gap so far: {names}.',
  now_on_calendar: 'These counted from when they were last done, and now keep to the calendar: {names}.',
  starts_today: 'These repeat but had no date, so they start today: {names}.',
  schedule_dropped: 'The schedule could not be read, so these no longer repeat: {names}.',
  deadline_dropped: 'These had a last moment after their due time, and now stay overdue until done: {names}.',
  undated: 'These repeat but had no due date. They are now due by the end of the day, and never overdue: {names}.',
  partly_undated:
    'Only some assignees had a due date. For the others these are now due by the end of the day: {names}.',
  sunday_guessed: 'Weekly with no day given, so Sunday was chosen: {names}.',
  period_end_guessed: 'No date was given, so the last day of the month, quarter or year was chosen: {names}.',
  weekdays_win:
    'The due date was not on one of the chosen weekdays. The weekdays and the time of day were kept: {names}.',
  weekdays_dropped: 'These count from when they are done, so their weekdays no longer apply: {names}.',
  schedule_approximated: 'The schedule could not be copied exactly, so check the nearest one that was chosen: {names}.',

  reset_at_midnight: 'With no repeating due time to start again at, these now start again at midnight: {names}.',
  reset_manual:
    'With no repeating due time to start again at, these now stay done until an approver resets them: {names}.',
  reset_at_due_time:
    'These come round several times a day, so they now start again at each due time, not at midnight: {names}.',
  reset_upon_completion:
    'These count from when they are done, so they now start again as soon as they are approved: {names}.',
  stays_overdue: 'These do not start again by the clock, so when late they now stay overdue until done: {names}.',
  turn_only: 'Others could step in out of turn. Now they take the chore over, within the weekly limit: {names}.',

  overdue_cleared: 'These were overdue, and start afresh at their next due time with no miss or penalty: {names}.',
  one_off_done: 'These one-offs have been done, so their old due date was removed: {names}.',
  still_due: 'These are past their due date and still to be done, with no miss or penalty: {names}.',
  stays_finished: 'Once done, these late one-offs stay done until an approver resets them: {names}.',
  claims_waiting: 'Claims are still waiting for an approver on: {names}.',
  chore_gone: 'A waiting claim on a deleted chore was left out for: {names}.',
  claimant_gone: 'A waiting claim by someone who is no longer in the file was left out of: {names}.',

  labels_dropped: 'Only chores have labels, so these lost theirs: {names}.',
  worthless: 'These were worth no points, and were left out: {names}.',
  request_dropped:
    'A request now holds its price. These were left out, for too few points or a reward that is not on offer: {names}.',
  goal_approximated: 'The rule could not be copied exactly, so check the nearest one that was chosen: {names}.',
  goal_ended: 'Their members, chores or the goal that they count have gone, so these can no longer be won: {names}.',
  multiplier_dropped: 'Only a rank can multiply points, so these no longer do: {names}.',
  prize_gone: 'A reward, bonus or penalty that is no longer in the file was taken out of the prize of: {names}.',
  goal_granted: 'Already deserved but not yet given. They are now held, and no prize was paid: {names}.',
  award_gone: 'These badges were earned but have been deleted, and were left out: {names}.',
  upkeep_restarted: 'The upkeep of the highest rank starts afresh today, in good standing, for: {names}.',

  unreadable: '“{setting}” was ignored where Pitchin could not read it ({values}): {names}.',
} as const;

/** The same, for what has no names to list. */
const counted = {
  past_without_member:
    'Left out of history, for naming nobody who is still there: {count, plural, one {# entry} other {# entries}}.',
  archive_full:
    'Left out with their history, for want of room: the oldest {count, plural, one {finished chore} other {# finished chores}}.',
} as const;

/** What `brought_in` and `left_out` list. */
const things = {
  rewards: '{count, plural, one {# reward} other {# rewards}}',
  reward_requests: '{count, plural, one {# waiting request for a reward} other {# waiting requests for rewards}}',
  bonuses: '{count, plural, one {# bonus} other {# bonuses}}',
  penalties: '{count, plural, one {# penalty} other {# penalties}}',
  goals: '{count, plural, one {# goal} other {# goals}}',
} as const;

/** For what a file leaves without a name. */
const names = {
  household: 'Our home',
  admin: 'Admin',
  member: 'Unnamed member',
  chore: 'Unnamed chore',
  other: 'Unnamed',
} as const;

export const files = { where, problems, notes, moved, counted, things, names } as const;
