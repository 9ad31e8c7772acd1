export const starters = {
  make_bed: 'Make the bed',
  brush_teeth: 'Brush teeth',
  dishes: 'Do the dishes',
  tidy_room: 'Tidy your room',
  bins: 'Put the bins out',
  bathroom: 'Clean the bathroom',
  vacuum: 'Vacuum',
  shopping: 'Do the shopping',
  feed_pet: 'Feed the pet',
  lay_table: 'Lay the table',
  homework: 'Homework',
  plants: 'Water the plants',
  laundry: 'Do the laundry',
  sheets: 'Change the sheets',
} as const;

export const demo = {
  household: 'The sample family',
  admin: 'Sam',
  approver: 'Alex',
  older: 'Mia',
  younger: 'Leo',
  not_yet: 'Nearly! Have another look.',
} as const;
