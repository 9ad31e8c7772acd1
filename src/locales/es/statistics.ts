import type * as english from '../en/statistics.ts';
import type { Translation } from '../translation.ts';

export const statistics: Translation<typeof english.statistics> = {
  csv_summary: 'Descargar el historial como CSV',
  csv_about:
    'Lo más reciente primero, con los filtros del historial. UTF-8 con marca de orden de bytes, comillas según RFC 4180 y la hora del hogar. El texto que una hoja de cálculo podría tomar por una fórmula empieza con un apóstrofo.',
  columns: {
    date: 'Fecha',
    time: 'Hora',
    event: 'Evento',
    member: 'Miembro',
    chore: 'Tarea',
    by: 'Por',
    sentence: 'Qué pasó',
    minutes: 'Minutos',
    amount: 'Cantidad',
    account: 'Saldo de',
  },
};
