import type { Comparison } from '../harness/comparing.ts';
import type { Rig } from '../harness/rig.ts';

export interface Figure {
  value: number;
  /** What was compared with what. */
  about: string;
  comparisons: Record<string, Comparison>;
  more?: Record<string, unknown>;
}

/** One measurement may give several keys. */
export type Measure<Key extends string> = (rig: Rig) => Promise<Record<Key, Figure>>;

export function figureOf(about: string, comparison: Comparison, more?: Figure['more']): Figure {
  return { value: comparison.ratio, about, comparisons: { all: comparison }, more };
}
