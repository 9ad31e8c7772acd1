/** Amounts have two decimals. Adding them as whole hundredths keeps 0.1 + 0.2 at exactly 0.3. */
export function toHundredths(amount: number): number {
  return Math.round(amount * 100);
}

export function fromHundredths(hundredths: number): number {
  return hundredths / 100;
}

export function addAmounts(a: number, b: number): number {
  return fromHundredths(toHundredths(a) + toHundredths(b));
}
