import type * as english from '../en/starters.ts';
import type { Translation } from '../translation.ts';

export const starters: Translation<typeof english.starters> = {
  make_bed: 'Bett machen',
  brush_teeth: 'Zähne putzen',
  dishes: 'Geschirr spülen',
  tidy_room: 'Zimmer aufräumen',
  bins: 'Müll rausbringen',
  bathroom: 'Bad putzen',
  vacuum: 'Staubsaugen',
  shopping: 'Einkaufen',
  feed_pet: 'Haustier füttern',
  lay_table: 'Tisch decken',
  homework: 'Hausaufgaben',
  plants: 'Blumen gießen',
  laundry: 'Wäsche waschen',
  sheets: 'Bettwäsche wechseln',
};

export const demo: Translation<typeof english.demo> = {
  household: 'Die Beispielfamilie',
  admin: 'Sam',
  approver: 'Alex',
  older: 'Mia',
  younger: 'Leo',
  not_yet: 'Fast! Schau noch mal nach.',
  story: 'Eine Extra-Geschichte',
  games: 'Eine halbe Stunde zocken',
  ice_cream: 'Ein Eis',
  film: 'Film aussuchen',
  swimming: 'Schwimmen gehen',
  fair: 'Ein Tag auf dem Jahrmarkt',
  kindness: 'Lieb gewesen',
  unasked: 'Ungefragt geholfen',
  socks: 'Socken auf dem Boden',
  bronze: 'Bronze',
  silver: 'Silber',
  gold: 'Gold',
  busy_week: 'Eine fleißige Woche',
  shiny_teeth: 'Blitzeblanke Zähne',
  all_of_us: 'Wir alle zusammen',
};
