import type { Job, Topic } from '../../../engines/chat/vocabulary.ts';

const CLEAN = 'clean, spotless, sparkling, shiny';

const washing: Job = { verbs: 'wash, clean, scrub, wash up', states: CLEAN };
const cleaning: Job = { verbs: 'clean, scrub, wash, wipe, bleach, disinfect', states: CLEAN };
const tidying: Job = {
  verbs: 'tidy, clean, straighten, pick up, clear, organise, organize, neaten, declutter',
  states: `tidy, neat, ${CLEAN}`,
};
const floorWork: Job[] = [{ verbs: 'vacuum, hoover' }, { verbs: 'mop, wash' }, { verbs: 'sweep, brush' }];
const takingOut: Job = {
  verbs:
    'take out, put out, empty, bring out, wheel out, throw out, chuck out, carry out, drag out, roll out, pop out, stick out, haul out, take down, drop off, dump, change',
  states: 'out, outside, empty',
  extras: 'bag, kitchen, wheelie, can',
};
const bringingIn: Job = { verbs: 'bring in, take in, get in, wheel in, bring back, put back', states: 'in, back' };
const feeding: Job = { verbs: 'feed', extras: 'food, dinner, breakfast, tea, supper, bowl' };
const petWater: Job = { verbs: 'water, refill, fill, change, top up', extras: 'water, bowl' };
const walking: Job = { verbs: 'walk, take out, exercise' };
const muckingOut: Job = { verbs: 'clean, muck out, change, scoop, empty, scrub, wash', states: 'clean' };
const cooking: Job = { verbs: 'cook, make, prepare, prep, fix', states: 'ready' };

function room(names: string, more: Partial<Topic> = {}): Topic {
  return { names, jobs: [tidying, ...floorWork], any_job: true, ...more };
}

function pet(names: string): Topic {
  return { names, jobs: [feeding, petWater, { verbs: muckingOut.verbs }], any_job: true, guesses: 'pet, animal' };
}

function instrument(names: string): Topic {
  return { names, jobs: [{ verbs: 'practise, practice, play, rehearse' }], extras: 'scales, pieces' };
}

