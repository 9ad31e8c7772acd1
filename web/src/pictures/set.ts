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

export const REWARD_PICTURES = {
  wrapped_gift: '🎁',
  soft_ice_cream: '🍦',
  pizza: '🍕',
  pancakes: '🥞',
  lollipop: '🍭',
  chocolate_bar: '🍫',
  cookie: '🍪',
  popcorn: '🍿',
  television: '📺',
  video_game: '🎮',
  mobile_phone: '📱',
  headphone: '🎧',
  game_die: '🎲',
  puzzle_piece: '🧩',
  playground_slide: '🛝',
  person_swimming: '🏊',
  ferris_wheel: '🎡',
  tent: '⛺',
  admission_tickets: '🎟️',
  balloon: '🎈',
  teddy_bear: '🧸',
  books: '📚',
  crescent_moon: '🌙',
  artist_palette: '🎨',
  soccer_ball: '⚽',
  bicycle: '🚲',
  money_bag: '💰',
} as const;

export const GOAL_PICTURES = {
  trophy: '🏆',
  '1st_place_medal': '🥇',
  '2nd_place_medal': '🥈',
  '3rd_place_medal': '🥉',
  sports_medal: '🏅',
  crown: '👑',
  gem_stone: '💎',
  glowing_star: '🌟',
  fire: '🔥',
  birthday_cake: '🎂',
  rocket: '🚀',
  bullseye: '🎯',
  rainbow: '🌈',
  shield: '🛡️',
  spiral_calendar: '🗓️',
  party_popper: '🎉',
  handshake: '🤝',
} as const;

export const CURRENCY_PICTURES = {
  star: '⭐',
  coin: '🪙',
  gem_stone: '💎',
  red_heart: '❤️',
  admission_tickets: '🎟️',
  cookie: '🍪',
} as const;

export const PRESET_PICTURES = {
  thumbs_up: '👍',
  clapping_hands: '👏',
  red_heart: '❤️',
  glowing_star: '🌟',
  handshake: '🤝',
  books: '📚',
  thumbs_down: '👎',
  cloud_with_rain: '🌧️',
  alarm_clock: '⏰',
  socks: '🧦',
  mobile_phone: '📱',
  speech_balloon: '💬',
} as const;

const SCENERY = {
  hourglass_not_done: '⏳',
  bar_chart: '📊',
  balance_scale: '⚖️',
  beach_with_umbrella: '🏖️',
  house_with_garden: '🏡',
  magnifying_glass_tilted_left: '🔍',
  electric_plug: '🔌',
  bell: '🔔',
} as const;

const PICKABLE = {
  ...CHORE_PICTURES,
  ...FACES,
  ...REWARD_PICTURES,
  ...GOAL_PICTURES,
  ...CURRENCY_PICTURES,
  ...PRESET_PICTURES,
};

export const PICTURES = { ...PICKABLE, ...SCENERY };

export type PictureKey = keyof typeof PICTURES;
export type ChorePictureKey = keyof typeof CHORE_PICTURES;
export type PickableKey = keyof typeof PICKABLE;

/** Keyboards differ on whether they add the selector that asks for an emoji's coloured form. */
function bare(emoji: string): string {
  return emoji.replaceAll('\uFE0F', '');
}

const keys = new Map(Object.entries(PICTURES).map(([key, emoji]) => [bare(emoji), key as PictureKey]));

export function pictureKey(emoji: string): PictureKey | undefined {
  return keys.get(bare(emoji));
}
