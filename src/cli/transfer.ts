import { createReadStream, existsSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { exportFile } from '../formats/export-file.ts';
import { exportLines } from '../formats/export-text.ts';
import { rehearsingApart } from '../importing/apart.ts';
import { Importer, type Job, type Source } from '../importing/importer.ts';
import type { Tell } from '../importing/order.ts';
import { errorCode, Failure } from '../locales/failure.ts';
import { importWithLink } from '../managers/accounts/links.ts';
import type { Arrival } from '../managers/work/arrival.ts';
import { loadArchive } from '../store/past.ts';
import { linkUrl } from '../views/wording.ts';
import { type Io, language } from './io.ts';
import { type AddressFlags, baseUrl, type StoreFlags } from './options.ts';
import { chooseHousehold, withHouseholds } from './store.ts';

/** A smaller file is done before anyone wonders. */
const PROGRESS_FROM_BYTES = 2 * 2 ** 20;
const INTERRUPTIONS = ['SIGINT', 'SIGTERM'] as const;

export interface ImportFlags extends StoreFlags, AddressFlags {
  timeZone?: string;
  part?: string;
  dryRun?: boolean;
}

export async function importFile(io: Io, file: string, flags: ImportFlags): Promise<void> {
  const { t } = language;
  const importer = new Importer(io.rehearse ?? rehearsingApart(io.built ?? 'dist'));
  const source = sourceOf(file);
  const job: Omit<Job, 'signal'> = {
    now: io.clock.now(),
    language: language.tag,
    time_zone: flags.timeZone || undefined,
    file_name: basename(file),
    part: flags.part || undefined,
    admin: 'file',
    file: source,
    log: existsSync(`${file}-wal`) ? sourceOf(`${file}-wal`) : undefined,
    tell: (source.bytes ?? 0) < PROGRESS_FROM_BYTES ? (): void => {} : progressLines(io),
  };
  // Only now is the store opened, so that a bad file does not so much as make the data folder.
  const keep = (arrival: Arrival): ReturnType<typeof importWithLink> =>
    withHouseholds(io, flags, { access: 'owner', create: true }, (households) => importWithLink(households, arrival));
  const outcome = await interruptibly((signal) => importer.run({ ...job, signal }, flags.dryRun ? undefined : keep));
  if (!outcome.ok) throw new Failure('failures.in_file', { file, problem: outcome.why });

  const { preview, done, stored, kept } = outcome;
  io.out([kept ? done : preview.summary, ...preview.notes.map((text) => t('cli.note', { text }))].join('\n'));
  if (!kept || !stored) return io.out(t('cli.nothing_stored'));
  io.out(t('cli.household_id', { id: kept.id }));
  io.out(t('cli.admin_link', { name: stored.admin.name, link: linkUrl(baseUrl(flags), kept.secret) }));
}

function sourceOf(file: string): Source {
  const unreadable = (error: unknown): Failure =>
    new Failure('failures.unreadable_file', { file, code: errorCode(error) });
  async function* chunks(): AsyncIterable<Uint8Array> {
    try {
      yield* createReadStream(file);
    } catch (error) {
      throw unreadable(error);
    }
  }
  try {
    return { bytes: statSync(file).size, chunks };
  } catch (error) {
    throw unreadable(error);
  }
}

/** A line for each stage, and for each tenth of the whole. */
function progressLines(io: Io): Tell {
  let last = '';
  return ({ stage, percent }) => {
    const line = language.t('importing.progress', { stage, done: Math.floor(percent / 10) / 10 });
    if (line !== last) io.err(line);
    last = line;
  };
}

/** Lets Ctrl-C stop the reader and remove its files. A second one ends the process at once. */
async function interruptibly<Result>(work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
  const controller = new AbortController();
  const interrupt = (): void => controller.abort(new Failure('importing.interrupted'));
  for (const name of INTERRUPTIONS) process.once(name, interrupt);
  try {
    return await work(controller.signal);
  } finally {
    for (const name of INTERRUPTIONS) process.off(name, interrupt);
  }
}

export function exportHousehold(io: Io, flags: StoreFlags & { household?: string }): Promise<void> {
  return withHouseholds(io, flags, { access: 'guest', create: false }, async (households) => {
    const { id } = await chooseHousehold(households, flags.household);
    const archive = await loadArchive(households.store, id);
    if (!archive) throw new Failure('failures.unknown_household', { id });
    for (const lines of exportLines(exportFile(archive))) io.out(lines);
  });
}
