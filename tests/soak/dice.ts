import fc from 'fast-check';

/** All chance in one life, from one seed. */
export class Dice {
  #state: number;

  constructor(seed: number) {
    this.#state = Math.imul(seed, 0x2545f491);
  }

  /** From 0 up to, but not including, `limit`. This is SplitMix32. */
  below(limit: number) {
    this.#state = (this.#state + 0x9e3779b9) | 0;
    let mixed = Math.imul(this.#state ^ (this.#state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return Math.floor((((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32) * limit);
  }

  oneIn(times: number) {
    return this.below(times) === 0;
  }

  pick<Item>(items: readonly Item[]) {
    return items[this.below(items.length)] as Item;
  }

  draw<Value>(arbitrary: fc.Arbitrary<Value>) {
    return fc.sample(arbitrary, { seed: this.below(2 ** 31), numRuns: 1, unbiased: true })[0] as Value;
  }
}
