export const erasure = {
  former_member: 'Former member',
  command: 'Erase all that identifies a member, for good.',
  options: {
    yes: 'go ahead; this cannot be undone',
    sources: 'their people, trackers and calendars in Home Assistant; by default those that bear their name',
  },
  choice: '{name} ({id}{left, select, true {, has left} other {}})',
  which: 'More than one member has had that name: {choices}. Give the id instead.',
  unconfirmed:
    'This would erase {name} for good: name, photos, notes, messages, chat, sign-ins, phones and absences. Their turns, points and statistics would stay, under no name. Add --yes to go ahead.',
  done: '{name} was erased. Earlier backups and exports still hold them, until those are deleted.',
} as const;
