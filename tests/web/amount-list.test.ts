import { expect, it } from 'vitest';
import { amountList } from '../../web/src/household/amount-list.ts';

it.each([
  ['en-GB', '0.5, 1,2', [0.5, 1, 2]],
  ['es-MX', '0.5; 1', [0.5, 1]],
  ['de', '0,5; 1;2', [0.5, 1, 2]],
  ['fr', '0,5, 1, 2', [0.5, 1, 2]],
  ['de', '1,2,5', undefined],
  ['en-GB', '1, 2, 3, 4', undefined],
])('in %s, “%s” is %j', (locale, text, amounts) => {
  const { pattern, read, write } = amountList(locale, 3);
  expect(new RegExp(`^(?:${pattern})$`, 'v').test(text) ? read(text) : undefined).toEqual(amounts);
  if (amounts) expect(read(write(amounts))).toEqual(amounts);
});
