/** How many of something each holder has open. It forgets those who have none. */
export class Tally {
  readonly #open = new Map<string, number>();

  of(holder: string): number {
    return this.#open.get(holder) ?? 0;
  }

  /** Counts one more, until `until` closes. */
  hold(holder: string, until: NodeJS.EventEmitter): void {
    this.#open.set(holder, this.of(holder) + 1);
    until.once('close', () => {
      if (this.of(holder) > 1) this.#open.set(holder, this.of(holder) - 1);
      else this.#open.delete(holder);
    });
  }
}
