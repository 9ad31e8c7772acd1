import { DAY } from '../../engines/time/zone.ts';
import type { Instant } from '../../schema/basics.ts';
import { wordOf } from '../readers.ts';
import { isFields } from '../values.ts';
import { type Context, Entry } from './entry.ts';
import type { Person } from './people.ts';

/** Where one person stood on one chore when the file was written. */
export interface Standing {
  /** Done in what was then the current cycle: when the work was claimed, and when it was approved. */
  done?: { made_at: Instant; approved_at: Instant };
  /** Oldest first. */
  waiting: Instant[];
  /** Whether the newest waiting claim belongs to that cycle. */
  claimedInCycle: boolean;
  overdue: boolean;
  lastCompleted?: Instant;
  lastApproved?: Instant;
}

export interface SourceChore {
  id: string;
  entry: Entry;
  independent: boolean;
  assignees: Person[];
  /** Its rows of `pending_chore_approvals`. */
  queue: QueuedClaim[];
}

export interface QueuedClaim {
  person: string;
  chore: string;
  at: Instant | undefined;
}

const MOST_WAITING = 1000;
const DONE_STATES = ['approved', 'completed'];

/** Until schema 42, waiting claims were one list for the whole household. */
export function readQueue(list: unknown, context: Context): QueuedClaim[] {
  return [list]
    .flat()
    .filter(isFields)
    .map((fields) => {
      const entry = new Entry(fields, 'pending_chore_approvals', context);
      const person = entry.text(['assignee_id', 'kid_id']) ?? '';
      return { person, chore: entry.text('chore_id') ?? '', at: entry.instant('timestamp') };
    });
}

/** A person's `chore_data` for a chore; empty where there is none. */
export function choreDataOf(person: Person, id: string, name: string): Entry {
  const tables = person.entries.map((entry) => entry.table('chore_data'));
  const table = tables.find((candidate) => candidate.isSet(id)) ?? tables[0];
  if (!table) throw new Error('A person has at least one record');
  return table.child(id, name);
}

export function readStanding(chore: SourceChore, person: Person, { now }: Context): Standing {
  const data = choreDataOf(person, chore.id, chore.entry.name);
  const listed = (list: string): boolean => isListed(list, chore, person);
  const state = wordOf(data.fields.state ?? '');
  const [ownStart, choreStart] = [data, chore.entry].map((entry) => entry.instant('approval_period_start'));
  const cycleStart = chore.independent ? ownStart : (choreStart ?? ownStart);

  const waiting = readWaiting(chore, person, now);
  const claimedInCycle = isClaimed(chore, person, data) || (waiting.at(-1) ?? now) >= (cycleStart ?? 0);
  const overdue = state === '' ? listed('overdue_chores') : state === 'overdue' || state === 'missed';

  const ownApproval = data.instant('last_approved');
  const lastApproved = ownApproval ?? data.instant('last_completed') ?? legacyApproval(chore, person);
  const lastCompleted = lastApproved === undefined ? undefined : workTime(data, lastApproved);
  const standing = { waiting, claimedInCycle, overdue, lastCompleted, lastApproved };

  const beaten = state === 'completed_by_other' || listed('completed_by_other_chores');
  const done =
    ownApproval !== undefined && cycleStart !== undefined
      ? ownApproval >= cycleStart && !hasReopened(chore, state)
      : DONE_STATES.includes(state) || listed('approved_chores');
  if (beaten || !done) return standing;
  const approved_at = Math.min(lastApproved ?? chore.entry.instant('last_completed') ?? now, now);
  return { ...standing, done: { approved_at, made_at: Math.min(lastCompleted ?? approved_at, approved_at) } };
}

/** Such a chore begins its next cycle in the very instant of the approval, so the two times cannot tell. */
function hasReopened({ entry }: SourceChore, state: string): boolean {
  return wordOf(entry.fields.approval_reset_type) === 'upon_completion' && state !== '' && !DONE_STATES.includes(state);
}

function isListed(list: string, { id }: SourceChore, { entries }: Person): boolean {
  return entries.some((entry) => entry.ids(list).includes(id));
}

function isClaimed(chore: SourceChore, person: Person, data: Entry): boolean {
  return wordOf(data.fields.state) === 'claimed' || isListed('claimed_chores', chore, person);
}

/** When each of a person's waiting claims was made, oldest first. The legacy lists hold the same claims twice. */
export function readWaiting(chore: SourceChore, person: Person, now: Instant): Instant[] {
  const data = choreDataOf(person, chore.id, chore.entry.name);
  const queued = chore.queue.filter((claim) => person.ids.includes(claim.person));
  const times = [...new Set(queued.map(({ at }) => at))];
  const count =
    data.number('pending_claim_count', 0, MOST_WAITING) ?? (times.length || Number(isClaimed(chore, person, data)));
  if (count === 0) return [];
  const latest = data.instant('last_claimed') ?? chore.entry.instant('last_claimed') ?? now;
  return Array.from({ length: Math.ceil(count) }, (_, index) => Math.min(times.at(-1 - index) ?? latest, now)).sort(
    (a, b) => a - b,
  );
}

/** Older files keep only the approval's time and the latest claim's, which may be a later one. */
function workTime(data: Entry, approved: Instant): Instant {
  const claimed = data.instant('last_claimed');
  return data.instant('last_completed') ?? (claimed !== undefined && claimed <= approved ? claimed : approved);
}

/** 0.3 has one time for the whole chore, and for each person only the date on which their streak last grew. */
function legacyApproval({ id, entry, assignees }: SourceChore, person: Person): Instant | undefined {
  const latest = entry.instant('last_completed');
  if (assignees.length === 1 && assignees[0] === person && latest !== undefined) return latest;
  const streaks = person.entries.map((own) => own.table('chore_streaks').child(id, entry.name).instant('last_date'));
  const day = streaks.find((at) => at !== undefined);
  return day !== undefined && latest !== undefined && latest >= day && latest < day + DAY ? latest : day;
}
