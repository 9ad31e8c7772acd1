// Bounds that the app's fields keep to as well. It shares these, so no schema is loaded here: it would bring zod along.

export const LONGEST_NAME = 200;
export const LONGEST_NOTE = 2000;
export const MOST_LABELS = 20;
export const MOST_STEPS = 50;
export const MOST_QUICK_AMOUNTS = 6;
export const PIN_DIGITS = { least: 4, most: 8 } as const;
