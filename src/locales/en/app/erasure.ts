export const erasure = {
  menu: 'Erase a member',
  menuHint: 'For someone who asks to be forgotten',
  choose: 'Whose data should go? Nothing happens until you confirm.',
  nobody: 'There is nobody else to erase.',
  left: 'Has left the household',
  title: 'Erase {name} for good?',
  goes: 'What goes',
  goesText:
    'Name, face and photos. Notes by or about them, their messages and chat, and chat that names them. Sign-ins, tokens and phones. When they were in or away. They leave the household, if they have not yet.',
  stays: 'What stays',
  staysText: 'Turns, takeovers and statistics stay under “Former member”, so that everyone else’s add up.',
  beyond: 'What this cannot reach',
  beyondText:
    'Earlier backups and exports, messages that were already sent, and names that people gave to things such as chores or devices.',
  sources: 'Which of these in Home Assistant are theirs?',
  confirm: 'Erase',
  done: 'The member was erased.',
} as const;