export const topics: Topic[] = [
  {
    names: 'dishes, washing up, wash up, pots and pans',
    jobs: [washing, { verbs: 'dry' }, { verbs: 'put away', states: 'away' }],
    extras: 'dinner, breakfast, lunch',
    guesses: 'plates, pots, pans, dishwasher',
  },
  {
    names: 'dishwasher, dish washer',
    jobs: [
      { verbs: 'empty, unload, unpack, unstack, clear', states: 'empty' },
      { verbs: 'load, fill, stack, pack, reload' },
      { verbs: 'run, start, put on, turn on', states: 'on' },
    ],
    any_job: true,
    guesses: 'dishes',
  },
  { names: 'bins, trash, rubbish, garbage, dustbin, waste, trashcan', jobs: [takingOut, bringingIn] },
  {
    names: 'recycling, recyclables, recycling bin, recycle',
    jobs: [{ ...takingOut, verbs: `${takingOut.verbs}, sort` }, bringingIn],
    guesses: 'bins',
  },
  { names: 'compost, food waste, compost bin, scraps', jobs: [takingOut] },
  {
    names: 'laundry, washing, clothes',
    jobs: [
      { verbs: 'wash, put on, run, start', states: 'on' },
      { verbs: 'fold' },
      { verbs: 'hang, hang out, peg out, put out', states: 'out' },
      { verbs: 'put away', states: 'away' },
    ],
    any_job: true,
    extras: 'load',
  },
  { names: 'washing machine, washer', jobs: [{ verbs: 'empty, unload', states: 'empty' }, { verbs: 'load, fill' }] },
  { names: 'dryer, tumble dryer, drier', jobs: [{ verbs: 'empty, unload', states: 'empty' }] },
  {
    names: 'sheets, bedding, bedsheets, bed sheets, bed linen, linen',
    jobs: [{ verbs: 'change, swap, replace, put on', extras: 'clean, fresh, new' }],
    guesses: 'bed',
  },
  { names: 'towels', jobs: [{ verbs: 'change, swap, replace' }] },
  { names: 'bed', jobs: [{ verbs: 'make, tidy, straighten' }] },
  { names: 'toys, lego', jobs: [{ verbs: `${tidying.verbs}, put away, pack away`, states: 'away, tidy' }] },
  { names: 'desk', jobs: [tidying] },

  room('bedroom, room, bed room'),
  room('living room, lounge, livingroom, sitting room, front room, family room'),
  room('dining room'),
  room('playroom, play room'),
  room('hall, hallway, corridor, entryway'),
  room('stairs, staircase, steps'),
  room('garage'),
  room('porch, deck, patio, veranda'),
  room('house, flat, apartment'),
  room('kitchen', { jobs: [cleaning, tidying, ...floorWork] }),
  room('floor', { jobs: [{ verbs: 'clean, mop, wash, scrub', states: CLEAN }, ...floorWork] }),
  room('carpet, rug', { jobs: [{ verbs: 'vacuum, hoover, clean' }] }),
  { names: 'bathroom, bath room, washroom, restroom', jobs: [cleaning] },
  { names: 'toilet, loo, wc, lavatory', jobs: [cleaning] },
  { names: 'toilet paper, toilet roll, loo roll, loo paper, bog roll', jobs: [{ verbs: 'buy, restock, replace' }] },
  { names: 'bath, bathtub, tub', jobs: [{ verbs: 'have, take', everyday: true }, cleaning] },
  { names: 'shower', jobs: [{ verbs: 'shower, have, take', everyday: true }, cleaning] },
  { names: 'sink, basin', jobs: [cleaning] },
  { names: 'windows', jobs: [cleaning] },
  { names: 'fridge, refrigerator', jobs: [{ ...cleaning, verbs: `${cleaning.verbs}, clear` }] },
  { names: 'oven, stove, hob, cooker, stovetop', jobs: [cleaning] },
  {
    names: 'counters, countertops, counter tops, worktops, surfaces, benches, sides',
    jobs: [cleaning],
    extras: 'kitchen',
  },
  {
    names: 'table',
    jobs: [{ verbs: 'set, lay' }, { verbs: 'clear', states: 'clear' }, { verbs: 'wipe, clean', states: CLEAN }],
    any_job: true,
    extras: 'dinner, dining, kitchen',
  },
  { names: 'car', jobs: [washing] },

  {
    names: 'dog, puppy, pup, doggy, doggo, doggie, pooch',
    jobs: [walking, feeding, petWater],
    any_job: true,
    guesses: 'pet',
  },
  pet('cat, kitty, kitten, moggy'),
  pet('fish, goldfish, fishies'),
  pet('rabbit, bunny'),
  pet('hamster'),
  pet('guinea pig, piggies'),
  pet('chickens, hens, chooks'),
  pet('bird, budgie, parrot'),
  { ...pet('pets, animals'), guesses: 'cat, dog, fish, rabbit, hamster' },
  { names: 'litter, litter box, litter tray, litterbox, cat box', jobs: [muckingOut], extras: 'cat, kitty' },
  { names: 'cage, hutch, coop', jobs: [muckingOut] },
  { names: 'tank, aquarium, fishtank', jobs: [muckingOut], extras: 'fish' },
  { names: 'poop, poo', jobs: [{ verbs: 'pick up, scoop, clean, clear' }], extras: 'dog' },

  { names: 'plants, houseplants, house plants, flowers', jobs: [{ verbs: 'water' }] },
  { names: 'lawn, grass', jobs: [{ verbs: 'mow, cut' }], guesses: 'garden, yard' },
  { names: 'garden, yard, backyard', jobs: [{ verbs: 'weed' }, { verbs: 'water' }, tidying], any_job: true },
  { names: 'leaves', jobs: [{ verbs: 'rake, sweep, clear, blow', extras: 'yard, garden, lawn' }] },
  { names: 'snow', jobs: [{ verbs: 'shovel, clear' }] },
  { names: 'driveway, drive', jobs: [{ verbs: 'sweep, clear, shovel' }] },
  { names: 'hedge', jobs: [{ verbs: 'trim, cut, clip, prune' }] },

  {
    names: 'groceries, shopping, food shop, food shopping, big shop, weekly shop',
    jobs: [{ verbs: 'buy, get, shop, pick up, go, fetch' }, { verbs: 'put away, unpack', states: 'away' }],
    extras: 'food',
  },
  {
    names: 'mail, post, letters, mailbox',
    jobs: [{ verbs: 'get, fetch, collect, check, bring in, pick up, grab', states: 'in' }],
  },
  { names: 'dinner, supper, tea', jobs: [cooking] },
  { names: 'breakfast', jobs: [cooking] },
  {
    names: 'lunch, lunchbox, lunch box, packed lunch',
    jobs: [{ verbs: 'pack, make, prepare, prep', states: 'ready' }],
  },
  {
    names: 'bag, backpack, schoolbag, rucksack, bookbag',
    jobs: [{ verbs: 'pack, prepare', states: 'ready' }],
    extras: 'school',
  },
  { names: 'rent', jobs: [{ verbs: 'pay, send, transfer' }] },
  { names: 'bills', jobs: [{ verbs: 'pay' }] },

  {
    names: 'homework, schoolwork, school work, assignment',
    jobs: [{ verbs: 'write' }],
    extras: 'maths, math, english, science',
  },
  { names: 'teeth, tooth', jobs: [{ verbs: 'brush, clean', states: 'clean' }] },
  { names: 'hair', jobs: [{ verbs: 'brush, comb' }] },
  { names: 'medicine, meds, medication, pills, tablets', jobs: [{ verbs: 'take, have, give' }] },
  { names: 'drops, insulin, inhaler', jobs: [{ verbs: 'take, have, give' }] },
  { names: 'vitamins', jobs: [{ verbs: 'take, have' }] },
  ...['piano, keyboard', 'guitar', 'violin', 'cello', 'flute', 'clarinet', 'trumpet', 'drums', 'recorder'].map(
    instrument,
  ),
];
