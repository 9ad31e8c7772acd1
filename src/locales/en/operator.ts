export const cli = {
  about: 'Self-hosted household chores for families and flatmates.',
  commands: {
    serve: 'Run the server and the app.',
    simulate: 'Run scenario files on a throwaway database and a simulated clock.',
    import:
      'Make a new household from a household file, an export, a spreadsheet, or a file from KidsChores, ChoreOps, Donetick or Grocy.',
    export: 'Print a household as JSON, without its secrets.',
    reset_password: 'Print a one-time link with which a member chooses a new password.',
    new_household: 'Print a one-time link that sets up another household.',
    rewind_clock: 'Bring a household back to the true time after the clock was wrongly far ahead.',
  },
  options: {
    data: 'the data folder',
    database_url: 'a PostgreSQL address, to use in place of SQLite',
    host: 'the address to listen on',
    port: 'the port to listen on; 0 picks a free one',
    public_url: 'the address at which people reach the app',
    trust_proxy: 'proxies whose X-Forwarded-For is believed: IP addresses or ranges, “loopback” or “private”',
    ingress_port: 'a second port, for Home Assistant’s ingress alone',
    ingress_from: 'the only IP address that the ingress port answers; by default the Supervisor’s',
    supervisor_url: 'the address of Home Assistant’s Supervisor',
    link_port: 'the server’s port, for the printed link',
    demo: 'add a lived-in sample household, in a throwaway folder unless one is given',
    time_zone: 'the household’s time zone, such as Europe/Berlin',
    part: 'which Donetick circle or which sheet to import, if the file has several',
    dry_run: 'report what would be made, and store nothing',
    household: 'the household’s id; needed when there are several',
    timeline: 'also print everything that happened',
  },
  listening: 'Pitchin is running at {url}',
  ingress_only: 'This port is only for Home Assistant’s ingress. Open Pitchin from the sidebar, or on its own port.',
  set_up_link: 'Set up your household with this one-time link:\n{link}',
  demo_sign_in:
    'Sign in as {name} ({role, select, member {a member} other {the admin}}): name “{username}”, password “{password}”',
  imported:
    '{dry, select, true {Would import} other {Imported}} “{name}” from {format, select, household {a household file} export {a Pitchin export} kidschores {KidsChores} donetick {Donetick} grocy {Grocy} spreadsheet {a spreadsheet} other {ChoreOps}}: {members, plural, one {# member} other {# members}}, {chores, plural, one {# chore} other {# chores}} and {waiting, plural, one {# waiting claim} other {# waiting claims}}, in {zone}.',
  note: '- {text}',
  nothing_stored: 'Nothing was stored.',
  household_id: 'The household’s id is {id}.',
  admin_link: 'Start the server, then sign in as {name} with this one-time link:\n{link}',
  reset_link: '{name} can choose a new password with this one-time link:\n{link}',
  rewound: '“{name}” is back at the true time.',
  household_choice: '{id} ({name})',
} as const;

