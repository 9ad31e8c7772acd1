import type * as english from '../en/fair-shares.ts';
import type { Translation } from '../translation.ts';

export const fairShares: Translation<typeof english.fairShares> = {
  nothing: 'Aún no hay nada que repartir. Hacen falta dos personas y una tarea que se repita.',
  even: 'El reparto previsto está equilibrado.',
  uneven: 'El reparto previsto no está equilibrado.',
  no_change: 'El reparto previsto no está equilibrado, pero ningún cambio ayudaría mucho por sí solo.',
  no_other: 'El reparto previsto no está equilibrado, pero cambiar otra tarea no ayudaría mucho.',
  change: {
    by_load: 'Dar cada turno de «{chore}» a quien menos haya trabajado.',
    join: 'Sumar a {to} a quienes hacen «{chore}».',
    take_turns: 'Que {from} y {to} se turnen en «{chore}», y siga quien menos haya trabajado.',
    leave: 'Quitar a {from} de «{chore}».',
    hand_over: 'Pasar «{chore}» de {from} a {to}.',
    replace: 'Que {to} ocupe el lugar de {from} en «{chore}».',
    go_first: 'Que {to} haga «{chore}», con los demás de suplentes.',
  },
  effect: 'En minutos al día, {moves}.',
  move: '{member} pasa de {before, number} a {after, number}',
};
