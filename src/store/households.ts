import type { Id, Instant } from '../schema/basics.ts';
import { BLANK_CHORE, fillIn } from '../schema/defaults.ts';
import type { Post } from '../schema/messages.ts';
import type { Chore, Claim, Household, Member, Takeover } from '../schema/records.ts';
import { HOUSEHOLD_DEFAULTS, type HouseholdSettings } from '../schema/settings.ts';
import { selectGoalPages } from './goals.ts';
import { prepared } from './prepared.ts';
import type { Database, Part, Store } from './tables.ts';

export interface Stored {
  household: Household;
  /** Rises with every commit, so that a write built on an older state is noticed. */
  version: number;
  wake_at: Instant | null;
}

type Of = { id: Id };

const selectHead = prepared((db, { id }: Of) => db.selectFrom('households').selectAll().where('id', '=', id));
const selectVersion = prepared((db, { id }: Of) => db.selectFrom('households').select('version').where('id', '=', id));
const selectMembers = prepared((db, { id }: Of) =>
  db.selectFrom('members').select('record').where('household_id', '=', id).orderBy('position'),
);
const selectChores = prepared((db, { id }: Of) =>
  db.selectFrom('chores').select('record').where('household_id', '=', id).orderBy('position'),
);
const selectLiveClaims = prepared((db, { id }: Of) =>
  db
    .selectFrom('claims')
    .select('record')
    .where('household_id', '=', id)
    // A literal, or the partial index cannot be used.
    .where(({ eb, lit }) => eb('live', '=', lit(1)))
    .orderBy('made_at')
    .orderBy('serial'),
);
const selectParts = prepared((db, { id }: Of) =>
  db.selectFrom('parts').select(['name', 'record']).where('household_id', '=', id),
);

function recordsIn<Shape>({ rows }: { rows: { record: string }[] }): Shape[] {
  return rows.map(({ record }) => JSON.parse(record) as Shape);
}

export async function selectHousehold(db: Database, id: Id): Promise<Stored | undefined> {
  const [row] = (await selectHead(db, { id })).rows;
  if (!row) return undefined;
  const members = recordsIn<Member>(await selectMembers(db, { id }));
  const chores = recordsIn<Chore>(await selectChores(db, { id }));
  const claims = recordsIn<Claim>(await selectLiveClaims(db, { id }));
  const { rows: parts } = await selectParts(db, { id });
  for (const chore of chores) {
    chore.claims = claims.filter((claim) => claim.chore === chore.id);
    fillIn(chore.settings, BLANK_CHORE);
  }

  const household: Household = {
    ...(Object.fromEntries(parts.map(({ name, record }) => [name, JSON.parse(record)])) as Pick<Household, Part>),
    id,
    settings: fillIn(JSON.parse(row.settings) as HouseholdSettings, HOUSEHOLD_DEFAULTS),
    members,
    chores,
    takeovers: JSON.parse(row.takeovers) as Takeover[],
    post: JSON.parse(row.post) as Post,
    settled_at: row.settled_at,
    sequence: row.sequence,
  };
  const pages = household.goals.list.length > 0 ? await selectGoalPages(db, id) : [];
  return {
    household: { ...household, goals: { ...household.goals, pages } },
    version: row.version,
    wake_at: row.wake_at,
  };
}

export function loadHousehold(store: Store, id: Id): Promise<Stored | undefined> {
  return store.snapshot((db) => selectHousehold(db, id));
}

export async function storedVersion({ db }: Store, id: Id): Promise<number | undefined> {
  return (await selectVersion(db, { id })).rows[0]?.version;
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
