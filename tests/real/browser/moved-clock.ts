import { mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

/** Sets the time of day for the built server, from outside it. Time goes on running from there. */
export class MovedClock {
  readonly #folder = mkdtempSync(join(tmpdir(), 'pitchin-clock-'));
  readonly #offset = join(this.#folder, 'offset');
  /** For the server's environment. */
  readonly env: Record<string, string>;

  constructor() {
    const preload = join(this.#folder, 'preload.mjs');
    writeFileSync(this.#offset, '0');
    writeFileSync(
      preload,
      `import { readFileSync } from 'node:fs';
       const real = Date.now;
       Date.now = () => real() + Number(readFileSync(${JSON.stringify(this.#offset)}, 'utf8'));`,
    );
    this.env = { NODE_OPTIONS: `--import=${pathToFileURL(preload)}` };
  }

  set(instant: number): void {
    // Renamed into place, so that the server never reads half a number.
    writeFileSync(`${this.#offset}.next`, String(instant - Date.now()));
    renameSync(`${this.#offset}.next`, this.#offset);
  }

  remove(): void {
    rmSync(this.#folder, { recursive: true, force: true });
  }
}
