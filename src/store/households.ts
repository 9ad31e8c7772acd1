import type { Id, Instant } from '../schema/basics.ts';
import type { Post } from '../schema/messages.ts';
import type { Chore, Claim, Household, Member, Takeover } from '../schema/records.ts';
import type { HouseholdSettings } from '../schema/settings.ts';
import { selectGoalPages } from './goals.ts';
import type { Database, Part, Store } from './tables.ts';

export interface Stored {
  household: Household;
  /** Rises with every commit, so that a write built on an older state is noticed. */
  version: number;
}

export async function selectHousehold(db: Database, id: Id): Promise<Stored | undefined> {
  const row = await db.selectFrom('households').selectAll().where('id', '=', id).executeTakeFirst();
  if (!row) return undefined;
  const recordsOf = async <Shape>(table: 'members' | 'chores'): Promise<Shape[]> => {
    const rows = await db
      .selectFrom(table)
      .select('record')
      .where('household_id', '=', id)
      .orderBy('position')
      .execute();
    return rows.map(({ record }) => JSON.parse(record) as Shape);
  };
  const members = await recordsOf<Member>('members');
  const chores = await recordsOf<Omit<Chore, 'claims'>>('chores');
  const claimRows = await db
    .selectFrom('claims')
    .select('record')
    .where('household_id', '=', id)
    // A literal, or the partial index cannot be used.
    .where(({ eb, lit }) => eb('live', '=', lit(1)))
    .orderBy('made_at')
    .orderBy('serial')
    .execute();
  const claims = claimRows.map(({ record }) => JSON.parse(record) as Claim);
  const parts = await db.selectFrom('parts').select(['name', 'record']).where('household_id', '=', id).execute();

  const household: Household = {
    ...(Object.fromEntries(parts.map(({ name, record }) => [name, JSON.parse(record)])) as Pick<Household, Part>),
    id,
    settings: JSON.parse(row.settings) as HouseholdSettings,
    members,
    chores: chores.map((chore) => ({ ...chore, claims: claims.filter((claim) => claim.chore === chore.id) })),
    takeovers: JSON.parse(row.takeovers) as Takeover[],
    post: JSON.parse(row.post) as Post,
    settled_at: row.settled_at,
    sequence: row.sequence,
  };
  const pages = household.goals.list.length > 0 ? await selectGoalPages(db, id) : [];
  return { household: { ...household, goals: { ...household.goals, pages } }, version: row.version };
}

export function loadHousehold(store: Store, id: Id): Promise<Stored | undefined> {
  return store.snapshot((db) => selectHousehold(db, id));
}

export async function storedVersion({ db }: Store, id: Id): Promise<number | undefined> {
  return (await db.selectFrom('households').select('version').where('id', '=', id).executeTakeFirst())?.version;
}

export async function listHouseholds({ db }: Store, limit: number): Promise<{ id: Id; name: string }[]> {
  const rows = await db.selectFrom('households').select(['id', 'settings']).orderBy('id').limit(limit).execute();
  return rows.map(({ id, settings }) => ({ id, name: nameIn(settings) ?? id }));
}

/** A damaged household must still be listed, to be restored. */
function nameIn(settings: string): string | undefined {
  try {
    return (JSON.parse(settings) as HouseholdSettings).name;
  } catch {
    return undefined;
  }
}

export async function sequencesOf({ db }: Store): Promise<Map<Id, number>> {
  const rows = await db.selectFrom('households').select(['id', 'sequence']).execute();
  return new Map(rows.map(({ id, sequence }) => [id, sequence]));
}

export async function householdsToWake({ db }: Store, now: Instant): Promise<Id[]> {
  const rows = await db.selectFrom('households').select('id').where('wake_at', '<=', now).orderBy('wake_at').execute();
  return rows.map(({ id }) => id);
}

export async function stillDue({ db }: Store, among: Id[], now: Instant): Promise<Id[]> {
  const rows = await db
    .selectFrom('households')
    .select('id')
    .where('id', 'in', among)
    .where('wake_at', '<=', now)
    .execute();
  return rows.map(({ id }) => id);
}

export async function nextWakeAfter({ db }: Store, now: Instant): Promise<Instant | null> {
  const query = db.selectFrom('households').select('wake_at').where('wake_at', '>', now).orderBy('wake_at').limit(1);
  return (await query.executeTakeFirst())?.wake_at ?? null;
}

export async function householdsSettledAfter({ db }: Store, at: Instant): Promise<{ id: Id; settled_at: Instant }[]> {
  return db.selectFrom('households').select(['id', 'settled_at']).where('settled_at', '>', at).execute();
}
