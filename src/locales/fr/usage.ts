import type * as english from '../en/usage.ts';
import type { Translation } from '../translation.ts';

export const usage: Translation<typeof english.usage> = {
  headings: { usage: 'Utilisation :', options: 'Options :', commands: 'Commandes :' },
  default: 'par défaut :',
  help: 'montre comment utiliser une commande',
  version: 'affiche la version',
  mistakes: {
    unknown_command: 'La commande « {name} » n’existe pas.',
    unknown_option: 'L’option « {name} » n’existe pas.',
    missing_argument: 'La commande a besoin de {name}.',
    missing_value: '« {name} » a besoin d’une valeur.',
    too_many_arguments: '« {name} » a reçu trop d’arguments.',
  },
  near: 'Voulais-tu dire {near} ?',
};
