/** For whoever was using the app. */
export const faultRefusals = {
  disk_full: 'The server’s disk is full, so nothing can be saved until someone makes room.',
  disk_failing: 'The server cannot read or write its disk. Tell whoever runs Pitchin.',
  database_locked: 'Another program has locked the server’s database, so nothing can be saved for now.',
  database_damaged: 'The server’s database is damaged, so nothing can be saved until a backup is restored.',
  database_read_only: 'The server’s database is read-only, so nothing can be saved. Tell whoever runs Pitchin.',
  database_unreachable: 'The server cannot reach its database. Try again in a moment.',
  household_broken: 'This household’s data cannot be read or brought up to date. Tell whoever runs Pitchin.',
} as const;

/** For the operator. */
export const faults = {
  advice: {
    disk_full: 'The database’s disk is full: make room on it.',
    disk_failing: 'The database’s disk cannot be read or written: check the disk and the system’s log.',
    database_locked: 'Another program has locked the database: close it, or end its transaction.',
    database_damaged: 'The database is damaged: stop the server, and run “pitchin restore” to choose a backup.',
    database_read_only: 'The database is read-only: check the file’s permissions, or that PostgreSQL is not a standby.',
    database_unreachable: 'The database does not answer: check that PostgreSQL is running and lets Pitchin in.',
  },
  damaged_file: 'The database {file} is damaged, or is not a database: run “pitchin restore” to choose a backup.',
  broken_household:
    'Household {household} cannot be loaded or brought up to date ({cause}): restore it alone, from an older backup.',
  stop_overdue:
    'Pitchin did not finish within {seconds, number} seconds, and has stopped anyway. What it had confirmed is stored.',
  log: {
    began: 'Writes are failing. {advice} ({cause})',
    ended: 'The database works again, after {seconds, number} s.',
    broken: 'Household {household} cannot be loaded or brought up to date; the others go on. Run “pitchin doctor”.',
    mended: 'Household {household} works again.',
  },
} as const;
