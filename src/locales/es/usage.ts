import type * as english from '../en/usage.ts';
import type { Translation } from '../translation.ts';

export const usage: Translation<typeof english.usage> = {
  headings: { usage: 'Uso:', options: 'Opciones:', commands: 'Comandos:' },
  default: 'por defecto:',
  help: 'muestra cómo se usa un comando',
  version: 'muestra la versión',
  mistakes: {
    unknown_command: 'El comando «{name}» no existe.',
    unknown_option: 'La opción «{name}» no existe.',
    missing_argument: 'El comando necesita {name}.',
    missing_value: '«{name}» necesita un valor.',
    too_many_arguments: '«{name}» ha recibido demasiados argumentos.',
  },
  near: '¿Querías decir {near}?',
};
