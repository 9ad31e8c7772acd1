const USUAL = {
  comfort: { celsius: 21, fahrenheit: 70 },
  heating: { celsius: 16, fahrenheit: 61 },
  cooling: { celsius: 28, fahrenheit: 82 },
};

/** A suggestion, in the home's own unit. */
export function usualTemperature(kind: keyof typeof USUAL, unit: string): number {
  return USUAL[kind][unit === '°F' ? 'fahrenheit' : 'celsius'];
}
