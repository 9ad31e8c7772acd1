import type { Id } from '../../../schema/basics.ts';

/** Who follows which household, and the last version that they were rung for. */
export class Watchers {
  readonly #watched = new Map<Id, { version?: number; rings: Set<() => void> }>();

  get households(): Id[] {
    return [...this.#watched.keys()];
  }

  add(household: Id, ring: () => void): () => void {
    const watched = this.#watched.get(household) ?? { rings: new Set() };
    this.#watched.set(household, watched);
    watched.rings.add(ring);
    return () => {
      if (watched.rings.delete(ring) && watched.rings.size === 0) this.#watched.delete(household);
    };
  }

  /** For a commit that they have heard of by other means. */
  note(household: Id, version: number): void {
    const watched = this.#watched.get(household);
    if (watched) watched.version = version;
  }

  tell(household: Id, version: number): void {
    const watched = this.#watched.get(household);
    if (!watched || watched.version === version) return;
    watched.version = version;
    for (const ring of watched.rings) ring();
  }
}
