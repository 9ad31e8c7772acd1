import type * as english from '../en/backups.ts';
import type { Translation } from '../translation.ts';

export const backups: Translation<typeof english.backups> = {
  commands: {
    backup: 'Hacer ahora una copia de todo, incluso con el servidor en marcha.',
    restore: 'Restaurar todo el servidor, o un hogar, desde una copia. Sin archivo, listar las copias.',
  },
  options: {
    backups: 'la carpeta de las copias; por defecto, «backups» en la carpeta de datos',
    time: 'a qué hora se hace la copia nocturna, según el reloj de esta máquina; u «off»',
    all: 'sustituir todo lo que hay en el servidor',
    household: 'sustituir solo este hogar',
  },
  made: 'Copia guardada en {file}',
  none: 'Todavía no hay copias en {folder}.',
  replaced: 'Lo que había antes está en {file}',
  set_aside: 'No se pudo abrir la base de datos, y se movió a {file}',
  restored:
    '{count, plural, one {Se restauró # hogar} other {Se restauraron # hogares}}. El tiempo desde la copia no cuenta en contra de nadie.',
};