/** Each is the one sentence with which the command gives up. */
export const failures = {
  no_data: 'There is no Pitchin data in {folder}: name the right folder with --data.',
  unwritable_folder:
    'Cannot write to the data folder {folder}: {code, select, EACCES {permission was denied} EPERM {permission was denied} EROFS {it is read-only} ENOTDIR {part of that path is a file} EEXIST {it is a file} ENOSPC {the disk is full} ENOENT {it cannot be made there} other {no file can be made in it}}.',
  folder_in_use: 'Another Pitchin is using the data folder {folder}: stop it first.',
  database_in_use:
    '{count, plural, one {# server is} other {# servers are}} using this database: stop {count, plural, one {it} other {them}} first, or restore one household.',
  bad_database: 'Cannot open the database {file}: {cause}.',
  newer_database: 'This database was written by a newer Pitchin: upgrade before opening it.',
  unwritable_backups: 'Cannot write to the folder for backups, {folder} ({code}): name another with --backups.',
  backup_failed: 'No backup could be made in {folder}: {cause}.',
  bad_backup: '{file} is not a Pitchin backup, or is damaged ({cause}). For an export, use “pitchin import”.',
  damaged_backup: 'The backup {file} is damaged: choose another.',
  newer_backup: 'That backup was made by a newer Pitchin: upgrade before restoring it.',
  empty_backup: 'That backup holds no household.',
  bad_backup_time: 'The backup’s time must be like 03:30, or “off”, not “{value}”.',
  restore_what: 'Say what to restore: --all for the whole server, or --household with {choices}.',
  not_in_backup: 'That backup has no household with the id “{id}”.',
  restore_conflict:
    'That household’s sign-in names or chat accounts are in use by another household on this server. Export it from its own server, and import it here.',
  bad_database_url: 'The database address must begin with postgres://.',
  no_postgres: 'Cannot use the PostgreSQL database: {cause}.',
  cannot_listen:
    'Cannot listen on {host} port {port}: {code, select, EADDRINUSE {that port is already in use; choose another with {flag}} EACCES {permission was denied} EADDRNOTAVAIL {that is not an address of this machine} ENOTFOUND {that host name is unknown} EAI_AGAIN {that host name is unknown} other {{code}}}.',
  bad_port: 'The port must be a whole number from 0 to 65535, not “{value}”.',
  bad_proxy: 'A trusted proxy is an IP address, a range like 10.0.0.0/8, “loopback” or “private”, not “{value}”.',
  bad_address: '“{value}” is not an IP address.',
  bad_app_options: '{file} must hold a JSON object: save the app’s configuration again.',
  bad_app_option: '{file}: “{option}” must be text.',
  bad_public_url: 'The public address must begin with http:// or https://, not “{value}”.',
  unreadable_file:
    'Cannot read {file}: {code, select, ENOENT {there is no such file} EISDIR {it is a folder} EACCES {permission was denied} EFBIG {it is too large} other {{code}}}.',
  unwritable_output:
    'The output is incomplete: {code, select, ENOSPC {the disk is full} EDQUOT {the disk quota is used up} EFBIG {the file is too large} other {it could not be written ({code})}}.',
  in_file: '{file}: {problem}',
  as_said: '{text}',
  no_households: 'There is no household yet.',
  which_household: 'There are several households, so name one with --household: {choices}.',
  unknown_household: 'There is no household with the id “{id}”.',
  unknown_member: 'There is no member “{name}” in this household, only {choices}.',
  not_ahead: '“{name}” is not ahead of the clock, so there is nothing to rewind.',
  unexpected: 'Pitchin could not finish: {cause}.',
} as const;

export const log = {
  clock_behind:
    'Household {household} has already reached {settled}, so its time stands still until then. If this machine’s clock is right now, stop the server and run: pitchin rewind-clock --household {household}',
  guard_rail:
    'Guard rail: in household {household}, the share of {member} in chore {chore} changed twice at {at} ({states}).',
  wake_failed: 'Household {household} could not be brought up to date. Trying again in a minute.',
  lease_lapsed:
    'This server could not renew its lease in the database, and has closed its connections to homes and chats. It takes part again as soon as it can.',
  sweep_failed: 'Old photos could not be cleared away. Trying again in six hours.',
  backup_failed: 'The nightly backup failed. Trying again in an hour.',
  restore_failed: 'Household {household} could not be restored from {backup}.',
  timer_failed: 'The timer could not read the database. Trying again in a minute.',
  no_home_url:
    'Pitchin has no address at home, so its links will not work. In the app’s configuration, open its port or give a public address.',
  supervisor_failed:
    'The Supervisor did not say where Pitchin is reached ({cause}), so its links will not work. Restart the app, or give a public address in its configuration.',
  sign_on_failed: 'Signing in through OpenID Connect failed: {cause}',
  request_failed: '{method} {path} failed.',
} as const;

export const simulate = {
  ok: 'ok {name}',
  failed: 'FAILED {name}',
  totals: '{passed} passed, {failed} failed',
  step: '  step {number}, line {line}, at {at}:',
  mismatch: '    {what}: expected {expected}, found {found}',
  accepted: 'no refusal',
  refused: '{code} ({detail})',
  absent: 'no such thing',
  delivery: '{member} was sent: {text}',
  reply: '{member} said “{text}”, and was told: {reply}',
  event: '  {at}  {sentence}',
  two_actions: 'A step can have only one action, but this one has {actions}.',
  time_goes_back: 'A step cannot go back in time to {at}.',
  server_stopped: 'While the server is stopped, a step can only let time pass or start it.',
  server_running: 'The server is already running.',
  nothing_to_resend: 'There is no earlier command to resend.',
  refused_without_command: '“refused” needs a command in the same step.',
} as const;
