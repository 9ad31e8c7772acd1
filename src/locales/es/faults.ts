import type * as english from '../en/faults.ts';
import type { Translation } from '../translation.ts';

export const faultRefusals: Translation<typeof english.faultRefusals> = {
  disk_full: 'El disco del servidor está lleno: no se puede guardar nada hasta que alguien libere espacio.',
  disk_failing: 'El servidor no puede leer ni escribir en su disco. Avisa a quien administra Pitchin.',
  database_locked: 'Otro programa ha bloqueado la base de datos del servidor: por ahora no se puede guardar nada.',
  database_damaged:
    'La base de datos del servidor está dañada: no se puede guardar nada hasta que se restaure una copia.',
  database_read_only:
    'La base de datos del servidor es de solo lectura y no se puede guardar nada. Avisa a quien administra Pitchin.',
  database_unreachable: 'El servidor no puede conectar con su base de datos. Inténtalo de nuevo en un momento.',
  household_broken: 'Los datos de este hogar no se pueden leer o poner al día. Avisa a quien administra Pitchin.',
};

export const faults: Translation<typeof english.faults> = {
  advice: {
    disk_full: 'El disco de la base de datos está lleno: libera espacio.',
    disk_failing:
      'No se puede leer o escribir en el disco de la base de datos: revisa el disco y el registro del sistema.',
    database_locked: 'Otro programa ha bloqueado la base de datos: ciérralo o termina su transacción.',
    database_damaged: 'La base de datos está dañada: detén el servidor y elige una copia con «pitchin restore».',
    database_read_only:
      'La base de datos es de solo lectura: revisa los permisos del archivo, o que PostgreSQL no sea una réplica.',
    database_unreachable:
      'La base de datos no responde: comprueba que PostgreSQL está en marcha y deja entrar a Pitchin.',
  },
  damaged_file: 'La base de datos {file} está dañada o no es una base de datos: elige una copia con «pitchin restore».',
  broken_household:
    'El hogar {household} no se puede cargar o poner al día ({cause}): restáuralo por separado, desde una copia anterior.',
  stop_overdue:
    'Pitchin no terminó en {seconds, number} segundos y se ha detenido de todos modos. Lo que había confirmado está guardado.',
  log: {
    began: 'No se puede guardar. {advice} ({cause})',
    ended: 'La base de datos vuelve a funcionar, tras {seconds, number} s.',
    broken: 'El hogar {household} no se puede cargar o poner al día; los demás siguen. Ejecuta «pitchin doctor».',
    mended: 'El hogar {household} vuelve a funcionar.',
  },
};
