export const importing = {
  archived: 'Archived',
  too_slow: 'Reading the file took more than {seconds, number} seconds, and was stopped.',
  too_heavy: 'Reading the file needs more than {limit, number} MB of memory, which is the most that Pitchin gives it.',
  reader_stopped: 'The file could not be read: it is damaged, or the machine ran out of memory or disk space.',
  interrupted: 'The import was interrupted. Nothing was stored.',
  progress:
    '{stage, select, reading {Reading the file} building {Making the household} checking {Checking it} other {Storing it}}… {done, number, percent}',
} as const;

export const importOperationSummaries = {
  preview_import: 'See what a file would make, with a set-up link. Nothing is stored',
  import_household: 'Make a household from a file. The set-up link becomes that of the member, to `join` with',
  read_import_progress: 'Ask how far the file that was sent with a set-up link has come',
} as const;
