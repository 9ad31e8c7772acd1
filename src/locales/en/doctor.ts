export const doctor = {
  command: 'Check the database, ledger, outbox, backups and connections. It changes nothing.',
  json: 'print the findings as JSON',
  line: '{ok, select, true {ok   } other {FAULT}}  {subject}: {message}',
  unchecked: 'This could not be checked: {cause}',
  checks: {
    database: 'Database',
    version: 'Tables',
    integrity: 'File',
    disk: 'Disk',
    clock: 'Clock',
    household: 'Households',
    ledger: 'Ledger',
    outbox: 'Outbox',
    backup: 'Backup',
    home_assistant: 'Home Assistant',
    mqtt: 'MQTT',
    telegram: 'Telegram',
    whatsapp: 'WhatsApp',
    webhook: 'Webhook',
    sign_on: 'OpenID Connect',
  },
  database: {
    sqlite: 'SQLite, in {file}',
    postgres: 'PostgreSQL answers.',
  },
  version: {
    fine: 'Version {version}, as this Pitchin expects.',
    behind:
      '{version, plural, =0 {Pitchin’s tables are not there. Check that this is the right database.} other {Version # is older than this Pitchin’s.}} “pitchin serve” brings them up to date when it starts.',
  },
  integrity: {
    fine: 'It is undamaged.',
    damaged: 'It is damaged. Stop the server, and run “pitchin restore” to choose a backup.',
  },
  disk: {
    fine: '{free, number} MB are free in {folder}',
    low: 'Only {free, number} MB are free in {folder}. Make room for {needed, number} MB, so that the next backup fits.',
  },
  clock: {
    fine: 'No household is ahead of it.',
    behind:
      '{name} has already reached {at}, and stands still. Set this machine’s clock; if it is right, stop the server and run “pitchin rewind-clock”.',
    skewed: 'It differs from PostgreSQL’s by {minutes, number} min. Have both machines set their clocks by NTP.',
  },
  household: {
    fine: 'Each can be loaded and brought up to date.',
    broken:
      'It cannot be loaded or brought up to date ({cause}). Run “pitchin restore” with --household {id}, and report this if nobody edited the database.',
  },
  ledger: {
    fine: 'Every balance is the sum of its rows, and nothing was paid twice.',
    wrong_balance:
      '{name} has {balance, number}, but their rows add up to {sum, number}. Restore the household from a backup, and report this if nobody edited the database.',
    paid_twice:
      'The row {key} pays for something a second time. Restore the household from a backup, and report this if nobody edited the database.',
  },
  outbox: {
    fine: 'Nothing is stuck, and nothing failed in the last day.',
    stuck:
      '{count, plural, one {# message has} other {# messages have}} waited for over 15 minutes. {troubled, select, true {{trouble}} other {Check that the server is running.}}',
    failed:
      '{count, plural, one {# message} other {# messages}} failed in the last day. {troubled, select, true {{trouble}} other {The server’s log says why.}}',
    unknown:
      '{count, plural, one {# message} other {# messages}} of the last day may not have arrived, and will not be sent again. Send a test from the member’s message settings. {trouble}',
  },
  backup: {
    fine: 'The last was made {hours, plural, =0 {within the hour} one {# hour ago} other {# hours ago}}.',
    not_yet: 'There is none yet. The first is made tonight.',
    off: 'Nightly backups are off. {some, select, true {The last was made {hours, number} hours ago.} other {There is none in {folder}}}',
    old: 'The last was made {hours, number} hours ago. Run “pitchin backup”, and see the server’s log for why the nightly one is missing.',
    none: 'There is none in {folder}. Check --backups, and run “pitchin backup”.',
  },
  connections: {
    fine: 'Pitchin can sign in.',
    home: 'Pitchin can sign in. Its version is {version}.',
    last_seen: 'Signing in works, but the server’s last attempt failed. {trouble}',
    webhook: '“{name}” can be reached.',
    webhook_paused: '“{name}” is paused.',
    webhook_fails:
      '“{name}” fails. {trouble} {stopped, select, true {It has been stopped: resume it in the app.} other {An admin can test it in the app.}}',
    provider: '{name} answers as a provider.',
    provider_fails: '{name} cannot be used. Check --oidc-issuer, and that it is running: {cause}',
  },
} as const;
