// The app shares these, so no schema is loaded here: it would bring zod along.

export const MONEY_CODES: string[] = Intl.supportedValuesOf('currency');
const KNOWN = new Set(MONEY_CODES);

/** Whether a currency's name is an ISO 4217 code, such as EUR. */
export function isMoney(currency: string): boolean {
  return KNOWN.has(currency);
}
