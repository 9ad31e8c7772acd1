// Most browsers also claim to be those listed after them.
const BROWSERS = { Edge: /Edg/, Opera: /OPR/, Firefox: /Firefox|FxiOS/, Chrome: /Chrome|CriOS/, Safari: /Safari/ };
const SYSTEMS = {
  Android: /Android/,
  iPhone: /iPhone/,
  iPad: /iPad/,
  Windows: /Windows/,
  Mac: /Macintosh/,
  ChromeOS: /CrOS/,
  Linux: /Linux/,
};

/** Enough for a member to tell their devices apart. */
export function makeOf(userAgent: string): { browser?: string; system?: string } {
  const first = (known: Record<string, RegExp>): string | undefined =>
    Object.entries(known).find(([, pattern]) => pattern.test(userAgent))?.[0];
  return { browser: first(BROWSERS), system: first(SYSTEMS) };
}
