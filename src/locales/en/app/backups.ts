export const backups = {
  title: 'Backups',
  hint: 'Go back to an earlier day',
  text: 'The server keeps a copy of the household every night. Restoring one undoes all that has happened since. Sign-ins and connections stay as they are.',
  none: 'There is no backup yet. The first is made tonight.',
  reasons: {
    nightly: 'Nightly',
    manual: 'Made by the operator',
    'before-upgrade': 'Before an upgrade',
    'before-restore': 'Before a restore',
  },
  restore: 'Restore the backup of {when}',
  confirmTitle: 'Go back to {when}?',
  confirmText:
    'All that has happened since is undone, for everyone. What is there now is backed up first, so you can return to it.',
  confirm: 'Restore',
  done: 'The household was restored.',
} as const;
