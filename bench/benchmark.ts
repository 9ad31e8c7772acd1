export interface Measurement {
  /** What `--json` prints under the benchmark's name. */
  figures: Record<string, unknown>;
  /** The same for a person to read. */
  lines: string[];
  meetsGoal: boolean;
}

export type Benchmark = () => Promise<Measurement>;
