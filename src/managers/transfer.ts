import type { Id } from '../schema/basics.ts';
import { EMPTY_HOME } from '../schema/home/state.ts';
import type { Archive, Founding } from '../schema/household-file.ts';
import type { Member } from '../schema/records.ts';
import { type Answer, accept } from '../schema/refusals.ts';
import { insertPhoto } from '../store/write/photo-rows.ts';
import { type Founded, found } from './work/founding.ts';
import type { Households } from './work/households.ts';
import { catchUpInFull, finish } from './work/pipeline.ts';
import type { UnitOfWork } from './work/unit-of-work.ts';

/** Builds the household that a file describes, ready for `Households.create`. Its stale due times blame nobody. */
export async function prepareImport(
  households: Households,
  content: { founding: Founding } | { archive: Archive },
  id: Id = households.newId(),
): Promise<Founded> {
  if ('founding' in content) return found(households, content.founding, { id, blameless: true });
  return { ok: true, work: await restore(households, content.archive, id) };
}

async function restore(
  households: Households,
  { household, past_claims, history, ledger, messages, photos }: Archive,
  id: Id,
): Promise<UnitOfWork> {
  // Channels and links are secrets, and so are not in the file.
  const members = household.members.map(
    (member): Member => ({ ...member, home_focus_until: null, messaging: { ...member.messaging, channel: 'app' } }),
  );
  // What was seen of the home, or waited to be done there, is long out of date.
  const home = { ...EMPTY_HOME, last_call: household.home.last_call };
  const work = households.begin({ ...household, members, home, id });
  // One by one: years of history would overflow the stack as spread arguments.
  for (const claim of past_claims) work.retired.push(claim);
  for (const entry of history) work.history.push(entry);
  for (const entry of ledger) work.ledger.push(entry);
  for (const message of messages) work.messages.push(message);
  for (const { full, small, ...photo } of photos) {
    work.rows.push(insertPhoto(id, photo, { full: Buffer.from(full, 'base64'), small: Buffer.from(small, 'base64') }));
  }
  work.reactedTo = history.length;
  work.blameless = true;
  await catchUpInFull(work, households.store);
  finish(work);
  return work;
}

/** Recovers from a clock that ran far ahead. What was recorded meanwhile stays in history. */
export function rewindClock(households: Households, id: Id): Promise<Answer<undefined>> {
  return households.transact(id, (work) => {
    const from = work.household.settled_at;
    work.now = households.now();
    work.emit({ type: 'clock_rewound', from });
    return accept(undefined);
  });
}
