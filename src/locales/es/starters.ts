import type * as english from '../en/starters.ts';
import type { Translation } from '../translation.ts';

export const starters: Translation<typeof english.starters> = {
  make_bed: 'Hacer la cama',
  brush_teeth: 'Lavarse los dientes',
  dishes: 'Lavar los platos',
  tidy_room: 'Ordenar el cuarto',
  bins: 'Sacar la basura',
  bathroom: 'Limpiar el baño',
  vacuum: 'Pasar la aspiradora',
  shopping: 'Hacer la compra',
  feed_pet: 'Dar de comer a la mascota',
  lay_table: 'Poner la mesa',
  homework: 'Hacer los deberes',
  plants: 'Regar las plantas',
  laundry: 'Lavar la ropa',
  sheets: 'Cambiar las sábanas',
};

export const demo: Translation<typeof english.demo> = {
  household: 'La familia de ejemplo',
  admin: 'Sam',
  approver: 'Alex',
  older: 'Mia',
  younger: 'Leo',
  not_yet: '¡Casi! Échale otro vistazo.',
  story: 'Un cuento más',
  games: 'Media hora de videojuegos',
  ice_cream: 'Helado',
  film: 'Elegir la película',
  swimming: 'Ir a nadar',
  fair: 'Un día en la feria',
  kindness: 'Ser amable',
  unasked: 'Ayudar sin que lo pidan',
  socks: 'Calcetines en el suelo',
  bronze: 'Bronce',
  silver: 'Plata',
  gold: 'Oro',
  busy_week: 'Una semana a tope',
  shiny_teeth: 'Dientes brillantes',
  all_of_us: 'Todos a una',
};
