import { existsSync } from 'node:fs';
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
import type { Id } from '../schema/basics.ts';
import type { Household } from '../schema/records.ts';
import { storedVersion } from '../store/households.ts';
import { loadArchive } from '../store/past.ts';
import { openThrowaway } from '../store/sqlite.ts';
import { linkUrl } from '../views/wording.ts';
import { fileFailure, type Io, language, readFile, refusalFailure } from './io.ts';
import { type AddressFlags, baseUrl, type StoreFlags } from './options.ts';
import { chooseHousehold, withHouseholds } from './store.ts';

export interface ImportFlags extends StoreFlags, AddressFlags {
  timeZone?: string;
  part?: string;
  dryRun?: boolean;
}

export async function importFile(io: Io, file: string, flags: ImportFlags): Promise<void> {
  const { t } = language;
  const options = {
    now: io.clock.now(),
    language,
    timeZone: flags.timeZone || undefined,
    defaultName: basename(file, extname(file)),
    part: flags.part || undefined,
    writeAheadLog: existsSync(`${file}-wal`) ? readFile(`${file}-wal`) : undefined,
  };
  const read = readImport(readFile(file), options);
  if (!read.ok) throw fileFailure(file, read.problem);

  const { reading } = read;
  // An export keeps its id, which is in the addresses and MQTT topics that others have been given.
  const ownId = 'archive' in reading.content ? reading.content.archive.household.id : undefined;
  const rehearsed = await rehearse(io, file, reading, ownId);
  const admin = adminOf(rehearsed);
  if (flags.dryRun) {
    io.out(report(reading, rehearsed.household, true));
    return io.out(t('cli.nothing_stored'));
  }

  await withHouseholds(io, flags, { access: 'owner', create: true }, async (households) => {
    const isCopy = (await storedVersion(households.store, rehearsed.household.id)) !== undefined;
    const work = isCopy ? await rehearse(io, file, reading) : rehearsed;
    const { secret } = addLink(work, admin);
    await households.create(work);
    const { household } = work;
    io.out(report(reading, household, false));
    io.out(t('cli.household_id', { id: household.id }));
    io.out(t('cli.admin_link', { name: memberName(household, admin), link: linkUrl(baseUrl(flags), secret) }));
  });
}

/** Builds and stores the household in memory first, so that a bad file does not so much as make the data folder. */
async function rehearse(io: Io, file: string, reading: Reading, id?: Id): Promise<UnitOfWork> {
  const store = await openThrowaway();
  try {
    const households = householdsOn(store, io.clock);
    const prepared = await prepareImport(households, reading.content, id);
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
  const all = [...broughtIn(language, household), ...notes];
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
