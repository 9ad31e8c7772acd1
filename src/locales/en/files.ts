const where = {
  line: 'Line {line}: {cause}',
  chore: 'Chore “{chore}”: {cause}',
  line_and_chore: 'Line {line}, chore “{chore}”: {cause}',
} as const;

const problems = {
  empty: 'The file is empty.',
  too_large: 'The file is larger than {limit, number} MB, which is the most that Pitchin reads.',
  yaml_too_large: 'The file is larger than {limit, number} MB, which is the most that Pitchin reads as YAML.',
  not_text: 'This is not a text file: Pitchin reads YAML and JSON.',
  damaged_text: 'The text is damaged, or mixes two encodings: save the file again as UTF-8.',
  cut_short: 'The JSON stops before it is complete, so the file was probably cut short.',
  bad_json: 'This is not valid JSON at “{near}”: look for a missing or extra comma, quote or bracket.',
  bad_yaml:
    'This is not valid YAML at “{near}”{cause, select, tab {: indent with spaces, not tabs} indent {: check the indentation, and that every bracket is closed} colon {: check the indentation, and put text that contains a colon in quotes} missing {: a quote, bracket, comma, dash or colon is missing} quote {: put text that starts with a symbol in quotes} other {}}.',
  duplicate_key: '“{name}” is given twice in the same place.',
  bad_key: 'A key must be plain text, not a list or a set of keys and values.',
  too_deep: 'The file is nested more than {limit, number} levels deep.',
  alias_bomb: 'The file’s aliases (*name) repeat too much, or refer to themselves.',
  unknown_alias: '“*{name}” refers to an anchor that is not defined above it: if it is text, put it in quotes.',
  not_keys: 'The file must hold a set of keys and values, such as “members” and “chores”.',
  wrong_entry:
    'Each entry of “{setting}” must be {expected, select, string {text} number {a number} array {a list} other {a set of keys and values}}.',

  unrecognised: 'This is not a household file, a Pitchin export, or a KidsChores or ChoreOps file.',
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
  no_admin: 'The export is damaged: its household has no admin.',
  device_diagnostics:
    'These are the diagnostics of one person’s device: use “Download diagnostics” on the integration itself, which covers the whole household.',
  fragment:
    'This holds only badges and achievements, with no people or chores: import the integration’s backup, storage file or diagnostics instead.',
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
  left_out: 'Left out, because Pitchin does not have them yet: {things}.',
} as const;

/** What `left_out` lists. */
const things = {
  rewards: '{count, plural, one {# reward} other {# rewards}}',
  reward_requests: '{count, plural, one {# waiting request for a reward} other {# waiting requests for rewards}}',
  bonuses: '{count, plural, one {# bonus} other {# bonuses}}',
  penalties: '{count, plural, one {# penalty} other {# penalties}}',
  goals: '{count, plural, one {# goal} other {# goals}}',
  badges: '{count, plural, one {# badge} other {# badges}}',
  achievements: '{count, plural, one {# achievement} other {# achievements}}',
  challenges: '{count, plural, one {# challenge} other {# challenges}}',
  labels: '{count, plural, one {# label} other {# labels}}',
} as const;

/** For what a file leaves without a name. */
const names = { household: 'Home', admin: 'Admin', member: 'Unnamed member', chore: 'Unnamed chore' } as const;

export const files = { where, problems, notes, things, names } as const;
