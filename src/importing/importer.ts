import { mkdtemp, open, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { languageFor } from '../locales/translate.ts';
import type { Arrival } from '../managers/work/arrival.ts';
import { Turnstile } from '../managers/work/turnstile.ts';
import { LARGEST_IMPORT_MEGABYTES } from '../schema/import-file.ts';
import type { ImportProgress } from '../schema/importing.ts';
import { openThrowaway } from '../store/sqlite.ts';
import type { Refused, Rehearsed, Rehearser, Tell, Wishes } from './order.ts';

const LARGEST = LARGEST_IMPORT_MEGABYTES * 2 ** 20;
const STORING_FROM = 70;

export interface Source {
  /** If it is known beforehand. */
  bytes?: number;
  chunks(): AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
}

export interface Job extends Wishes {
  file: Source;
  /** The `-wal` file beside a SQLite file. */
  log?: Source;
  signal: AbortSignal;
  tell: Tell;
}

/** Takes files in, one at a time. Of a file, nothing is left but what `keep` copies. */
export class Importer {
  readonly #rehearse: Rehearser;
  readonly #bench = new Turnstile();
  readonly #bySender = new Turnstile();
  readonly #progress = new Map<string, ImportProgress>();

  constructor(rehearse: Rehearser) {
    this.#rehearse = rehearse;
  }

  /** One sender's requests run in turn, so that each sees what the last one did. */
  inTurn<Result>(sender: string, task: (tell: Tell) => Promise<Result>): Promise<Result> {
    return this.#bySender.run(sender, () =>
      task((progress) => this.#progress.set(sender, progress)).finally(() => this.#progress.delete(sender)),
    );
  }

  progressOf(sender: string): ImportProgress {
    return this.#progress.get(sender) ?? { stage: 'waiting', percent: 0 };
  }

  /** `keep` is called for a job that names an admin, once its household is known to be sound. */
  async run<Kept>(
    { file, log, signal, tell, ...wishes }: Job,
    keep?: (arrival: Arrival) => Promise<Kept>,
  ): Promise<Refused | (Rehearsed & { kept?: Kept })> {
    const folder = await mkdtemp(join(tmpdir(), 'pitchin-import-'));
    const paths = { file: join(folder, 'file'), log: log && join(folder, 'log'), database: join(folder, 'made.db') };
    try {
      const bytes = (await receive(file, paths.file)) + (log && paths.log ? await receive(log, paths.log) : 0);
      if (bytes > LARGEST) {
        const why = languageFor(wishes.language).t('files.problems.too_large', { limit: LARGEST_IMPORT_MEGABYTES });
        return { ok: false, why };
      }
      return await this.#bench.run('all', async () => {
        const outcome = await this.#rehearse({ ...wishes, ...paths, folder, bytes }, tell, signal);
        if (!outcome.ok || !outcome.stored || !keep) return outcome;
        const { household, admin, entries } = outcome.stored;
        const onHistory = (copied: number): void => {
          signal.throwIfAborted();
          const percent = STORING_FROM + Math.floor((99 - STORING_FROM) * Math.min(copied / entries, 1));
          tell({ stage: 'storing', percent });
        };
        onHistory(0);
        const from = await openThrowaway(paths.database);
        const kept = await keep({ from, household, admin: admin.id, onHistory }).finally(() => from.close());
        return { ...outcome, kept };
      });
    } finally {
      await rm(folder, { recursive: true, force: true });
    }
  }
}

/** Returns the size, and stops as soon as that is too large. */
async function receive(source: Source, to: string): Promise<number> {
  if (source.bytes !== undefined && source.bytes > LARGEST) return source.bytes;
  const handle = await open(to, 'w');
  let bytes = 0;
  try {
    for await (const chunk of source.chunks()) {
      bytes += chunk.length;
      if (bytes > LARGEST) break;
      await handle.appendFile(chunk);
    }
    return bytes;
  } finally {
    await handle.close();
  }
}
