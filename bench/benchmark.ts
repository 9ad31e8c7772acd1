export interface Measurement {
  /** Where one number says it all, `--json` prints that under the benchmark's name, and `figures` under `details`. */
  value?: number;
  /** What `--json` prints under the benchmark's name. */
  figures: Record<string, unknown>;
  /** The same for a person to read. */
  lines: string[];
  meetsGoal: boolean;
}

export interface Settings {
  quick: boolean;
  profile: boolean;
  /** The folder with the product's `cli.js`. */
  build: string;
  /** This run's own folder, with the floor and the probe built in it. */
  workshop: string;
}

export type Benchmark = (settings: Settings) => Promise<Measurement>;
