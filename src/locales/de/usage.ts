import type * as english from '../en/usage.ts';
import type { Translation } from '../translation.ts';

export const usage: Translation<typeof english.usage> = {
  headings: { usage: 'Aufruf:', options: 'Optionen:', commands: 'Befehle:' },
  default: 'Standard:',
  help: 'zeigt, wie ein Befehl benutzt wird',
  version: 'zeigt die Version',
  mistakes: {
    unknown_command: 'Den Befehl „{name}“ gibt es nicht.',
    unknown_option: 'Die Option „{name}“ gibt es nicht.',
    missing_argument: 'Der Befehl braucht {name}.',
    missing_value: '„{name}“ braucht einen Wert.',
    too_many_arguments: '„{name}“ hat zu viele Argumente bekommen.',
  },
  near: 'Meintest du {near}?',
};
