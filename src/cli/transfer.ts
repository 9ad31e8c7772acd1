import { basename, extname } from 'node:path';
import { waitingClaimsOf } from '../engines/chores/words.ts';
import { currentMembers, memberName } from '../engines/household/lookup.ts';
import { exportFile } from '../formats/export-file.ts';
import { type Reading, readImport } from '../formats/read-import.ts';
import { broughtIn } from '../formats/reading.ts';
import { Failure } from '../locales/failure.ts';
import { addLink, adminOf } from '../managers/accounts/links.ts';
import { prepareImport } from '../managers/transfer.ts';
import type { UnitOfWork } from '../managers/work/unit-of-work.ts';
import { householdsOn } from '../runtime/core.ts';
import type { Household } from '../schema/records.ts';
import { loadArchive } from '../store/past.ts';
import { openThrowaway } from '../store/sqlite.ts';
import { linkUrl } from '../views/wording.ts';
import { fileFailure, type Io, language, readFile, refusalFailure } from './io.ts';
import { type AddressFlags, baseUrl, type StoreFlags } from './options.ts';
import { chooseHousehold, withHouseholds } from './store.ts';

export interface ImportFlags extends StoreFlags, AddressFlags {
  timeZone?: string;
  dryRun?: boolean;
}

export async function importFile(io: Io, file: string, flags: ImportFlags): Promise<void> {
  const { t } = language;
  const options = {
    now: io.clock.now(),
    timeZone: flags.timeZone || undefined,
    defaultName: basename(file, extname(file)),
  };
  const read = readImport(readFile(file), options);
  if (!read.ok) throw fileFailure(file, read.problem);

  const work = await rehearse(io, file, read.reading);
  const { household } = work;
  const admin = adminOf(work);
  const { secret } = addLink(work, admin);
  if (!flags.dryRun)
    await withHouseholds(io, flags, { access: 'owner', create: true }, (households) => households.create(work));

  io.out(report(read.reading, household, flags.dryRun ?? false));
  if (flags.dryRun) return io.out(t('cli.nothing_stored'));
  io.out(t('cli.household_id', { id: household.id }));
  io.out(t('cli.admin_link', { name: memberName(household, admin), link: linkUrl(baseUrl(flags), secret) }));
}

/** Builds and stores the household in memory first, so that a bad file does not so much as make the data folder. */
async function rehearse(io: Io, file: string, reading: Reading): Promise<UnitOfWork> {
  const store = await openThrowaway();
  try {
    const households = householdsOn(store, io.clock);
    const prepared = await prepareImport(households, reading.content);
    if (prepared.ok) {
      await households.create(prepared.work);
      return prepared.work;
    }
    const { list, index, refusal } = prepared;
    const chore =
      list === 'chores' && 'founding' in reading.content ? reading.content.founding.chores[index]?.name : undefined;
    throw refusalFailure(file, refusal, { line: reading.lineOf(list, index, refusal), chore });
  } finally {
    await store.close();
  }
}

function report({ format, notes }: Reading, household: Household, dry: boolean): string {
  const { t } = language;
  const { settings, chores } = household;
  const counts = {
    members: currentMembers(household).length,
    chores: chores.length,
    waiting: waitingClaimsOf(chores).length,
  };
  const headline = t('cli.imported', {
    dry: String(dry),
    name: settings.name,
    zone: settings.time_zone,
    format,
    ...counts,
  });
  const all = [...broughtIn(household), ...notes];
  return [headline, ...all.map(({ key, facts }) => t('cli.note', { text: t(key, facts) }))].join('\n');
}

export function exportHousehold(io: Io, flags: StoreFlags & { household?: string }): Promise<void> {
  return withHouseholds(io, flags, { access: 'guest', create: false }, async (households) => {
    const { id } = await chooseHousehold(households, flags.household);
    const archive = await loadArchive(households.store, id);
    if (!archive) throw new Failure('failures.unknown_household', { id });
    io.out(JSON.stringify(exportFile(archive), null, 2));
  });
}
