import type * as english from '../en/starters.ts';
import type { Translation } from '../translation.ts';

export const starters: Translation<typeof english.starters> = {
  make_bed: 'Faire son lit',
  brush_teeth: 'Se brosser les dents',
  dishes: 'Faire la vaisselle',
  tidy_room: 'Ranger sa chambre',
  bins: 'Sortir les poubelles',
  bathroom: 'Nettoyer la salle de bain',
  vacuum: 'Passer l’aspirateur',
  shopping: 'Faire les courses',
  feed_pet: 'Nourrir l’animal',
  lay_table: 'Mettre la table',
  homework: 'Devoirs',
  plants: 'Arroser les plantes',
  laundry: 'Faire la lessive',
  sheets: 'Changer les draps',
};

export const demo: Translation<typeof english.demo> = {
  household: 'La famille exemple',
  admin: 'Sam',
  approver: 'Alex',
  older: 'Mia',
  younger: 'Léo',
  not_yet: 'Presque ! Regarde encore une fois.',
  story: 'Une histoire en plus',
  games: 'Une demi-heure de jeux',
  ice_cream: 'Une glace',
  film: 'Choisir le film',
  swimming: 'Aller à la piscine',
  fair: 'Un jour à la fête foraine',
  kindness: 'Gentillesse',
  unasked: 'Aide spontanée',
  socks: 'Chaussettes par terre',
  bronze: 'Bronze',
  silver: 'Argent',
  gold: 'Or',
  busy_week: 'Une semaine bien remplie',
  shiny_teeth: 'Dents éclatantes',
  all_of_us: 'Tous ensemble',
};
