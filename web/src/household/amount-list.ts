// A list of amounts as text. Where the comma is the decimal sign, it cannot also stand between them.
export interface AmountList {
  /** For an input's `pattern`. */
  pattern: string;
  write(amounts: number[]): string;
  read(text: string): number[];
}

export function amountList(locale: string, most: number): AmountList {
  const numbers = new Intl.NumberFormat(locale, { useGrouping: false });
  const hasComma = numbers.format(0.5).includes(',');
  const amount = String.raw`\d+(${hasComma ? '[.,]' : String.raw`\.`}\d{1,2})?`;
  const between = hasComma ? String.raw`(\s*;\s*|,?\s+)` : String.raw`(\s*[,;]\s*|\s+)`;
  return {
    pattern: String.raw`\s*${amount}(${between}${amount}){0,${most - 1}}\s*`,
    write: (amounts) => amounts.map((one) => numbers.format(one)).join(hasComma ? '; ' : ', '),
    read: (text) => (text.match(new RegExp(amount, 'g')) ?? []).map((one) => Number(one.replace(',', '.'))),
  };
}
