// Every check, in the order in which a fault explains those after it. Nothing here writes.
import type { Language } from '../locales/translate.ts';
import type { Outside } from '../runtime/outside.ts';
import { type ProviderSettings, providerTrouble } from '../runtime/provider.ts';
import type { Instant } from '../schema/basics.ts';
import { listHouseholds } from '../store/households.ts';
import { inspectStore, type StorePlace, shelfOf } from '../store/open.ts';
import { databaseIn } from '../store/sqlite.ts';
import type { Store } from '../store/tables.ts';
import { checkBooks } from './books.ts';
import { checkConnections } from './connections.ts';
import { examine, type Finding, fault, faultIn, fine, type Patient, type Verdict } from './finding.ts';
import { checkHouseholds } from './households.ts';
import { checkBackup, checkClock, checkDisk, checkIntegrity, checkSkew, checkVersion } from './storage.ts';

export interface Checkup {
  place: StorePlace;
  outside: Outside;
  /** Throws if its flags make no sense. */
  provider(): ProviderSettings | undefined;
  backsUpNightly: boolean;
  now(): Instant;
  language: Language;
}

export async function checkUp(checkup: Checkup): Promise<Finding[]> {
  const { place, language } = checkup;
  const file = place.databaseUrl ? null : databaseIn(place.folder);
  const disk = await examine(language, { check: 'disk' }, () =>
    checkDisk(shelfOf(place), file, checkup.now(), language),
  );
  const signOn = examine(language, { check: 'sign_on' }, () => checkProvider(checkup));
  let store: Store;
  try {
    store = await inspectStore(place);
  } catch (error) {
    return [{ check: 'database', ...faultIn(language, error) }, ...disk, ...(await signOn)];
  }
  try {
    const reached = fine(language, file ? 'doctor.database.sqlite' : 'doctor.database.postgres', { file: file ?? '' });
    return [{ check: 'database', ...reached }, ...disk, ...(await checkStore(checkup, store)), ...(await signOn)];
  } finally {
    await store.close();
  }
}

async function checkStore(checkup: Checkup, store: Store): Promise<Finding[]> {
  const { place, language } = checkup;
  const found = await examine(language, { check: 'version' }, () => checkVersion(store, language));
  if (!place.databaseUrl)
    found.push(...(await examine(language, { check: 'integrity' }, () => checkIntegrity(store, language))));
  // Tables of another version, or damaged ones, would only mislead the rest.
  if (found.some(({ ok }) => !ok)) return found;

  let patient: Patient;
  try {
    patient = { store, households: await listHouseholds(store, Number.MAX_SAFE_INTEGER), now: checkup.now(), language };
  } catch (error) {
    return [...found, { check: 'database', ...faultIn(language, error) }];
  }
  const clock = async (): Promise<Verdict[]> => {
    const skew = await checkSkew(store, checkup.now, language);
    const own = await checkClock(patient);
    return own.ok && skew.length > 0 ? skew : [own, ...skew];
  };
  return [
    ...found,
    ...(await examine(language, { check: 'clock' }, clock)),
    ...(await checkHouseholds(patient)),
    ...(await checkBooks(patient, 'ledger')),
    ...(await checkBooks(patient, 'outbox')),
    ...(await examine(language, { check: 'backup' }, () =>
      checkBackup(patient, shelfOf(place), checkup.backsUpNightly),
    )),
    ...(await checkConnections(patient, checkup.outside)),
  ];
}

async function checkProvider({ provider, language }: Checkup): Promise<Verdict[]> {
  const settings = provider();
  if (!settings) return [];
  const { name } = settings;
  const cause = await providerTrouble(settings);
  return [
    cause === undefined
      ? fine(language, 'doctor.connections.provider', { name })
      : fault(language, 'doctor.connections.provider_fails', { name, cause }),
  ];
}
