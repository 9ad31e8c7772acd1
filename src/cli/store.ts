import { Failure } from '../locales/failure.ts';
import type { Households } from '../managers/work/households.ts';
import { householdsOn } from '../runtime/core.ts';
import { Id } from '../schema/basics.ts';
import type { Household } from '../schema/records.ts';
import { listHouseholds } from '../store/households.ts';
import { openStore, type StoreOptions } from '../store/open.ts';
import type { Store } from '../store/tables.ts';
import { type Io, language } from './io.ts';
import { DEFAULT_DATA, type StoreFlags } from './options.ts';

const CHOICES_SHOWN = 20;

export async function withHouseholds<Result>(
  io: Io,
  { data, databaseUrl, backups }: StoreFlags,
  how: Pick<StoreOptions, 'access' | 'create'>,
  use: (households: Households) => Promise<Result>,
): Promise<Result> {
  const store = await openStore({ folder: data || DEFAULT_DATA, databaseUrl, backups, ...how });
  try {
    return await use(householdsOn(store, io.clock));
  } finally {
    await store.close();
  }
}

/** The id may be left out only when there is exactly one household. */
export async function chooseHousehold(households: Households, asked: string | undefined): Promise<Household> {
  const id = asked || (await onlyHousehold(households));
  const snapshot = Id.safeParse(id).success ? await households.read(id) : undefined;
  if (!snapshot) throw new Failure('failures.unknown_household', { id });
  return snapshot.household;
}

async function onlyHousehold({ store }: Households): Promise<Id> {
  const [only, second] = await listHouseholds(store, 2);
  if (!only) throw new Failure('failures.no_households');
  if (!second) return only.id;
  throw new Failure('failures.which_household', { choices: await choicesIn(store) });
}

export async function choicesIn(store: Store): Promise<string> {
  return language.list(
    (await listHouseholds(store, CHOICES_SHOWN)).map((household) => language.t('cli.household_choice', household)),
    'disjunction',
  );
}
