import type * as english from '../../en/app/fair-shares.ts';
import type { Translation } from '../../translation.ts';

export const fairShares: Translation<typeof english.fairShares> = {
  title: 'Reparto',
  offTitle: '¿Cómo se reparte el trabajo?',
  offText: 'Mira cuántos minutos al día dedica cada cual a las tareas, y el cambio que más los igualaría.',
  offForMembers: 'Esto está desactivado. Puede activarlo quien pueda cambiar tareas.',
  show: 'Mostrar el reparto del trabajo',
  showHint: 'Para todo el hogar',
  suggestion: 'Un cambio',
  apply: 'Hacer este cambio',
  another: 'Sugerir otro',
  startOver: 'Volver a la primera idea',
  applied: 'Tarea cambiada: {chore}.',
  planned: 'Según lo previsto',
  plannedHint: 'Tareas que se repiten, con todos en casa. La marca indica la parte justa.',
  lately: 'Últimamente',
  latelyHint: 'Lo hecho en los últimos 28 días. Los días de ausencia no cuentan.',
  minutes: '{minutes, number} min al día',
  fair: 'Parte justa: {minutes, number} min',
  fairAtCapacity: 'Parte justa: {minutes, number} min, al {capacity, number, percent} de capacidad',
  notHome: 'No ha estado en casa últimamente',
};
