/** Lets one task through at a time for each key, in the order in which they came. */
export class Turnstile {
  readonly #last = new Map<string, Promise<void>>();

  run<Result>(key: string, task: () => Promise<Result>): Promise<Result> {
    const result = (this.#last.get(key) ?? Promise.resolve()).then(task);
    const release = (): void => {
      if (this.#last.get(key) === finished) this.#last.delete(key);
    };
    const finished = result.then(release, release);
    this.#last.set(key, finished);
    return result;
  }

  async idle(): Promise<void> {
    while (this.#last.size > 0) await Promise.all(this.#last.values());
  }
}
