export const backupOperationSummaries = {
  list_backups: 'The backups that hold this household, newest first',
  restore_backup: 'Put the household back as a backup has it, after backing up what is there',
} as const;

export const backups = {
  commands: {
    backup: 'Back everything up now, even while the server runs.',
    restore: 'Restore the whole server, or one household, from a backup. Without a file, list the backups.',
  },
  options: {
    backups: 'the folder for backups; by default “backups” in the data folder',
    time: 'when the nightly backup is taken, on this machine’s clock; or “off”',
    all: 'replace everything on the server',
    household: 'replace this household alone',
  },
  made: 'Backed up to {file}',
  none: 'There are no backups in {folder} yet.',
  replaced: 'What was there before is in {file}',
  set_aside: 'The database could not be opened, and was moved to {file}',
  restored:
    'Restored {count, plural, one {# household} other {# households}}. The time since the backup counts against nobody.',
} as const;
