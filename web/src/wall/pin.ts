/** As in the schema, which the app does not import: it would bring zod into the bundle. */
export const PIN_DIGITS = { least: 4, most: 8 } as const;
