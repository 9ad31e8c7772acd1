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

/** Rounded to the hundredth, half up. The product is trimmed first, since 1.15 × 10 is 11.499999… in binary. */
export function scaleAmount(amount: number, factor: number): number {
  return fromHundredths(Math.round(Number((toHundredths(amount) * factor).toPrecision(15))));
}
