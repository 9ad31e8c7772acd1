import type * as english from '../../en/app/helping.ts';
import type { Translation } from '../../translation.ts';

export const helping: Translation<typeof english.helping> = {
  take: 'Relayer {name}',
  ask: 'Demander un relais',
  title: '{own, select, true {Un coup de main} other {Aider {name}}}',
  who: 'Qui prend le relais ?',
  how: 'Comment ça compte',
  exchange: 'Rendre la pareille',
  exchangeHint: '{name} a aidé récemment. Aucun relais n’est décompté.',
  counted: 'Un nouveau relais',
  countedHint: 'Compte dans la limite de la semaine',
  confirm: '{own, select, true {Je m’en charge} other {{name} s’en charge}}',
  taken: '{own, select, true {Tu prends le relais : {chore}} other {{name} prend le relais : {chore}}}',
  handBack: '{own, select, true {Finalement, je m’en charge} other {Rendre à {name}}}',
  handedBack: '{own, select, true {« {chore} » te revient} other {« {chore} » revient à {name}}}',
  takeovers: 'Relais',
  left: '{count, plural, =0 {Plus aucun} other {Encore #}} cette semaine',
  allowance:
    'Cette semaine : {used, number} pris, encore {left, number}. Aider et se faire aider comptent tous les deux.',
  none: 'Pas encore de relais',
  noneText: 'Pour aider quelqu’un, touche une de ses tâches et prends le relais.',
  entry: '{exchange, select, true {{taker} pour {owner}, en retour} other {{taker} pour {owner}}}',
  outcomes: {
    open: 'À faire',
    waiting: 'En attente',
    on_time: 'Fait à temps',
    late: 'Fait en retard',
    handed_back: 'Rendu',
    not_done: 'Pas fait',
  },
  page: 'Entraide',
  span: 'Période',
  weeks: '{weeks, plural, =52 {Un an} other {# semaines}}',
  whoHelps: 'Qui aide, et qui se fait aider',
  helped: 'aide donnée',
  was_helped: 'aide reçue',
  finishedLate: '{count, number} en retard',
  atLimit: '{count, plural, one {# semaine} other {# semaines}} à la limite',
  lately: 'Récemment',
  limit: 'La limite par semaine',
  refused:
    '{count, plural, =0 {Elle n’a empêché personne d’aider.} one {Elle a empêché quelqu’un d’aider une fois.} other {Elle a empêché quelqu’un d’aider # fois.}}',
  limitText:
    '{count, plural, =0 {Les relais sont désactivés.} one {Chaque membre a droit à # relais par semaine, donné ou reçu.} other {Chaque membre a droit à # relais par semaine, donnés ou reçus.}}',
  perWeek: 'Relais par semaine',
};
