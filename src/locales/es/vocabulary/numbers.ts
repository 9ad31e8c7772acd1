import { wordsIn } from './verbs.ts';

const TO_TWENTY_NINE = wordsIn(`cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince
  dieciseis diecisiete dieciocho diecinueve veinte veintiuno veintidos veintitres veinticuatro veinticinco veintiseis
  veintisiete veintiocho veintinueve`);
const TENS = wordsIn('treinta cuarenta cincuenta sesenta setenta ochenta noventa');

/** Without accents. The longest come first, so that "treinta y cinco" is read before "treinta". */
export const numbers: [word: string, value: number][] = [
  ...TENS.flatMap((ten, index) =>
    TO_TWENTY_NINE.slice(1, 10).map((one, at): [string, number] => [`${ten} y ${one}`, 31 + 10 * index + at]),
  ),
  ...TENS.map((word, index): [string, number] => [word, 30 + 10 * index]),
  ...TO_TWENTY_NINE.map((word, value): [string, number] => [word, value]),
  ['un', 1],
  ['una', 1],
  ['cien', 100],
];
