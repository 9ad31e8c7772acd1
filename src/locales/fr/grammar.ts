const FIRST_OF_MONTH = /(?<![\d,])1(?=\s(?:janv|févr|mars|avr|mai|juin|juil|août|sept|oct|nov|déc))/g;
/** Their dates are made there, with no words of a user's among them. */
const DATE_KEYS = /^(?:times\.day|report\.lead|summary\.(?:also\.days|when\.yearly)|goals\.windows\.yearly)$/;

/** What a message cannot do by itself, since it does not know whether it is given "demain" or "le 3 mars". */
export function inGoodFrench(key: string, text: string): string {
  const joined = text.replace(/(?<=jusqu’)à le(?= \d)/g, 'au');
  return DATE_KEYS.test(key) ? joined.replace(FIRST_OF_MONTH, '1er') : joined;
}
