import type * as english from '../../en/app/fair-shares.ts';
import type { Translation } from '../../translation.ts';

export const fairShares: Translation<typeof english.fairShares> = {
  title: 'Répartition',
  offTitle: 'Comment le travail est-il réparti ?',
  offText:
    'Vois combien de minutes par jour les tâches prennent à chacun, et le changement qui équilibrerait le mieux.',
  offForMembers: 'C’est désactivé. Toute personne qui peut modifier les tâches peut l’activer.',
  show: 'Montrer la répartition du travail',
  showHint: 'Pour tout le foyer',
  suggestion: 'Un changement',
  apply: 'Faire ce changement',
  another: 'Une autre idée',
  startOver: 'Revoir la première idée',
  applied: 'Modifié : {chore}.',
  planned: 'Ce qui est prévu',
  plannedHint: 'Les tâches répétées, quand tout le monde est là. Le repère indique la juste part.',
  lately: 'Récemment',
  latelyHint: 'Ce qui a été fait ces 28 derniers jours. Les absences ne comptent pas.',
  minutes: '{minutes, number} min par jour',
  fair: 'Juste part : {minutes, number} min',
  fairAtCapacity: 'Juste part : {minutes, number} min, pour une capacité de {capacity, number, percent}',
  notHome: 'Pas à la maison ces temps-ci',
};
