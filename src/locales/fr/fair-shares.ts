import type * as english from '../en/fair-shares.ts';
import type { Translation } from '../translation.ts';

export const fairShares: Translation<typeof english.fairShares> = {
  nothing: 'Il n’y a encore rien à répartir. Il faut deux personnes et une tâche qui se répète.',
  even: 'Les tâches prévues sont bien réparties.',
  uneven: 'Les tâches prévues sont mal réparties.',
  no_change: 'Les tâches prévues sont mal réparties, mais un seul changement n’y ferait pas grand-chose.',
  no_other: 'Les tâches prévues sont mal réparties, mais changer une autre tâche n’y ferait pas grand-chose.',
  change: {
    by_load: 'Donner chaque tour de « {chore} » à qui a eu le moins de travail.',
    join: 'Ajouter {to} aux personnes qui font « {chore} ».',
    take_turns: 'Faire alterner {from} et {to} pour « {chore} », en donnant le tour à qui a eu le moins de travail.',
    leave: 'Retirer « {chore} » à {from}.',
    hand_over: 'Confier « {chore} » à {to} plutôt qu’à {from}.',
    replace: 'Remplacer {from} par {to} pour « {chore} ».',
    go_first: 'Confier « {chore} » à {to}, avec les autres en renfort.',
  },
  effect: 'En minutes par jour, cela fait passer {moves}.',
  move: '{member} de {before, number} à {after, number}',
};
