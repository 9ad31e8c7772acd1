import type * as english from '../en/importing.ts';
import type { Translation } from '../translation.ts';

export const importing: Translation<typeof english.importing> = {
  archived: 'Archivada',
  too_slow: 'La lectura del archivo tardó más de {seconds, number} segundos y se detuvo.',
  too_heavy: 'Leer el archivo necesita más de {limit, number} MB de memoria, que es lo máximo que Pitchin le dedica.',
  reader_stopped: 'No se pudo leer el archivo: está dañado, o el equipo se quedó sin memoria o sin espacio en disco.',
  interrupted: 'La importación se interrumpió. No se guardó nada.',
  progress:
    '{stage, select, reading {Leyendo el archivo} building {Creando el hogar} checking {Comprobándolo} other {Guardándolo}}… {done, number, percent}',
};
