import type * as english from '../../en/app/quick-add.ts';
import type { Translation } from '../../translation.ts';

export const quickAdd: Translation<typeof english.quickAdd> = {
  example: 'P. ej., «basura cada lunes»',
  name: 'Nombre: <b>{name}</b>',
  understood: 'Lo que se ha entendido',
  topics: { when: 'Cuándo: {words}', who: 'Quién: {words}', points: 'Puntos: {words}', effort: 'Esfuerzo: {words}' },
  putBack: 'Devolver estas palabras al nombre',
  read: 'Usar estas palabras como respuesta',
};
