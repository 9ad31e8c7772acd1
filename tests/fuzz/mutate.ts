// Small changes to valid inputs, so that most of what is tried gets past a parser's first check.
import { klona } from 'klona';

/** Mulberry32. */
export class Dice {
  constructor(private state: number) {}

  below(bound: number): number {
    this.state = (this.state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(this.state ^ (this.state >>> 15), 1 | this.state);
    mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed;
    return Math.floor((((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32) * bound);
  }

  pick<Value>(values: readonly Value[]): Value {
    return values[this.below(values.length)] as Value;
  }

  /** Mostly one change, and up to four. */
  change<Value>(value: Value, once: (value: Value) => Value): Value {
    let changed = value;
    for (let left = this.pick([1, 1, 1, 2, 2, 4]); left > 0; left -= 1) changed = once(changed);
    return changed;
  }
}

const NUMBERS = [
  0,
  -1,
  1,
  2,
  13,
  24,
  29,
  31,
  32,
  53,
  60,
  99,
  366,
  999,
  1969,
  2999,
  9999,
  10_000,
  0.001,
  1.5,
  1e9,
  2 ** 53,
  1e308,
];
const WORDS = [
  ...['__proto__', 'constructor', 'toString', 'null', 'NaN', '{name}', '$&', '%s', '\\', '"', "'", '“', '(', '[', '*'],
  ...[
    '\0',
    '\n',
    '\t',
    '\u00a0',
    '\u200b',
    '\u202e',
    '\u0301',
    '\ud800',
    '\ufeff',
    'İ',
    'ß',
    'ﬃ',
    '٣',
    '½',
    '李',
    '👨‍👩‍👧',
  ],
  ...['-', ',', ';', ':', '/', '.', '?', '=', '<', '&', '#', '1e9', '-0', '31.2.', '2/30', '25:61', '24:00'],
];
const TIMES = [
  '1970-01-01',
  '2999-12-31T23:59',
  '2027-02-29',
  '2028-02-29',
  '2027-03-28T02:30',
  '0001-01-01',
  '9999-12-31',
];
const VALUES = [null, true, false, '', ' ', [], {}, [null], [[]], { toString: 1 }, 'x'.repeat(201), ...TIMES];

const piecesOf = (text: string) => text.match(/\p{L}+|\d+|[\s\S]/gu) ?? [];

/** `others` are valid texts, to borrow words from. */
export function mutateText(dice: Dice, text: string, others: string[]): string {
  const pieces = piecesOf(text);
  const at = dice.below(pieces.length);
  const piece = pieces[at] ?? '';
  const other = piecesOf(dice.pick(others));
  const from = dice.below(other.length);
  const numbers = pieces.flatMap((found, index) => (/^\d/.test(found) ? [index] : []));
  const renumber = () => pieces.splice(dice.pick(numbers) ?? at, 1, String(dice.pick(NUMBERS)));
  dice.pick([
    renumber,
    renumber,
    () => pieces.splice(at, 1 + dice.below(3)),
    () => pieces.splice(at, 1, dice.pick(other) ?? ''),
    () => pieces.splice(at, 0, ' ', ...other.slice(from, from + 8), ' '),
    () => pieces.push(' ', ...other.slice(from)),
    () => pieces.splice(at, dice.below(2), dice.pick([...WORDS, ...TIMES])),
    () => pieces.splice(at, 1, dice.pick([piece.toUpperCase(), piece.slice(1), piece.normalize('NFD')])),
    () =>
      pieces.splice(
        at,
        0,
        pieces
          .slice(at, at + 1 + dice.below(4))
          .join('')
          .repeat(dice.pick([1, 3, 40, 300])),
      ),
  ])();
  return pieces.join('');
}

type Holder = Record<string, unknown>;

function placesIn(value: unknown): [Holder, string][] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => [[value as Holder, key], ...placesIn(inner)]);
}

/** Changes valid trees. Most changes keep a value's type, or take what the same key holds elsewhere. */
export function treeMutator(valid: unknown[]) {
  const places = valid.flatMap(placesIn);
  const byKey = new Map<string, unknown[]>();
  for (const [holder, key] of places)
    byKey
      .set(key, byKey.get(key) ?? [])
      .get(key)
      ?.push(holder[key]);
  const texts = places.map(([holder, key]) => holder[key]).filter((value) => typeof value === 'string');

  function akin(dice: Dice, value: unknown) {
    if (typeof value === 'string') return mutateText(dice, value, texts);
    if (typeof value === 'number') return dice.pick([dice.pick(NUMBERS), value + 1, value - 1, -value, value * 2]);
    return typeof value === 'boolean' ? !value : null;
  }

  function once<Tree>(dice: Dice, tree: Tree): Tree {
    const [holder, key] = dice.pick(placesIn(tree)) ?? [{}, ''];
    // Defined, since assigning to `__proto__` would set no key.
    const set = (name: string, value: unknown) =>
      Object.defineProperty(holder, name, {
        value: klona(value),
        enumerable: true,
        writable: true,
        configurable: true,
      });
    const list = Array.isArray(holder) ? (holder as unknown[]) : undefined;
    const cousin = () => dice.pick(places.filter(([other, name]) => name === key && !Array.isArray(other)))?.[0] ?? {};
    dice.pick([
      () => set(key, akin(dice, holder[key])),
      () => set(key, akin(dice, holder[key])),
      () => set(key, dice.pick(byKey.get(key) ?? VALUES)),
      () => set(key, dice.pick(dice.pick<unknown[]>([VALUES, NUMBERS, WORDS]))),
      () => (list ? list.splice(Number(key), 1) : delete holder[key]),
      () => (list ? list.push(klona(holder[key])) : set(...(dice.pick(Object.entries(cousin())) ?? [key, null]))),
      () => (list ? list.reverse() : set(dice.pick(WORDS.slice(0, 3)), holder[key])),
    ])();
    return tree;
  }

  return <Tree>(dice: Dice, tree: Tree): Tree => dice.change(klona(tree), (changed) => once(dice, changed));
}

export function mutateBytes(dice: Dice, bytes: Uint8Array): Buffer {
  return dice.change(Buffer.from(bytes), (changed) => {
    const at = dice.below(changed.length);
    if (dice.below(8) === 0) return changed.subarray(0, at);
    changed[at] = dice.pick([0, 255, dice.below(256)]);
    return changed;
  });
}
