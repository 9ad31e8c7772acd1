/** Keys are Fluent Emoji's names. Where a chore's name suggests several pictures, the earliest here wins. */
export const CHORE_PICTURES = {
  toothbrush: '🪥',
  shower: '🚿',
  bathtub: '🛁',
  toilet: '🚽',
  roll_of_paper: '🧻',
  soap: '🧼',
  bed: '🛏️',
  person_in_bed: '🛌',
  teddy_bear: '🧸',
  crescent_moon: '🌙',
  recycling_symbol: '♻️',
  wastebasket: '🗑️',
  fork_and_knife_with_plate: '🍽️',
  fork_and_knife: '🍴',
  sandwich: '🥪',
  bowl_with_spoon: '🥣',
  cooking: '🍳',
  hot_beverage: '☕',
  ice: '🧊',
  shopping_cart: '🛒',
  basket: '🧺',
  t_shirt: '👕',
  socks: '🧦',
  running_shoe: '👟',
  broom: '🧹',
  bucket: '🪣',
  window: '🪟',
  couch_and_lamp: '🛋️',
  door: '🚪',
  cat_face: '🐱',
  dog_face: '🐶',
  tropical_fish: '🐠',
  hamster: '🐹',
  rabbit_face: '🐰',
  chicken: '🐔',
  paw_prints: '🐾',
  potted_plant: '🪴',
  seedling: '🌱',
  fallen_leaf: '🍂',
  snowflake: '❄️',
  backpack: '🎒',
  pencil: '✏️',
  books: '📚',
  musical_keyboard: '🎹',
  guitar: '🎸',
  violin: '🎻',
  artist_palette: '🎨',
  soccer_ball: '⚽',
  bicycle: '🚲',
  automobile: '🚗',
  pill: '💊',
  envelope: '✉️',
  package: '📦',
  money_bag: '💰',
  light_bulb: '💡',
  battery: '🔋',
  wrench: '🔧',
  key: '🔑',
  laptop: '💻',
  alarm_clock: '⏰',
  sun: '☀️',
  sponge: '🧽',
  house: '🏠',
  sparkles: '✨',
  pushpin: '📌',
} as const;

export const FACES = {
  fox: '🦊',
  panda: '🐼',
  lion: '🦁',
  koala: '🐨',
  frog: '🐸',
  owl: '🦉',
  bear: '🐻',
  tiger_face: '🐯',
  unicorn: '🦄',
  penguin: '🐧',
  monkey_face: '🐵',
  pig_face: '🐷',
  cow_face: '🐮',
  mouse_face: '🐭',
  wolf: '🐺',
  raccoon: '🦝',
  hedgehog: '🦔',
  octopus: '🐙',
  turtle: '🐢',
  spouting_whale: '🐳',
  butterfly: '🦋',
  honeybee: '🐝',
  t_rex: '🦖',
  cat_face: '🐱',
  dog_face: '🐶',
  rabbit_face: '🐰',
} as const;

const SCENERY = {
  star: '⭐',
  party_popper: '🎉',
  beach_with_umbrella: '🏖️',
  fire: '🔥',
  house_with_garden: '🏡',
  magnifying_glass_tilted_left: '🔍',
  electric_plug: '🔌',
  handshake: '🤝',
  bell: '🔔',
  speech_balloon: '💬',
} as const;

export const PICTURES = { ...CHORE_PICTURES, ...FACES, ...SCENERY };

export type PictureKey = keyof typeof PICTURES;
export type ChorePictureKey = keyof typeof CHORE_PICTURES;
export type PickableKey = ChorePictureKey | keyof typeof FACES;

/** Keyboards differ on whether they add the selector that asks for an emoji's coloured form. */
function bare(emoji: string): string {
  return emoji.replaceAll('\uFE0F', '');
}

const keys = new Map(Object.entries(PICTURES).map(([key, emoji]) => [bare(emoji), key as PictureKey]));

export function pictureKey(emoji: string): PictureKey | undefined {
  return keys.get(bare(emoji));
}
