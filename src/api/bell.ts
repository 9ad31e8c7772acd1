/** Wakes one stream. A ring while it is busy sending is remembered. */
export class Bell {
  #rung = false;
  #wake: (() => void) | undefined;
  readonly #timeout: NodeJS.Timeout;

  /** `patience` is in milliseconds. */
  constructor(patience: number) {
    this.#timeout = setTimeout(() => this.#wake?.(), patience);
  }

  readonly ring = (): void => {
    this.#rung = true;
    this.#wake?.();
  };

  /** True if it rang, false if its patience ran out. */
  async wait(): Promise<boolean> {
    if (!this.#rung) {
      this.#timeout.refresh();
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
    }
    const rung = this.#rung;
    this.#rung = false;
    return rung;
  }

  stop(): void {
    clearTimeout(this.#timeout);
  }
}
